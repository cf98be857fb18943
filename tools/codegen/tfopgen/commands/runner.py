"""What every command shares: flags, error reports, and outputs that are all or nothing."""

import contextlib
import gc
import os
import sys
import textwrap
from collections.abc import Callable, Mapping
from typing import NoReturn, TextIO

from absl import flags

from tfopgen import background
from tfopgen.errors import InputError

Outputs = Mapping[str, str | bytes]  # File contents by path.


def run(usage: str | None, command: Callable[[], Outputs]) -> NoReturn:
    """Parses the command line, runs `command`, writes what it returns and ends the process."""
    if {"-h", "--help"} & set(sys.argv[1:]):
        _exit(_help(usage), sys.stdout, status=0)
    gc.disable()  # Nearly all that a run allocates is needed to its end.
    try:
        if unexpected := flags.FLAGS(sys.argv)[1:]:
            raise InputError(f"unexpected argument '{unexpected[0]}'; see --help.")
        write_all(command())
    except (InputError, flags.Error) as error:
        _exit(f"tfopgen: error: {error}\n", sys.stderr, status=1)
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}." if error.filename else error
        _exit(f"tfopgen: error: {cause}\n", sys.stderr, status=1)
    _exit("", sys.stdout, status=0)


def _help(usage: str | None) -> str:
    lines = [usage or ""]
    for name in sorted(flags.FLAGS):
        text, is_repeatable, _ = (flags.FLAGS[name].help or "").partition(";\n")
        entry = f"--{name}{' (repeatable)' if is_repeatable else ''}: {text}"
        lines.append(textwrap.fill(entry, 100, subsequent_indent="    "))
    return "\n".join(lines) + "\n"


def _exit(message: str, stream: TextIO, status: int) -> NoReturn:
    print(message, end="", file=stream, flush=True)
    background.reap()
    os._exit(status)  # Taking down Python's objects and TensorFlow's is a tenth of a run.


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
