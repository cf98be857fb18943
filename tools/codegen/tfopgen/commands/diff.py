"""Compares two TensorFlow versions as a caller of the generated Swift and C++ sees them.

Usage: tfopgen-diff --to=NEW [--registry_path=OLD] [--ops=MatMul,Conv*] [--check]
"""

import fnmatch

from absl import flags

from tfopgen.commands import catalog_flags, runner
from tfopgen.errors import InputError
from tfopgen.inputs.api_def import read_api_defs
from tfopgen.inputs.catalog import build_catalog
from tfopgen.inputs.registry import Registry
from tfopgen.upgrade.changes import compare
from tfopgen.upgrade.render import render_json, render_markdown

FLAGS = flags.FLAGS
catalog_flags.define_catalog_flags()
flags.DEFINE_string("to", None, "The new release, given like the first --registry_path.")
flags.DEFINE_string("to_version", "", "Its version, if its registry has none.")
flags.DEFINE_string("markdown_path", None, "Where to write Markdown. Default: standard output.")
flags.DEFINE_string("json_path", None, "Where to write JSON.")
flags.DEFINE_bool("check", False, "Fail if a change is breaking.")


def _diff() -> runner.Outputs:
    if not FLAGS.to:
        raise InputError("give the new release with --to, or see --help.")
    if FLAGS.op_library:
        raise InputError("a library of custom ops fits one version, so leave out --op_library.")
    old = catalog_flags.load_catalog()
    registry = Registry(FLAGS.to_version)
    for path in [FLAGS.to, *FLAGS.registry_path[1:]]:
        registry.add_file(path)
    # The old selection, which may have lost ops, and whatever else its patterns now match.
    names = registry.op_defs.keys() & {op.name for op in old.ops}
    for pattern in catalog_flags.op_patterns() or ([] if FLAGS.model_path else ["*"]):
        names.update(fnmatch.filter(registry.op_defs, pattern))
    layers = read_api_defs(FLAGS.api_def_path), read_api_defs(FLAGS.override_path)
    new = build_catalog(registry, *layers, selected=sorted(names))

    changes = compare(old, new)
    versions = old.release.version, new.release.version
    markdown = render_markdown(*versions, changes)
    if not FLAGS.markdown_path:
        print(markdown, end="", flush=True)
    if FLAGS.check and (broken := sorted({change.op for change in changes if change.breaks})):
        raise InputError(f"the upgrade breaks {', '.join(broken)}.")
    outputs = {FLAGS.markdown_path: markdown, FLAGS.json_path: render_json(*versions, changes)}
    return {path: text for path, text in outputs.items() if path}


def main() -> None:
    runner.run(__doc__, _diff)


if __name__ == "__main__":
    main()
