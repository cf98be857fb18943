"""Reads the definitions of custom ops, and refuses any that TensorFlow or a kernel would."""

import contextlib
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tfopgen.errors import InputError
from tfopgen.inputs import values
from tfopgen.inputs.layers import Docs
from tfopgen.inputs.op_builder import build_op
from tfopgen.inputs.overrides import Override
from tfopgen.inputs.pbtxt import Document, Field, Place
from tfopgen.inputs.schema import Message, new_message
from tfopgen.model import AttrKind, DType, Shape

# The dtypes of the tensors that kernels take, as in cc/kernel/element.h.
_KERNEL_DTYPE_NAMES = """FLOAT DOUBLE HALF BFLOAT16 INT8 INT16 INT32 INT64 UINT8 UINT16 UINT32
    UINT64 BOOL COMPLEX64 COMPLEX128 STRING"""
_KERNEL_DTYPES = [DType[name] for name in _KERNEL_DTYPE_NAMES.split()]

_OP_NAME = re.compile(r"[A-Z][A-Za-z0-9_]*(>[A-Z][A-Za-z0-9_]*)*")
_ARG_NAME = re.compile(r"[a-z][a-z0-9_]*")
_ATTR_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
_DTYPE_NAMES = {dtype.name.lower() for dtype in DType if dtype}
_DTYPE_NAMES |= {"float16", "float32", "float64"}


class Definition(NamedTuple):
    op_def: Message
    place: Place
    parts: dict[str, Place]  # Of each argument and attr, by its name.


def read_definitions(paths: Iterable[str]) -> list[Definition]:
    """Each file holds one OpDef, or any number of them as `op { ... }`."""
    found: dict[str, Definition] = {}
    for path in paths:
        document = Document(path)
        for fields, offset in _op_fields(document):
            definition = _definition(document, fields, offset)
            name = definition.op_def.name
            if (first := found.setdefault(name, definition)) is not definition:
                raise InputError(f"{definition.place}: the op {name} is also at {first.place}.")
    return list(found.values())


def _op_fields(document: Document) -> Iterator[tuple[list[Field], int]]:
    fields = document.parse()
    if not fields:
        raise InputError(f"{document.path}: this file defines no op.")
    if fields[0][0] != "op":
        yield fields, fields[0][2]
        return
    for name, value, offset in fields:
        if name != "op" or not isinstance(value, list):
            raise document.error(offset, f"expected `op {{ ... }}`, found '{name}'.")
        yield value, offset


def _definition(document: Document, fields: list[Field], offset: int) -> Definition:
    op_def = document.fill(new_message("OpDef"), fields)
    definition = Definition(op_def, Place(document, offset), {})

    def places(field: str) -> list[Place]:
        return [Place(document, start) for name, _, start in fields if name == field]

    with _at((places("name") or [definition.place])[-1]):
        if len(places("name")) != 1:
            raise ValueError("an op has one name; write each of several ops as `op { ... }`")
        if not _OP_NAME.fullmatch(op_def.name):
            raise ValueError(f"an op's name is in CamelCase, unlike {op_def.name!r}")
    _complete_attrs(op_def)
    for field in ("attr", "input_arg", "output_arg"):
        for part, place in zip(getattr(op_def, field), places(field), strict=True):
            with _at(place):
                if definition.parts.setdefault(part.name, place) is not place:
                    raise ValueError(f"{part.name!r} is also at {definition.parts[part.name]}")
                if field == "attr":
                    _check_attr(part, _typing_attrs(op_def))
                else:
                    _check_arg(part, op_def)
    return definition


@contextlib.contextmanager
def _at(place: Place) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(f"{place}: {error}.") from error


def _typing_attrs(op_def: Message) -> set[str]:
    return {arg.type_attr or arg.type_list_attr for arg in [*op_def.input_arg, *op_def.output_arg]}


def _complete_attrs(op_def: Message) -> None:
    """Adds the minimums that REGISTER_OP would, and limits dtypes to those of kernels."""
    args = [*op_def.input_arg, *op_def.output_arg]
    lengths = {(arg.number_attr, "int") for arg in args}
    lengths |= {(arg.type_list_attr, "list(type)") for arg in args}
    for attr in op_def.attr:
        if (attr.name, attr.type) in lengths and not attr.has_minimum and not attr.minimum:
            attr.has_minimum, attr.minimum = True, 1
        is_free = attr.type in ("type", "list(type)") and not attr.HasField("allowed_values")
        if is_free and attr.name in _typing_attrs(op_def):
            attr.allowed_values.list.type.extend(_KERNEL_DTYPES)


def _check_attr(attr: Message, typing_attrs: set[str]) -> None:
    subject = f"attr {attr.name!r}"
    if not _ATTR_NAME.fullmatch(attr.name) or attr.name in _DTYPE_NAMES:
        raise ValueError(f"{subject} needs a name of letters, digits and _ that is not a dtype's")
    kind, is_list = values.attr_kind(attr)
    if kind in (AttrKind.TENSOR, AttrKind.FUNC):
        raise ValueError(f"{subject} is a {attr.type}, which a kernel cannot take")
    if attr.minimum and not attr.has_minimum:
        raise ValueError(f"{subject} has a minimum, so it needs `has_minimum: true`")
    if attr.has_minimum and not (attr.minimum >= 0 if is_list else kind is AttrKind.INT):
        raise ValueError(f"{subject}: only an int, or a list's length, can have this minimum")
    if attr.HasField("allowed_values"):
        _check_allowed_values(attr, kind)
    if attr.name in typing_attrs:
        for number in attr.allowed_values.list.type:
            _check_dtype(number, subject)
    if attr.HasField("default_value"):
        default = values.decode(attr, attr.default_value)
        values.check_constraints(attr, attr.default_value)
        for item in default if type(default) is tuple else [default]:
            is_bad_shape = isinstance(item, Shape) and min(item.dimensions or [0]) < -1
            if is_bad_shape or item is DType.INVALID:
                raise ValueError(f"the default of {subject} is not a valid {kind}")


def _check_allowed_values(attr: Message, kind: AttrKind) -> None:
    field = {AttrKind.STRING: "s", AttrKind.TYPE: "type"}.get(kind)
    if field is None:
        raise ValueError(f"attr {attr.name!r}: only strings and types can have allowed_values")
    if [descriptor.name for descriptor, _ in attr.allowed_values.list.ListFields()] != [field]:
        raise ValueError(f"attr {attr.name!r}: allowed_values takes `list {{ {field}: [...] }}`")
    if not all(map(values.dtype, attr.allowed_values.list.type)):
        raise ValueError(f"attr {attr.name!r} cannot allow DT_INVALID")


def _check_arg(arg: Message, op_def: Message) -> None:
    if not _ARG_NAME.fullmatch(arg.name):
        raise ValueError(f"an argument's name is in snake_case, unlike {arg.name!r}")
    if arg.is_ref:
        raise ValueError(f"{arg.name!r} is a reference, which a kernel cannot take")
    if arg.type:
        _check_dtype(arg.type, repr(arg.name))
    if arg.number_attr and arg.type_list_attr:
        raise ValueError(f"{arg.name!r} cannot have both number_attr and type_list_attr")
    for attr in op_def.attr:
        if attr.name == arg.number_attr and attr.minimum < 0:
            raise ValueError(f"{attr.name!r} counts tensors, so its minimum cannot be negative")
    # With this argument alone, so that the model's objections are about it.
    alone = type(op_def)(name=op_def.name, input_arg=[arg], attr=op_def.attr)
    build_op(alone, Docs(alone), Override())


def _check_dtype(number: int, subject: str) -> None:
    if (dtype := values.dtype(number)) not in _KERNEL_DTYPES:
        raise ValueError(f"{subject} has DT_{dtype.name}, which a kernel cannot take")
