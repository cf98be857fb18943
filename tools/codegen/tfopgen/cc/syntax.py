"""Spells identifiers, literals and comments so that any input stays what it is."""

import functools
import math
import re
from collections.abc import Iterable

from tfopgen.floats import shortest_float32
from tfopgen.model import Arg, Catalog
from tfopgen.naming import claim, type_names, upper_camel, value_names
from tfopgen.text import printable

_KEYWORDS = """alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t
    char16_t char32_t class co_await co_return co_yield compl concept const const_cast consteval
    constexpr constinit continue decltype default delete do double dynamic_cast else enum explicit
    export extern false float for friend goto if inline int long mutable namespace new noexcept not
    not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires
    return short signed sizeof static static_assert static_cast struct switch template this
    thread_local throw true try typedef typeid typename typeof union unsigned using virtual void
    volatile wchar_t while xor xor_eq _Bool _Complex _Pragma"""
_MACROS = """BIG_ENDIAN BUFSIZ BYTE_ORDER DEBUG DOMAIN EDOM EINVAL EOF ERANGE I INFINITY
    LITTLE_ENDIAN NAN NDEBUG NULL OVERFLOW UNDERFLOW errno linux stderr stdin stdout unix"""
_USED_BY_GENERATED_CODE = (
    "Attrs InputShapes Inputs OutputShapes Outputs Spelling Status int64_t std tfops uint32_t"
)
_RESERVED = frozenset(f"{_KEYWORDS} {_MACROS} {_USED_BY_GENERATED_CODE}".split())
_NOT_IN_IDENTIFIER = re.compile(r"[^A-Za-z0-9_]")
_NEEDS_ESCAPE = re.compile(rb'[^ -~]|["\\?]')


@functools.cache
def identifier(name: str) -> str:
    """`name` itself, wherever C++ allows it."""
    spelled = _NOT_IN_IDENTIFIER.sub("_", name)
    if not spelled or spelled[0].isdigit():
        return "_" + spelled
    return spelled + "_" if spelled in _RESERVED else spelled


def distinct_identifiers(names: Iterable[str], taken: set[str]) -> list[str]:
    return [claim(identifier(name), taken) for name in names]


def struct_names(catalog: Catalog) -> dict[str, str]:
    """The struct of each op. No name depends on the selection."""
    return type_names(catalog.registered_names, identifier)


@functools.cache
def enumerators(values: tuple[bytes, ...]) -> dict[bytes, str]:
    """`SAME` gives `kSame`."""
    return value_names(values, lambda value: "k" + (upper_camel(value) or "Empty"))


@functools.cache
def string_literal(data: bytes) -> str:
    """An initializer of a `std::string_view`."""
    escaped = _NEEDS_ESCAPE.sub(lambda match: b"\\%03o" % match[0][0], data).decode()
    return f'{{"{escaped}", {len(data)}}}' if b"\0" in data else f'"{escaped}"'


def int_literal(value: int) -> str:
    return "INT64_MIN" if value == -(2**63) else str(value)


def float_literal(value: float) -> str:
    if math.isfinite(value):
        return shortest_float32(value) + "f"
    name = "quiet_NaN" if math.isnan(value) else "infinity"
    return f"{'-' if value < 0 else ''}std::numeric_limits<float>::{name}()"


def comment(text: str, indent: str) -> str:
    """`//` lines, which nothing in `text` can end or extend. Empty if `text` is."""
    if not text:
        return ""
    lines = [f"{indent}// {line}".rstrip() for line in printable(text).split("\n")]
    # A final backslash, or its trigraph, would join the next line to the comment.
    return "".join([line + (" //\n" if line.endswith(("\\", "??/")) else "\n") for line in lines])


def members(args: tuple[Arg, ...], names: list[str], types: list[str]) -> str:
    """The braces of a struct that has one documented member for each argument."""
    lines = [
        f"{comment(arg.doc, '    ')}    {member_type} {name};\n"
        for arg, member_type, name in zip(
            args, types, distinct_identifiers(names, set()), strict=True
        )
    ]
    return f"{{\n{''.join(lines)}  }}" if lines else "{}"
