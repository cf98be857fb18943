"""Builds the model of one op from its OpDef, its docs and its overrides."""

import functools
import re

from tfopgen.inputs import values
from tfopgen.inputs.layers import Docs
from tfopgen.inputs.overrides import Override
from tfopgen.inputs.schema import Message, new_message
from tfopgen.model import Arg, Attr, AttrKind, AttrRole, DType, Endpoint, Op, Value

_OP_NAME = re.compile(r"[A-Z_][A-Za-z0-9_>]*")


def build_op(op_def: Message, docs: Docs, override: Override) -> Op:
    """Raises `ValueError` if the OpDef contradicts itself."""
    if not _OP_NAME.fullmatch(op_def.name):
        raise ValueError("an op's name starts with a capital and has only letters, digits, _ and >")
    inputs = tuple([_arg(arg, "in_arg", docs, override) for arg in op_def.input_arg])
    outputs = tuple([_arg(arg, "out_arg", docs, override) for arg in op_def.output_arg])
    roles = {arg.type_attr or arg.type_list_attr: AttrRole.OUTPUT_TYPE for arg in outputs}
    for arg in inputs:
        roles[arg.type_attr or arg.type_list_attr] = AttrRole.INPUT_TYPE
        roles[arg.number_attr] = AttrRole.INPUT_COUNT
    attrs = tuple([_attr(attr, roles, docs, override) for attr in op_def.attr])
    _check_references(inputs + outputs, attrs)
    call_order = inputs
    if override.arg_order:
        call_order = tuple(sorted(inputs, key=lambda arg: override.arg_order.index(arg.name)))
    return Op(
        name=op_def.name,
        inputs=inputs,
        call_order=call_order,
        outputs=outputs,
        attrs=attrs,
        is_stateful=op_def.is_stateful,
        summary=docs.summary,
        description=docs.description,
        deprecation=docs.deprecation,
        visibility=override.visibility,
        endpoints=tuple([e for e, _ in override.endpoints]) or (Endpoint((), op_def.name, False),),
    )


def _arg(arg_def: Message, field: str, docs: Docs, override: Override) -> Arg:
    name, dtype = arg_def.name, arg_def.type
    return Arg(
        name,
        override.api_name(field, name),
        values.dtype(dtype) if dtype else None,
        arg_def.type_attr,
        arg_def.type_list_attr,
        arg_def.number_attr,
        arg_def.is_ref,
        docs.parts.get((field, name)) or arg_def.description,
    )


def _attr(attr_def: Message, roles: dict[str, AttrRole], docs: Docs, override: Override) -> Attr:
    name, kind, is_list, default, strings, types, minimum, doc = _declared_attr(
        attr_def.SerializeToString()
    )
    return Attr(
        name,
        override.api_name("attr", name),
        kind,
        is_list,
        roles.get(name, AttrRole.EXPLICIT),
        default,
        override.defaults.get(name, default),
        strings,
        types,
        minimum,
        docs.parts.get(("attr", name)) or doc,
    )


# Ops share most of their attrs, word for word.
@functools.cache
def _declared_attr(
    serialized: bytes,
) -> tuple[
    str, AttrKind, bool, Value | None, tuple[bytes, ...], tuple[DType, ...], int | None, str
]:
    attr_def = new_message("AttrDef").FromString(serialized)
    has_default = attr_def.HasField("default_value")
    is_limited = attr_def.HasField("allowed_values")
    return (
        attr_def.name,
        *values.attr_kind(attr_def),
        values.decode(attr_def, attr_def.default_value) if has_default else None,
        tuple(dict.fromkeys(attr_def.allowed_values.list.s)) if is_limited else (),
        values.allowed_types(attr_def.allowed_values) if is_limited else (),
        attr_def.minimum if attr_def.has_minimum else None,
        attr_def.description,
    )


def _check_references(args: tuple[Arg, ...], attrs: tuple[Attr, ...]) -> None:
    kinds = {attr.name: (attr.kind, attr.is_list) for attr in attrs}
    for arg in args:
        if (arg.dtype is not None) + bool(arg.type_attr) + bool(arg.type_list_attr) != 1:
            raise ValueError(f"'{arg.name}' needs one of type, type_attr and type_list_attr")
        if arg.type_attr and kinds.get(arg.type_attr) != (AttrKind.TYPE, False):
            raise ValueError(f"'{arg.name}' needs an attr '{arg.type_attr}' of type 'type'")
        if arg.type_list_attr and kinds.get(arg.type_list_attr) != (AttrKind.TYPE, True):
            raise ValueError(f"'{arg.name}' needs an attr '{arg.type_list_attr}' of 'list(type)'")
        if arg.number_attr and kinds.get(arg.number_attr) != (AttrKind.INT, False):
            raise ValueError(f"'{arg.name}' needs an attr '{arg.number_attr}' of type 'int'")
