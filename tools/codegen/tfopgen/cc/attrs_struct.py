"""Writes an op's `Attrs` struct and the table that describes it, for `cc/attrs`.

Nothing here depends on where the values come from: node adapters and kernel shims share it.
"""

from typing import NamedTuple, cast

from tfopgen.cc import syntax
from tfopgen.model import Attr, AttrKind, DType, Encoded, Op, Scalar, Shape
from tfopgen.naming import claim, upper_camel

_ELEMENT_TYPES = {
    AttrKind.STRING: "std::string_view",
    AttrKind.INT: "int64_t",
    AttrKind.FLOAT: "float",
    AttrKind.BOOL: "bool",
    AttrKind.TYPE: "tfops::DataType",
    AttrKind.SHAPE: "tfops::Shape",
    AttrKind.TENSOR: "tfops::TensorAttr",
    AttrKind.FUNC: "tfops::FuncAttr",
}
_KIND_NAMES = {
    (kind, is_list): f"tfops::AttrKind::k{kind.title()}{'List' if is_list else ''}"
    for kind in AttrKind
    for is_list in (False, True)
}
_DTYPE_NAMES = {dtype: "tfops::DataType::k" + upper_camel(dtype.name.lower()) for dtype in DType}


class EnumType(NamedTuple):
    name: str  # Qualified with the op's struct.
    spellings: str  # The array of its strings, among `AttrsCode.definitions`.


class AttrsCode(NamedTuple):
    declarations: str  # The enums and `struct Attrs`, to put inside the op's struct.
    definitions: str  # Constants for `table`, to put after that struct in its namespace.
    table: str  # An initializer of a `tfops::AttrTable`.
    enums: tuple[EnumType, ...]


def dtype_literal(dtype: DType) -> str:
    return _DTYPE_NAMES[dtype]


def attrs_code(op: Op, struct: str) -> AttrsCode:
    """`struct` names the struct that will enclose the declarations."""
    if not op.attrs:
        return AttrsCode("  struct Attrs {};\n", "", "{}", ())
    taken = {struct}
    members = syntax.distinct_identifiers([attr.api_name for attr in op.attrs], set())
    taken.update(members)
    arrays = _DefaultArrays(taken)
    enum_declarations, fields, definitions, rows, enums = [], [], [], [], []
    for index, (attr, member) in enumerate(zip(op.attrs, members, strict=True)):
        strings = ""
        if attr.allowed_strings:
            strings = f"k{struct}_strings{index}"
            items = ", ".join(map(syntax.string_literal, attr.allowed_strings))
            definitions.append(f"constexpr std::string_view {strings}[] = {{{items}}};\n")
        if strings and not attr.is_list:
            enum = claim(syntax.identifier(upper_camel(attr.api_name)), taken)
            cases = syntax.enumerators(attr.allowed_strings)
            enum_declarations.append(
                f"  enum class {enum} : uint32_t {{ {', '.join(cases.values())} }};\n"
            )
            enums.append(EnumType(f"{struct}::{enum}", strings))
            field = f"{enum} {member}"
            if isinstance(attr.default, bytes) and attr.default in cases:
                field += f" = {enum}::{cases[attr.default]}"
        else:
            field = _field(attr, member, arrays)
        fields.append(f"{syntax.comment(attr.doc, '    ')}    {field};\n")
        rows.append(_spec_row(attr, f"offsetof({struct}::Attrs, {member})", strings))
    definitions.append(
        f"constexpr tfops::AttrSpec k{struct}_attrs[] = {{\n{''.join(rows)}}};\n"
        f"constexpr {struct}::Attrs k{struct}_defaults{{}};\n"
    )
    has_encoded = any(isinstance(attr.default, Encoded) for attr in op.attrs)
    return AttrsCode(
        f"{''.join(enum_declarations)}  struct Attrs {{\n"
        f"{''.join(arrays.declarations)}{''.join(fields)}  }};\n",
        "".join(definitions),
        f"{{k{struct}_attrs, {len(rows)}, &k{struct}_defaults,"
        f" sizeof({struct}::Attrs){', true' if has_encoded else ''}}}",
        tuple(enums),
    )


class _DefaultArrays:
    """The static arrays that a struct's default lists and shapes borrow."""

    def __init__(self, taken: set[str]) -> None:
        self.declarations: list[str] = []
        self._taken = taken

    def add(self, member: str, element_type: str, items: list[str]) -> str:
        name = claim(f"kDefault{upper_camel(member)}", self._taken)
        self.declarations.append(
            f"    static constexpr {element_type} {name}[] = {{{', '.join(items)}}};\n"
        )
        return name


def _field(attr: Attr, member: str, arrays: _DefaultArrays) -> str:
    element_type, default = _ELEMENT_TYPES[attr.kind], attr.default
    field = f"tfops::List<{element_type}> {member}" if attr.is_list else f"{element_type} {member}"
    if default is None or isinstance(default, Encoded) or default == ():
        return field
    if isinstance(default, Shape) or not isinstance(default, tuple):
        return f"{field} = {_literal(default, member, arrays)}"
    items = [_literal(item, member, arrays) for item in cast(tuple[Scalar, ...], default)]
    return f"{field} = {arrays.add(member, element_type, items)}"


def _literal(value: Scalar, member: str, arrays: _DefaultArrays) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, DType):
        return dtype_literal(value)
    if isinstance(value, int):
        return syntax.int_literal(value)
    if isinstance(value, float):
        return syntax.float_literal(value)
    if isinstance(value, bytes):
        return syntax.string_literal(value)
    if value.dimensions is None:
        return "tfops::Shape()"
    sizes = [syntax.int_literal(size) for size in value.dimensions]
    dimensions = arrays.add(member, "int64_t", sizes) if sizes else "tfops::List<int64_t>()"
    return f"tfops::Shape({dimensions})"


def _is_required(attr: Attr) -> bool:
    """A default that is not among an enum's values has no enumerator, and TensorFlow refuses it."""
    if attr.allowed_strings and not attr.is_list:
        return attr.default not in attr.allowed_strings
    return attr.default is None


def _spec_row(attr: Attr, offset: str, strings: str) -> str:
    fields = [
        syntax.string_literal(attr.name.encode()),
        _KIND_NAMES[attr.kind, attr.is_list],
        "true" if _is_required(attr) else "false",
        offset,
    ]
    types = attr.allowed_types
    # Each optional field, with the text that stands for it when only a later one is set.
    optional = [
        (hex(sum([1 << dtype for dtype in types])) if types else "", "tfops::kAnyDataType"),
        ("" if attr.minimum is None else syntax.int_literal(attr.minimum), "tfops::kNoMinimum"),
        (strings, "{}"),
    ]
    if isinstance(attr.default, Encoded):
        optional.append((syntax.string_literal(attr.default.attr_value), ""))
    while optional and not optional[-1][0]:
        optional.pop()
    fields += [text or unset for text, unset in optional]
    return f"    {{{', '.join(fields)}}},\n"
