"""The op registry: a release's OpDefs, and those of custom op libraries."""

import os

from tfopgen.errors import InputError
from tfopgen.inputs import files
from tfopgen.inputs.schema import Message, new_message
from tfopgen.model import Release

MAX_FILE_BYTES = 64 * files.MEBIBYTE


class Registry:
    """OpDefs by name. The first list that is added names the release."""

    def __init__(self, version: str = "") -> None:
        self._version = version
        self.release = Release("unknown", "unknown")
        self.op_defs: dict[str, Message] = {}
        self.origins: dict[str, str] = {}

    def add_file(self, path: str) -> None:
        """Adds an OpList's ops, or those of a wheel's `tensorflow` directory."""
        if os.path.isdir(path):
            from tfopgen.inputs import wheel  # Bazel's actions never need it.

            op_list = wheel.read_op_list(path)
        else:
            op_list = files.read_message(path, new_message("OpList"), MAX_FILE_BYTES)
        if not op_list.op:
            raise InputError(f"{path}: this op list has no ops.")
        self.add(op_list, origin=path)

    def add(self, op_list: Message, origin: str) -> None:
        if not self.op_defs:
            self.release = Release(
                op_list.tensorflow_version or self._version or "unknown",
                op_list.git_version or "unknown",
            )
        for op_def in op_list.op:
            name = op_def.name
            if name in self.op_defs:
                raise InputError(f"{origin}: the op {name} is also in {self.origins[name]}.")
            self.op_defs[name] = op_def
            self.origins[name] = origin
