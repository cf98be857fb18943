"""The `tfopgen` command."""

import contextlib
import sys

from tfopgen.errors import InputError
from tfopgen.inputs import wheel


def main() -> None:
    # Loading TensorFlow takes half of a run, so it starts before the rest is even imported.
    if not any(argument.startswith(("--registry_path", "--help")) for argument in sys.argv):
        with contextlib.suppress(InputError):  # The command reports it, if it matters.
            wheel.start_reading(wheel.installed_package_dir())
    from tfopgen.commands import generate

    generate.main()


if __name__ == "__main__":
    main()
