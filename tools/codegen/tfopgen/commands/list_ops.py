"""Writes the OpList of prebuilt libraries of custom ops."""

from absl import flags

from tfopgen.commands import runner
from tfopgen.inputs.op_library import read_library_ops

FLAGS = flags.FLAGS
flags.DEFINE_string("package_dir", None, "The wheel's `tensorflow` directory.", required=True)
flags.DEFINE_multi_string("op_library", None, "A shared library.", required=True)
flags.DEFINE_string("registry_path", None, "Where to write the op list.", required=True)


def _list_ops() -> runner.Outputs:
    op_list = read_library_ops(FLAGS.package_dir, FLAGS.op_library)
    return {FLAGS.registry_path: op_list.SerializeToString()}


def main() -> None:
    runner.run(__doc__, _list_ops)


if __name__ == "__main__":
    main()
