"""Reads the op registry out of a tensorflow wheel without importing it."""

import ctypes
import functools
import glob
import importlib.util
import os
import re
from typing import TYPE_CHECKING

from tfopgen.background import Background
from tfopgen.errors import InputError

if TYPE_CHECKING:
    from tfopgen.inputs.schema import Message


class _Buffer(ctypes.Structure):
    _fields_ = (("data", ctypes.c_void_p), ("length", ctypes.c_size_t))


def installed_package_dir() -> str:
    spec = importlib.util.find_spec("tensorflow")
    if spec is None or spec.origin is None:
        raise InputError(
            "TensorFlow is not installed. Run `pip install tensorflow-cpu` (`tensorflow` on Arm),"
            " or give --registry_path."
        )
    return os.path.dirname(spec.origin)


def load_tensorflow(package_dir: str) -> ctypes.CDLL:
    """Loads the wheel's libraries, which registers their ops, and returns the C API."""
    for name in ("libtensorflow_framework", "libtensorflow_cc"):
        paths = sorted(glob.glob(os.path.join(glob.escape(package_dir), f"{name}.*2*")))
        if not paths:
            raise InputError(f"{package_dir}: has no {name}; TensorFlow 2.16 or later is needed.")
        library = ctypes.CDLL(os.path.abspath(paths[0]), os.RTLD_GLOBAL | os.RTLD_LAZY)
    return library


def registered_ops(library: ctypes.CDLL) -> "Message":
    """The OpList of all that is registered so far."""
    return _parse(_serialized_ops(library))


@functools.cache
def start_reading(package_dir: str) -> Background[tuple[bytes, str, str]]:
    """Does the slow part of `read_op_list` in another process."""

    def read() -> tuple[bytes, str, str]:
        library = load_tensorflow(package_dir)
        library.TF_Version.restype = ctypes.c_char_p
        return _serialized_ops(library), library.TF_Version().decode(), _git_version(package_dir)

    return Background(f"loading TensorFlow from {package_dir}", read)


def read_op_list(package_dir: str) -> "Message":
    """The wheel's OpList, stamped with its version."""
    serialized, version, git_version = start_reading(package_dir).result()
    start_reading.cache_clear()
    op_list = _parse(serialized)
    op_list.tensorflow_version, op_list.git_version = version, git_version
    return op_list


def _serialized_ops(library: ctypes.CDLL) -> bytes:
    library.TF_GetAllOpList.restype = ctypes.POINTER(_Buffer)
    buffer = library.TF_GetAllOpList().contents
    return ctypes.string_at(buffer.data, buffer.length)


def _parse(serialized: bytes) -> "Message":
    from tfopgen.inputs.schema import new_message  # `start_reading` must not wait for protobuf.

    op_list = new_message("OpList").FromString(serialized)
    op_list.op.sort(key=lambda op_def: op_def.name)  # TensorFlow's order varies from run to run.
    return op_list


def _git_version(package_dir: str) -> str:
    # No library exports it: it is a string constant of this Python extension.
    with open(os.path.join(package_dir, "python/client/_pywrap_tf_session.so"), "rb") as file:
        found = re.search(rb"v\d+\.\d+\.\d+[-\w]*-g[0-9a-f]{7,}(?=\0)", file.read())
    return found[0].decode() if found else ""
