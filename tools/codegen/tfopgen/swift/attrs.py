"""The Swift type, default and setter of an attr that the caller gives."""

import functools
import re
from typing import NamedTuple

from tfopgen.model import Attr, AttrKind, DType, Encoded, Shape
from tfopgen.naming import claim, upper_camel
from tfopgen.swift import syntax
from tfopgen.swift.scalars import data_type_case, scalar_type
from tfopgen.text import printable

_TYPES = {
    AttrKind.STRING: "String",
    AttrKind.INT: "Int",
    AttrKind.FLOAT: "Double",
    AttrKind.BOOL: "Bool",
    AttrKind.TYPE: "TensorDataType",
    AttrKind.SHAPE: "TensorShape?",
    AttrKind.TENSOR: "any TensorProtocol",
    AttrKind.FUNC: "TensorFunction",
}
# Attrs with such names hold serialized messages, which a `String` cannot.
_BINARY = re.compile(
    r"(^|_)(proto|config|metadata|module|sharding|serialized|topology)(_|$)"
    r"|^(dimension_numbers|descriptor_source|tpu_embedding_config|hbm_buffers)"
)
# A nested type or generic parameter of such a name would not compile, or would hide one in use.
_RESERVED_TYPES = frozenset({
    "Any", "AnyTensor", "Bool", "ByteString", "Double", "Int", "NoTensors", "Protocol", "Raw",
    "ResourceHandle", "Self", "StaticString", "String", "StringTensor", "Tensor",
    "TensorArrayProtocol", "TensorDataType", "TensorFunction", "TensorFlowElement", "TensorGroup",
    "TensorProtocol", "TensorShape", "Type", "VariantHandle",
}) | {scalar_type(dtype) for dtype in DType}  # fmt: skip


class AttrParameter(NamedTuple):
    type: str
    default: str
    statement: str


def type_name(name: str, taken: set[str]) -> str:
    """A new name for a nested type or a generic parameter."""
    return claim(_type_name(name), taken)


@functools.cache
def _type_name(name: str) -> str:
    camel = upper_camel(name)
    if camel in _RESERVED_TYPES or camel.endswith("Scalar"):
        camel += "_"
    return camel if camel[:1].isalpha() else "T" + camel


def is_enum(attr: Attr) -> bool:
    return bool(attr.allowed_strings) and all(map(syntax.is_text, attr.allowed_strings))


def render_enum(name: str, attr: Attr) -> str:
    cases = {
        syntax.escaped(case): syntax.string_literal(value.decode())
        for value, case in syntax.case_names(attr.allowed_strings).items()
    }
    lines = [
        f"/// The values of the attr `{printable(attr.name)}`.",
        f"public enum {name}: _AttrChoice {{",
        f"  case {', '.join(cases)}",
        "  public var _spelling: StaticString {",
        "    switch self {",
        *[f"    case .{case}: {literal}" for case, literal in cases.items()],
        "    }",
        "  }",
        "}",
    ]
    return "".join([f"    {line}\n" for line in lines])


def attr_parameter(attr: Attr, variable: str, op: str, enum_type: str) -> AttrParameter:
    """`variable` is the parameter's name and `op` that of the call being built."""
    default = attr.call_default
    items = default if attr.is_list and isinstance(default, tuple) else (default,)
    element = _TYPES[attr.kind]
    setter = "function" if attr.kind is AttrKind.FUNC else str(attr.kind)
    if enum_type:
        element, setter = enum_type, "choice"
    elif attr.kind is AttrKind.STRING and (
        _BINARY.search(attr.name) or not all(syntax.is_text(s) for s in items if type(s) is bytes)
    ):
        element, setter = "any ByteString", "blob"
    name = syntax.string_literal(attr.name)
    swift_type = f"[{element}]" if attr.is_list else element
    statement = f"{op}.{setter}{'s' * attr.is_list}({name}, {variable})"
    if default is None:
        return AttrParameter(swift_type, "", statement)
    if isinstance(default, Encoded):
        fallback = f"{op}.encoded({name}, {list(default.attr_value)})"
        optional = f"({swift_type})?" if swift_type.startswith("any") else f"{swift_type}?"
        return AttrParameter(
            optional, "nil", f"if let {variable} {{ {statement} }} else {{ {fallback} }}"
        )
    cases = syntax.case_names(attr.allowed_strings) if enum_type else None
    if cases and not all(item in cases for item in items):
        return AttrParameter(swift_type, "", statement)
    literals = ", ".join([_literal(item, cases) for item in items])
    return AttrParameter(swift_type, f"[{literals}]" if attr.is_list else literals, statement)


def _literal(value: object, cases: dict[bytes, str] | None) -> str:
    if isinstance(value, bytes):
        return "." + syntax.escaped(cases[value]) if cases else syntax.bytes_literal(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, DType):
        return data_type_case(value)
    if isinstance(value, float):
        return syntax.float_literal(value)
    if isinstance(value, Shape):
        return "nil" if value.dimensions is None else str(list(value.dimensions))
    return str(value)
