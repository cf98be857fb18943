"""Parses protobuf text with TensorFlow's `<<END` blocks, keeping each field's place.

protobuf's own parser knows neither the blocks nor, once it is done, where a field stood.
"""

import re
from typing import NamedTuple

from tfopgen.errors import InputError
from tfopgen.inputs import files
from tfopgen.inputs.schema import Message

MAX_FILE_BYTES = 16 * files.MEBIBYTE


class Word(str):
    """A number, bool or enum value, as opposed to a quoted string."""


# A field's name, its value (text, a `Word` or a message's fields) and its offset in the file.
Field = tuple[str, "str | list[Field]", int]

_GAP = r"\s*+(?:\#[^\n]*+\s*+)*+"
_QUOTED = r"""(?:"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')"""
_VALUE = rf"""(?:
    <<(?P<block>[^\n]*+)
  | (?P<open>[{{<])
  | "(?P<plain>[^"\\\n]*+)"(?!{_GAP}["'])
  | (?P<quoted>(?:{_QUOTED}{_GAP})++)
  | (?P<word>[-+.\w]++)
  | (?P<list>\[)
)"""
_FIELD = re.compile(
    rf"""{_GAP}(?:[,;]{_GAP})?+
    (?: (?P<name>\w++){_GAP}(?::{_GAP}|(?=[{{<\[])){_VALUE} | (?P<close>[}}>]|\Z) )""",
    re.VERBOSE,
)
# Few files need these, so `re` compiles them on first use.
_LIST_ITEM = rf"(?x){_GAP}(?:,{_GAP})?+(?:{_VALUE}|(?P<close>\]))"
_ESCAPE = rb"\\(?:([0-7]{1,3})|[xX]([0-9a-fA-F]{1,2})|(u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})|(.))"
_SIMPLE_ESCAPES = dict(zip(b"abfnrtv\\'\"?", b"\a\b\f\n\r\t\v\\'\"?", strict=True))


class Place(NamedTuple):
    document: "Document"
    offset: int

    def __str__(self) -> str:
        line = self.document.text.count("\n", 0, self.offset) + 1
        return f"{self.document.path}:{line}"


class Document:
    """One file of protobuf text."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.text = files.read_text(path, MAX_FILE_BYTES)

    def parse(self) -> list[Field]:
        return self._fields(0, closer="", depth=0)[0]

    def error(self, offset: int, cause: str) -> InputError:
        return InputError(f"{Place(self, offset)}: {cause}")

    def fill(self, message: Message, fields: list[Field]) -> Message:
        """Merges `fields` into `message`; a field that does not fit is an error at its line."""
        from google.protobuf import text_format  # Slow to import, and few runs need it.

        for name, value, offset in fields:
            declared = message.DESCRIPTOR.fields_by_name.get(name)
            if isinstance(value, list) and declared and declared.message_type:
                child = getattr(message, name)
                child = child.add() if hasattr(child, "add") else child
                child.SetInParent()
                self.fill(child, value)
                continue
            try:
                text_format.Merge(f"{name}: {_spell(value)}", message)
            except text_format.ParseError as error:
                cause = re.sub(r"^\d+:\d+ : (?:'.*?': )?", "", str(error))
                raise self.error(offset, f"{name}: {cause}") from error
        return message

    def _fields(self, position: int, closer: str, depth: int) -> tuple[list[Field], int]:
        if depth > files.MAX_NESTING:
            raise self.error(position, f"nested deeper than the limit of {files.MAX_NESTING}.")
        start, text = position, self.text
        fields: list[Field] = []
        while match := _FIELD.match(text, position):
            kind = match.lastgroup
            if kind == "plain":
                fields.append((match["name"], match[kind], match.start("name")))
                position = match.end()
            elif kind != "close":
                position = self._add_value(fields, match["name"], match, depth)
            elif match[kind] == closer:
                return fields, match.end()
            elif match[kind]:
                break
            else:
                raise self.error(start, f"the message that opens here has no closing '{closer}'.")
        raise self._syntax_error(position, "a field, as in `name: value`")

    def _add_value(self, fields: list[Field], name: str, match: re.Match[str], depth: int) -> int:
        """Appends the value that `match` starts, and returns the position after it."""
        kind = match.lastgroup or ""
        token, offset, position = match[kind], match.start(kind), match.end()
        value: str | list[Field]
        if kind == "open":
            value, position = self._fields(position, "}" if token == "{" else ">", depth + 1)
        elif kind == "block":
            marker = token.rstrip()
            end = self.text.find(f"\n{marker}", position)
            if end < 0 or not marker:
                raise self.error(offset, f"no line starts with '{marker}' to end this block.")
            value, position = self.text[position + 1 : end], end + 1 + len(marker)
        elif kind == "list":
            return self._add_items(fields, name, position, depth)
        elif kind == "quoted":
            value = self._unquote(token, offset)
        else:
            value = Word(token) if kind == "word" else token
        fields.append((name, value, offset))
        return position

    def _add_items(self, fields: list[Field], name: str, position: int, depth: int) -> int:
        while (item := re.compile(_LIST_ITEM).match(self.text, position)) and not item["list"]:
            if item["close"]:
                return item.end()
            position = self._add_value(fields, name, item, depth)
        raise self._syntax_error(position, "a value or ']'")

    def _unquote(self, adjacent_strings: str, offset: int) -> str:
        parts = re.findall(f"({_QUOTED}){_GAP}", adjacent_strings)
        try:
            data = b"".join(re.sub(_ESCAPE, _unescape, _to_bytes(part[1:-1])) for part in parts)
        except (KeyError, ValueError) as error:
            raise self.error(offset, "this string has an invalid backslash escape.") from error
        return data.decode(errors="surrogateescape")

    def _syntax_error(self, position: int, expected: str) -> InputError:
        rest = re.sub(rf"\A{_GAP}", "", self.text[position:])
        found = rest.partition("\n")[0][:60]
        return self.error(len(self.text) - len(rest), f"expected {expected}, found {found!r}.")


def _to_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _unescape(escape: re.Match[bytes]) -> bytes:
    octal, hexadecimal, code_point, character = escape.groups()
    if code_point:
        return chr(int(code_point[1:], 16)).encode()
    if character:
        return bytes([_SIMPLE_ESCAPES[character[0]]])
    return bytes([int(octal, 8) if octal else int(hexadecimal, 16)])


def _spell(value: str | list[Field]) -> str:
    if isinstance(value, list):
        return "{}"
    if isinstance(value, Word):
        return value
    return '"' + "".join(f"\\{byte:03o}" for byte in _to_bytes(value)) + '"'
