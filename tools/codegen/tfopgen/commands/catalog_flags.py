"""The flags that say what to generate from."""

from collections.abc import Iterable

from absl import flags

from tfopgen.inputs.api_def import Record, read_api_defs
from tfopgen.inputs.catalog import build_catalog
from tfopgen.inputs.registry import Registry
from tfopgen.model import Catalog

FLAGS = flags.FLAGS


def define_catalog_flags() -> None:
    repeatable = {
        "registry_path": "An OpList, binary or *.pbtxt: the release's, then those of custom ops."
        " Default: the ops of the installed tensorflow.",
        "api_def_path": "A directory of api_def files, or one file, that gives docs and"
        " deprecations. Default: the docstrings of the installed tensorflow.",
        "override_path": "A directory of api_def files, or one file, that applies in full.",
        "model_path": "A SavedModel or GraphDef whose ops to select.",
    }
    for name, text in repeatable.items():
        flags.DEFINE_multi_string(name, [], text)
    flags.DEFINE_list("ops", [], "Names or patterns of ops. Default: all.")
    flags.DEFINE_string("tensorflow_version", "", "The version of a registry that has none.")


def load_catalog() -> Catalog:
    registry = Registry(FLAGS.tensorflow_version)
    api_defs: Iterable[Record] = read_api_defs(FLAGS.api_def_path)
    for path in FLAGS.registry_path:
        registry.add_file(path)
    if not FLAGS.registry_path:
        from tfopgen.inputs import docstrings, wheel  # Bazel's actions never need these.

        package_dir = wheel.installed_package_dir()
        registry.add(wheel.read_op_list(package_dir), origin=package_dir)
        if not FLAGS.api_def_path:
            api_defs = docstrings.recover_api_defs(package_dir, registry.op_defs)
    overrides = read_api_defs(FLAGS.override_path)
    return build_catalog(registry, api_defs, overrides, FLAGS.ops, FLAGS.model_path)
