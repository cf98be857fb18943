"""Spells identifiers, literals and comments so that any input stays what it is."""

import functools
import math
import re

from tfopgen.floats import shortest_float32
from tfopgen.naming import lower_camel, value_names
from tfopgen.text import printable

_KEYWORDS = frozenset({
    "as", "associatedtype", "await", "break", "case", "catch", "class", "continue", "default",
    "defer", "deinit", "do", "else", "enum", "extension", "fallthrough", "false", "fileprivate",
    "func", "guard", "import", "internal", "is", "let", "nil", "operator", "precedencegroup",
    "private", "public", "repeat", "rethrows", "return", "static", "struct", "subscript", "super",
    "throw", "throws", "true", "try", "typealias",
})  # fmt: skip
# These take an underscore. Backticks either do not help them or would be needed in every call.
_SUFFIXED = frozenset({
    "for", "hashValue", "if", "in", "init", "inout", "protocol", "self", "switch", "var", "where",
    "while",
})  # fmt: skip
_NEEDS_ESCAPE = re.compile(r'[^ -~]|["\\]')
_SHORT_ESCAPES = {"\n": r"\n", "\t": r"\t", "\r": r"\r", '"': r"\"", "\\": "\\\\"}


@functools.cache
def value_name(name: str) -> str:
    """The name of a function, parameter or case, without backticks."""
    camel = lower_camel(name) or "empty"
    if camel in _SUFFIXED:
        return camel + "_"
    return "_" + camel if camel[0].isdigit() else camel


def escaped(name: str) -> str:
    return f"`{name}`" if name in _KEYWORDS else name


@functools.cache
def case_names(values: tuple[bytes, ...]) -> dict[bytes, str]:
    return value_names(values, value_name)


@functools.cache
def string_literal(text: str) -> str:
    def escape(match: re.Match[str]) -> str:
        return _SHORT_ESCAPES.get(match[0]) or f"\\u{{{ord(match[0]):x}}}"

    return f'"{_NEEDS_ESCAPE.sub(escape, text)}"'


def is_text(data: bytes) -> bool:
    """Whether a Swift `String` can hold `data`."""
    return data.decode(errors="replace").encode() == data


def bytes_literal(data: bytes) -> str:
    """A `String` where one can hold `data`, and else a `[UInt8]`."""
    return string_literal(data.decode()) if is_text(data) else f"{list(data)} as [UInt8]"


def float_literal(value: float) -> str:
    if math.isfinite(value):
        return shortest_float32(value)
    return ".nan" if math.isnan(value) else ".infinity" if value > 0 else "-.infinity"


def doc_comment(text: str, indent: str) -> str:
    """`///` lines, which nothing in `text` can end."""
    start = f"{indent}/// "
    lines = start + printable(text).replace("\n", "\n" + start) + "\n"
    return lines.replace("/// \n", "///\n")
