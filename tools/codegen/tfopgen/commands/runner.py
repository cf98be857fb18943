"""What every command shares: flags, error reports, and outputs that are all or nothing."""

import contextlib
import gc
import os
import sys
import textwrap
from collections.abc import Callable, Mapping

from absl import flags

from tfopgen.errors import InputError

Outputs = Mapping[str, str | bytes]  # File contents by path.


def run(usage: str | None, command: Callable[[], Outputs]) -> None:
    """Parses the command line, runs `command` and writes what it returns."""
    if {"-h", "--help"} & set(sys.argv[1:]):
        print(usage)
        for name in sorted(flags.FLAGS):
            print(
                textwrap.fill(f"--{name}: {flags.FLAGS[name].help}", 100, subsequent_indent="    ")
            )
        return
    gc.disable()  # Nearly all that a run allocates is needed to its end.
    try:
        if unexpected := flags.FLAGS(sys.argv)[1:]:
            raise InputError(f"unexpected argument '{unexpected[0]}'; see --help.")
        write_all(command())
    except (InputError, flags.Error) as error:
        sys.exit(f"tfopgen: error: {error}")
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}." if error.filename else error
        sys.exit(f"tfopgen: error: {cause}")


def write_all(outputs: Outputs) -> None:
    """Replaces no file until all are written."""
    drafts = {path: f"{os.path.realpath(path)}.{os.getpid()}.tmp" for path in outputs}
    for path in outputs:
        if os.path.exists(path) and not os.path.isfile(path):
            raise InputError(f"{path}: an output must be a regular file.")
    try:
        for path, content in outputs.items():
            os.makedirs(os.path.dirname(drafts[path]), exist_ok=True)
            with open(drafts[path], "wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
        for path, draft in drafts.items():
            os.replace(draft, os.path.realpath(path))
    finally:
        for draft in drafts.values():
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                os.remove(draft)
