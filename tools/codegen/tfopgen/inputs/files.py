"""Reads input files within their size limits."""

import os

from google.protobuf.message import DecodeError

from tfopgen.errors import InputError
from tfopgen.inputs.schema import Message

MEBIBYTE = 1 << 20
MAX_NESTING = 64

_TEXT_SUFFIXES = (".pbtxt", ".txtpb", ".textproto", ".txt")


def read_text(path: str, max_bytes: int) -> str:
    """The file's text, with Unix line ends. Bytes that are not UTF-8 become lone surrogates."""
    text = _read(path, max_bytes).decode("utf-8-sig", "surrogateescape")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_message(path: str, message: Message, max_bytes: int) -> Message:
    """Fills `message` from a binary file or, going by the file's suffix, a text one."""
    if path.lower().endswith(_TEXT_SUFFIXES):
        return _parse_text(path, read_text(path, max_bytes), message)
    try:
        message.ParseFromString(_read(path, max_bytes))
    except DecodeError as error:
        raise InputError(
            f"{path}: not a binary {message.DESCRIPTOR.name}. It may be cut off or corrupt;"
            " a file in text format must be named *.pbtxt."
        ) from error
    return message


def _parse_text(path: str, text: str, message: Message) -> Message:
    from google.protobuf import text_format  # Slow to import, and few runs need it.

    try:
        return text_format.Parse(text, message, allow_unknown_field=True)
    except text_format.ParseError as error:
        raise InputError(f"{path}:{error}") from error
    except (RecursionError, UnicodeError) as error:
        raise InputError(f"{path}: not a {message.DESCRIPTOR.name} in text: {error}") from error


def _read(path: str, max_bytes: int) -> bytes:
    with open(path, "rb", buffering=0) as file:
        if os.fstat(file.fileno()).st_size > max_bytes:
            raise InputError(f"{path}: larger than the limit of {max_bytes // MEBIBYTE} MiB.")
        return file.readall()
