"""Lists the ops of prebuilt libraries by loading them into TensorFlow."""

import ctypes
import os
import re
import tempfile
from collections.abc import Sequence

from tfopgen.errors import InputError
from tfopgen.inputs import wheel
from tfopgen.inputs.schema import Message, new_message

_ADVICE = "It may have been built for another version."


def read_library_ops(package_dir: str, paths: Sequence[str]) -> Message:
    """The OpList of what the libraries add. They stay loaded."""
    tensorflow = wheel.load_tensorflow(package_dir)
    tensorflow.TF_Version.restype = ctypes.c_char_p
    known = {op_def.name for op_def in wheel.registered_ops(tensorflow).op}
    for path in paths:
        if cause := _try_in_child(tensorflow, path):
            version = tensorflow.TF_Version().decode()
            raise InputError(f"{path}: TensorFlow {version} cannot load this library: {cause}")
        _load(path)
    added = new_message("OpList")
    added.op.extend([op for op in wheel.registered_ops(tensorflow).op if op.name not in known])
    if not added.op:
        raise InputError(f"{', '.join(paths)}: no op is registered here.")
    return added


def _load(path: str) -> None:
    # Not TF_LoadLibrary, which passes over an op whose name is taken.
    ctypes.CDLL(os.path.abspath(path), os.RTLD_NOW | os.RTLD_LOCAL)


def _try_in_child(tensorflow: ctypes.CDLL, path: str) -> str:
    """Why the library does not load, if so. A library that does not fit may end the process."""
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        if (child := os.fork()) == 0:
            try:
                os.dup2(log.fileno(), 2)
                _load(path)
                wheel.registered_ops(tensorflow)  # Carries out deferred registrations.
                os._exit(0)
            except OSError as error:
                os.write(2, os.fsencode(str(error)))
            finally:
                os._exit(1)
        if os.waitpid(child, 0)[1] == 0:
            return ""
        log.seek(0)
        return _cause(log.read())


def _cause(log: str) -> str:
    if taken := re.search(r"(?:Op with name|An op named) ([\w>]+)", log):
        return f"an op named {taken[1]} is already registered."
    if ours := re.search(r"This library was built for [^\"]*", log):
        return ours[0]
    if symbol := re.search(r"undefined symbol: (\S+)", log):
        return f"it needs the symbol {symbol[1]}. {_ADVICE}"
    return log.strip() or f"it crashed. {_ADVICE}"
