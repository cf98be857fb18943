"""Extracts from an unpacked tensorflow wheel what the generator needs of it."""

import os

from absl import flags

from tfopgen.commands import runner
from tfopgen.errors import InputError
from tfopgen.inputs import docstrings, wheel
from tfopgen.inputs.api_def import Record
from tfopgen.inputs.layers import PARTS
from tfopgen.inputs.registry import Registry

FLAGS = flags.FLAGS
flags.DEFINE_string("package_dir", None, "The wheel's `tensorflow` directory.")
flags.DEFINE_string("registry_path", None, "Where to write the op list.")
flags.DEFINE_string("api_def_dir", None, "Where to write the recovered docs.")
flags.DEFINE_string("from_registry", None, "The op list, for --api_def_dir.")


def _extract() -> runner.Outputs:
    if FLAGS.package_dir and FLAGS.registry_path:
        return {FLAGS.registry_path: wheel.read_op_list(FLAGS.package_dir).SerializeToString()}
    if not (FLAGS.package_dir and FLAGS.api_def_dir and FLAGS.from_registry):
        raise InputError(
            "give --package_dir, and --registry_path or --from_registry --api_def_dir."
        )
    registry = Registry()
    registry.add_file(FLAGS.from_registry)
    # One file, not one for each op: every action that reads the docs links each into its sandbox.
    records = docstrings.recover_api_defs(FLAGS.package_dir, registry.op_defs)
    return {os.path.join(FLAGS.api_def_dir, "api_defs.pbtxt"): "".join(map(_op_text, records))}


def _op_text(record: Record) -> str:
    lines = ["op {", f'  graph_op_name: "{record["graph_op_name"]}"']
    for field in PARTS:
        for part in record[field]:
            description = _block("    description", part["description"])
            lines += [f"  {field} {{", f'    name: "{part["name"]}"', description, "  }"]
    lines += [
        _block(f"  {key}", record[key]) for key in ("summary", "description") if record.get(key)
    ]
    return "\n".join([*lines, "}\n"])


def _block(field: str, text: str) -> str:
    marker = "END"
    while marker in text:
        marker += "_"
    return f"{field}: <<{marker}\n{text}\n{marker}"


def main() -> None:
    runner.run(__doc__, _extract)


if __name__ == "__main__":
    main()
