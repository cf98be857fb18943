"""Makes the generator's inputs ten times as large: each op and api_def file gets nine copies."""

import re
from pathlib import Path

from tfopgen.inputs.schema import new_message

_SUFFIXES = ["", *(f"Copy{number}" for number in range(1, 10))]


def write_registry(source: Path, destination: Path) -> None:
    op_list = new_message("OpList")
    op_list.ParseFromString(source.read_bytes())
    for op_def in list(op_list.op):
        for suffix in _SUFFIXES[1:]:
            op_list.op.append(op_def)
            op_list.op[-1].name += suffix
    destination.write_bytes(op_list.SerializeToString())


def write_api_defs(source: Path, destination: Path) -> None:
    destination.mkdir()
    for file in source.glob("*.pbtxt"):
        text = file.read_text()
        for suffix in _SUFFIXES:
            renamed = re.sub(r'(graph_op_name: *"[^"]+)', rf"\g<1>{suffix}", text)
            (destination / f"{file.stem}{suffix}.pbtxt").write_text(renamed)
