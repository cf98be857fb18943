"""Decodes what an `AttrDef` says: its kind, its constraints and its values."""

from tfopgen.inputs.schema import Message
from tfopgen.model import AttrKind, DType, Encoded, Scalar, Shape, Value

_KINDS = {
    spelling: (kind, spelling != kind)
    for kind in AttrKind
    for spelling in (kind.value, f"list({kind.value})")
}
_FIELDS = {AttrKind.STRING: "s", AttrKind.INT: "i", AttrKind.FLOAT: "f", AttrKind.BOOL: "b"}
_DTYPES = {dtype.value: dtype for dtype in DType}


def attr_kind(attr_def: Message) -> tuple[AttrKind, bool]:
    """The attr's kind and whether it is a list. Raises `ValueError` for an unknown kind."""
    if attr_def.type not in _KINDS:
        raise ValueError(f"attr '{attr_def.name}' has the unknown type '{attr_def.type}'")
    return _KINDS[attr_def.type]


def dtype(number: int) -> DType:
    if number not in _DTYPES:
        raise ValueError(f"the dtype numbered {number} is not supported")
    return _DTYPES[number]


def allowed_types(allowed: Message) -> tuple[DType, ...]:
    """Leaves out dtypes newer than this generator, so that such releases still work."""
    return tuple([_DTYPES[number] for number in sorted(_DTYPES.keys() & allowed.list.type)])


def decode(attr_def: Message, attr_value: Message) -> Value:
    """Raises `ValueError` if `attr_value` is not of the attr's kind."""
    kind, is_list = attr_kind(attr_def)
    field = _FIELDS.get(kind, kind.value)
    held = attr_value.WhichOneof("value")
    if is_list:
        fits = held in ("list", None) and all(
            descriptor.name == field for descriptor, _ in attr_value.list.ListFields()
        )
    else:
        fits = held == field
    if not fits:
        example = f"list {{ {field}: ... }}" if is_list else f"{field}: ..."
        raise ValueError(f"attr '{attr_def.name}' is a {attr_def.type}, so it takes `{example}`")
    if kind in (AttrKind.TENSOR, AttrKind.FUNC):
        return Encoded(attr_value.SerializeToString())
    if is_list:
        return tuple([_scalar(kind, item) for item in getattr(attr_value.list, field)])
    return _scalar(kind, getattr(attr_value, field))


def check_constraints(attr_def: Message, attr_value: Message) -> None:
    """Raises `ValueError` if a value of the right kind is one that the op refuses."""
    kind, is_list = attr_kind(attr_def)
    field = _FIELDS.get(kind, kind.value)
    items = getattr(attr_value.list, field) if is_list else [getattr(attr_value, field)]
    allowed = getattr(attr_def.allowed_values.list, field)
    if allowed and any(item not in allowed for item in items):
        names = [dtype(a).name if kind is AttrKind.TYPE else repr(a)[1:] for a in allowed]
        raise ValueError(f"attr '{attr_def.name}' allows only {', '.join(names)}")
    if attr_def.has_minimum and (len(items) if is_list else items[0]) < attr_def.minimum:
        measure = "length" if is_list else "value"
        raise ValueError(f"attr '{attr_def.name}' has a minimum {measure} of {attr_def.minimum}")


def _scalar(kind: AttrKind, item: Message) -> Scalar:
    if kind is AttrKind.TYPE:
        return dtype(item)
    if kind is AttrKind.SHAPE:
        return Shape(None if item.unknown_rank else tuple(dim.size for dim in item.dim))
    scalar: Scalar = item
    return scalar
