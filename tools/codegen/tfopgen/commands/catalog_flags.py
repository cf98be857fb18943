"""The flags that say what to generate from."""

from absl import flags

from tfopgen.errors import InputError
from tfopgen.inputs.api_def import read_api_defs
from tfopgen.inputs.catalog import build_catalog
from tfopgen.inputs.registry import Registry
from tfopgen.inputs.selection import select
from tfopgen.model import Catalog

FLAGS = flags.FLAGS


def define_catalog_flags() -> None:
    repeatable = {
        "registry_path": "An OpList, binary or *.pbtxt, or a wheel's `tensorflow` directory: the"
        " release first, then custom ops. Default: the installed tensorflow.",
        "api_def_path": "A directory of api_def files, or one file, that gives docs and"
        " deprecations. Default: the docstrings of the installed tensorflow.",
        "override_path": "A directory of api_def files, or one file, that applies in full.",
        "op_library": "A shared library of custom ops, for the installed tensorflow.",
        "ops": "Names or patterns of ops, separated by commas. Default: all.",
        "model_path": "A SavedModel or GraphDef whose ops to select.",
    }
    for name, text in repeatable.items():
        flags.DEFINE_multi_string(name, [], text)
    flags.DEFINE_string("tensorflow_version", "", "The version of a registry that has none.")


def op_patterns() -> list[str]:
    return [pattern.strip() for patterns in FLAGS.ops for pattern in patterns.split(",")]


def load_catalog() -> Catalog:
    registry = Registry(FLAGS.tensorflow_version)
    api_defs = read_api_defs(FLAGS.api_def_path)
    for path in FLAGS.registry_path:
        registry.add_file(path)
    if not FLAGS.registry_path:
        from tfopgen.inputs import docstrings, wheel  # Bazel's actions never need these.

        package_dir = wheel.installed_package_dir()
        registry.add_file(package_dir)
        if not FLAGS.api_def_path:
            api_defs = list(docstrings.recover_api_defs(package_dir, registry.op_defs))
        if FLAGS.op_library:
            from tfopgen.inputs.op_library import read_library_ops

            registry.add(
                read_library_ops(package_dir, FLAGS.op_library), ", ".join(FLAGS.op_library)
            )
    elif FLAGS.op_library:
        raise InputError("--op_library needs the installed tensorflow; leave out --registry_path.")
    overrides = read_api_defs(FLAGS.override_path)
    selected = select(registry.op_defs, op_patterns(), FLAGS.model_path)
    return build_catalog(registry, api_defs, overrides, selected)
