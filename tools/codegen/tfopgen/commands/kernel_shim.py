"""Generates the typed shims of custom ops from their definitions."""

import os

from absl import flags

from tfopgen.cc.kernel_shim import MAX_TYPE_CHOICES, count_type_choices, render_kernel_shim
from tfopgen.cc.tflite_shim import is_dropped_by_converter, render_tflite_shim
from tfopgen.commands import runner
from tfopgen.errors import InputError
from tfopgen.inputs.api_def import read_api_defs
from tfopgen.inputs.catalog import build_catalog
from tfopgen.inputs.op_definitions import Definition, read_definitions
from tfopgen.inputs.registry import Registry
from tfopgen.inputs.schema import new_message
from tfopgen.model import Op

FLAGS = flags.FLAGS
flags.DEFINE_multi_string("op_def_path", None, "A file of OpDefs in text format.", required=True)
flags.DEFINE_multi_string("api_def_path", [], "A directory of api_def files, or one file.")
flags.DEFINE_string("output_prefix", None, "How the outputs' paths start.", required=True)
flags.DEFINE_bool("tflite", False, "Write what TFLite needs beside the shims, and not them.")


def _generate() -> runner.Outputs:
    definitions = {found.op_def.name: found for found in read_definitions(FLAGS.op_def_path)}
    op_list = new_message("OpList")
    op_list.op.extend([definition.op_def for definition in definitions.values()])
    registry = Registry()
    registry.add(op_list, origin=FLAGS.output_prefix)
    catalog = build_catalog(registry, read_api_defs(FLAGS.api_def_path))
    for op in catalog.ops:
        _check(op, definitions[op.name])

    directory, library = os.path.split(FLAGS.output_prefix)
    files: dict[str, str | bytes] = {}
    if FLAGS.tflite:
        files |= render_tflite_shim(catalog, library)
    else:
        op_defs = {op_def.name: op_def.SerializeToString() for op_def in op_list.op}
        files |= render_kernel_shim(catalog, library, op_defs)
        files[f"{library}_ops.pb"] = op_list.SerializeToString()
    return {os.path.join(directory, name): content for name, content in files.items()}


def _check(op: Op, definition: Definition) -> None:
    if (count := count_type_choices(op)) > MAX_TYPE_CHOICES:
        raise InputError(
            f"{definition.place}: the type attrs of {op.name} allow {count} combinations, and the"
            f" limit is {MAX_TYPE_CHOICES}. Narrow them with allowed_values."
        )
    for attr in op.attrs:
        if FLAGS.tflite and is_dropped_by_converter(attr):
            kind = f"list({attr.kind})" if attr.is_list else attr.kind
            raise InputError(
                f"{definition.parts[attr.name]}: {op.name} cannot run in TFLite, whose converter"
                f" drops {kind} attrs such as '{attr.name}'. Use ints, floats or strings instead."
            )


def main() -> None:
    runner.run(__doc__, _generate)


if __name__ == "__main__":
    main()
