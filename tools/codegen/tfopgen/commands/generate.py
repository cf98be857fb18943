"""Generates Swift and C++ for TensorFlow's ops.

Usage: tfopgen --output_path=RawOpsGenerated.swift [--api_def_path=DIR]...
"""

import os

from absl import flags

from tfopgen.commands import runner
from tfopgen.commands.catalog_flags import define_catalog_flags, load_catalog
from tfopgen.errors import InputError
from tfopgen.report import render_report
from tfopgen.swift.raw_ops import render_raw_ops

FLAGS = flags.FLAGS
define_catalog_flags()
_OUTPUT_FLAGS = {
    "output_path": "Where to write the Swift ops.",
    "cc_output_dir": "The directory for the C++ node adapters.",
    "swift_nodes_path": "Where to write the Swift node views.",
    "report_path": "Where to write the JSON report of generated and skipped ops.",
}
for _name, _text in _OUTPUT_FLAGS.items():
    flags.DEFINE_string(_name, None, _text)


def _generate() -> runner.Outputs:
    if not any(FLAGS[name].value for name in _OUTPUT_FLAGS):
        raise InputError("nothing to write: give --output_path, or see --help.")
    catalog = load_catalog()
    outputs = {}
    if FLAGS.output_path:
        outputs[FLAGS.output_path] = render_raw_ops(catalog)
    if FLAGS.cc_output_dir:
        from tfopgen.cc.node_adapters import render_node_adapters  # Only this action needs it.

        for name, text in render_node_adapters(catalog).items():
            outputs[os.path.join(FLAGS.cc_output_dir, name)] = text
    if FLAGS.swift_nodes_path:
        from tfopgen.swift.node_views import render_node_views

        outputs[FLAGS.swift_nodes_path] = render_node_views(catalog)
    if FLAGS.report_path:
        outputs[FLAGS.report_path] = render_report(catalog)
    return outputs


def main() -> None:
    runner.run(__doc__, _generate)


if __name__ == "__main__":
    main()
