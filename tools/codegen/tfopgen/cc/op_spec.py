"""Writes the `tfops::OpSpec` of an op, for `cc/attrs/op_spec.h`."""

from tfopgen.cc import syntax
from tfopgen.cc.attrs_struct import AttrsCode, dtype_literal
from tfopgen.model import Arg, DType, Op


def op_spec_code(op: Op, struct: str, attrs: AttrsCode) -> tuple[str, str]:
    """The constants that the spec borrows, `attrs.definitions` among them, and its initializer."""
    indices = {attr.name: index for index, attr in enumerate(op.attrs)}
    definitions = [attrs.definitions]
    fields = [syntax.string_literal(op.name.encode()), attrs.table]
    for role, args in (("inputs", op.inputs), ("outputs", op.outputs)):
        fields.append(f"k{struct}_{role}" if args else "{}")
        if args:
            rows = "".join([_argument_row(arg, indices) for arg in args])
            definitions.append(f"constexpr tfops::ArgSpec {fields[-1]}[] = {{\n{rows}}};\n")
    return "".join(definitions), f"{{{', '.join(fields)}}}"


def _argument_row(arg: Arg, indices: dict[str, int]) -> str:
    return (
        f"    {{{syntax.string_literal(arg.name.encode())},"
        f" {dtype_literal(arg.dtype or DType.INVALID)},"
        f" {indices.get(arg.type_attr or arg.type_list_attr, -1)},"
        f" {indices.get(arg.length_attr, -1)}{', true' if arg.is_ref else ''}}},\n"
    )
