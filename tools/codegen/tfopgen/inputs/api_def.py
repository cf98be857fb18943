"""Reads api_def files into records."""

import os
from collections.abc import Iterable
from typing import Any

from tfopgen.errors import InputError, suggestion
from tfopgen.inputs.pbtxt import Document, Field, Place, Word

# A message's fields by name, with its `Place` under "place". A repeated field is a list.
Record = dict[str, Any]

_TEXT = "a quoted string"
_INTEGER = "an integer"
_ATTR_VALUE = "a value in braces"
_BOOLS = {"true": True, "True": True, "t": True, "1": True}
_BOOLS |= {"false": False, "False": False, "f": False, "0": False}
_VISIBILITIES = ("DEFAULT_VISIBILITY", "VISIBLE", "SKIP", "HIDDEN")
_WORDS: dict[str, dict[str, Any]] = {
    "true or false": _BOOLS,
    "VISIBLE, SKIP or HIDDEN": {
        spelling: name
        for number, name in enumerate(_VISIBILITIES)
        for spelling in (name, str(number))
    },
}

_ARG = {"name": _TEXT, "rename_to": _TEXT, "description": _TEXT}
_OP = {
    "graph_op_name": _TEXT,
    "deprecation_message": _TEXT,
    "deprecation_version": _INTEGER,
    "visibility": "VISIBLE, SKIP or HIDDEN",
    "endpoint": {"name": _TEXT, "deprecated": "true or false", "deprecation_version": _INTEGER},
    "in_arg": _ARG,
    "out_arg": _ARG,
    "arg_order": _TEXT,
    "attr": {**_ARG, "default_value": _ATTR_VALUE},
    "summary": _TEXT,
    "description": _TEXT,
    "description_prefix": _TEXT,
    "description_suffix": _TEXT,
}
_REPEATED = frozenset({"op", "endpoint", "in_arg", "out_arg", "arg_order", "attr"})


def read_api_defs(paths: Iterable[str]) -> list[Record]:
    """Each `op` entry of the given files and directories, in order."""
    return [op for path in paths for file in _api_def_files(path) for op in _read_file(file)]


def _read_file(path: str) -> list[Record]:
    document = Document(path)
    ops: list[Record] = _record(document, document.parse(), {"op": _OP}, 0).get("op", [])
    for op in ops:
        if not op.get("graph_op_name"):
            raise InputError(f"{op['place']}: this op has no graph_op_name.")
    return ops


def _api_def_files(path: str) -> list[str]:
    if os.path.isfile(path):
        return [path] if _is_api_def(os.path.basename(path)) else []
    if not os.path.isdir(path):
        raise InputError(f"{path}: no such api_def directory.")
    names = sorted(filter(_is_api_def, os.listdir(path)))
    if not names:
        raise InputError(f"{path}: this directory has no api_def files (*.pbtxt).")
    return [os.path.join(path, name) for name in names]


def _is_api_def(name: str) -> bool:
    # Editors and macOS leave hidden companions, such as `._api_def_Abs.pbtxt`.
    return name.endswith(".pbtxt") and not name.startswith(".")


def _record(document: Document, fields: list[Field], schema: dict[str, Any], start: int) -> Record:
    record: Record = {"place": Place(document, start)}
    for name, value, offset in fields:
        expected = schema.get(name)
        parsed: Any
        if expected is _TEXT and type(value) is str:
            parsed = value
        elif isinstance(expected, dict) and isinstance(value, list):
            parsed = _record(document, value, expected, offset)
        elif expected is None:
            raise document.error(offset, f"unknown field '{name}'.{suggestion(name, schema)}")
        elif (parsed := _other_value(value, expected)) is None:
            wanted = "fields in braces" if isinstance(expected, dict) else expected
            raise document.error(offset, f"'{name}' takes {wanted}.")
        if name in _REPEATED:
            record.setdefault(name, []).append(parsed)
        elif name in record:
            raise document.error(offset, f"'{name}' is given twice.")
        else:
            record[name] = parsed
    return record


def _other_value(value: str | list[Field], expected: object) -> object:
    if expected is _ATTR_VALUE and isinstance(value, list):
        return value
    if not isinstance(value, Word):
        return None
    if expected is _INTEGER:
        return value if value.removeprefix("-").isdecimal() else None
    return _WORDS.get(str(expected), {}).get(value)
