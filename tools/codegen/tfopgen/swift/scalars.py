"""Swift's type for each dtype, and the protocols that constrain ops to sets of them."""

import functools
from collections.abc import Iterable

from tfopgen.model import DType
from tfopgen.naming import lower_camel

_SPECIAL_NAMES = {
    DType.HALF: "Float16",
    DType.BFLOAT16: "BFloat16",
    DType.RESOURCE: "TensorFlowResource",
    DType.VARIANT: "TensorFlowVariant",
}
_ALIASES = {
    DType.STRING: "StringTensor",
    DType.RESOURCE: "ResourceHandle",
    DType.VARIANT: "VariantHandle",
}

DTypeSet = frozenset[DType]

_FLOATING_POINT = frozenset({DType.HALF, DType.BFLOAT16, DType.FLOAT, DType.DOUBLE})
_SIGNED = frozenset({DType.INT8, DType.INT16, DType.INT32, DType.INT64})
_UNSIGNED = frozenset({DType.UINT8, DType.UINT16, DType.UINT32, DType.UINT64})
_COMPLEX = frozenset({DType.COMPLEX64, DType.COMPLEX128})
_QUANTIZED = frozenset({DType.QINT8, DType.QUINT8, DType.QINT16, DType.QUINT16, DType.QINT32})

# Words for the names of protocols, tried in this order.
_WORDS = {
    "FloatingPoint": _FLOATING_POINT,
    "Integer": _SIGNED | _UNSIGNED,
    "SignedInteger": _SIGNED,
    "UnsignedInteger": _UNSIGNED,
    "Complex": _COMPLEX,
    "Quantized": _QUANTIZED,
}

# The protocols for users' generic code, each with its members and what else it refines.
_FAMILIES = {
    "TensorFlowNumeric": (
        _FLOATING_POINT | _SIGNED | _UNSIGNED,
        ["TensorFlowBitwiseScalar", "Numeric", "Comparable"],
    ),
    "TensorFlowFloatingPoint": (_FLOATING_POINT, ["TensorFlowNumeric", "BinaryFloatingPoint"]),
    "TensorFlowFullPrecision": (
        frozenset({DType.FLOAT, DType.DOUBLE}),
        ["TensorFlowFloatingPoint"],
    ),
    "TensorFlowInteger": (_SIGNED | _UNSIGNED, ["TensorFlowNumeric", "FixedWidthInteger"]),
    "TensorFlowIndex": (
        frozenset({DType.INT32, DType.INT64}),
        ["TensorFlowInteger", "SignedInteger"],
    ),
    "TensorFlowComplex": (_COMPLEX, ["TensorFlowComplexScalar"]),
}


@functools.cache
def scalar_type(dtype: DType) -> str:
    if dtype in _SPECIAL_NAMES:
        return _SPECIAL_NAMES[dtype]
    if "INT" in dtype.name:
        return dtype.name.replace("INT", "Int")
    family, _, encoding = dtype.name.partition("_")
    return family.capitalize() + encoding


@functools.cache
def tensor_type(dtype: DType) -> str:
    return _ALIASES.get(dtype) or f"Tensor<{scalar_type(dtype)}>"


def data_type_case(dtype: DType) -> str:
    return "." + lower_camel(dtype.name.lower())


@functools.cache
def constraint(allowed: tuple[DType, ...]) -> str:
    """The protocol to which just the `allowed` dtypes conform; compiler errors show its name."""
    return _protocol_name(frozenset(allowed)) if allowed else "TensorFlowElement"


@functools.cache
def _protocol_name(members: DTypeSet) -> str:
    words, rest = [], members
    for word, group in _WORDS.items():
        if group <= rest:
            words.append(word)
            rest -= group
    words += [scalar_type(dtype).removeprefix("TensorFlow") for dtype in sorted(rest)]
    return "Or".join(words) + "Scalar"


def render_protocols(constraints: Iterable[tuple[DType, ...]]) -> str:
    """A family refines the protocol of each set that holds it, so generic code can call its ops."""
    sets = sorted({frozenset(allowed) for allowed in constraints if allowed}, key=_protocol_name)
    parts = [
        _declaration(_protocol_name(members), members, [_base_protocol(members)])
        for members in sets
    ]
    for name, (members, refined) in _FAMILIES.items():
        inherited = [_FAMILIES[parent][0] for parent in refined if parent in _FAMILIES]
        supersets = [s for s in sets if s >= members and not any(s >= i for i in inherited)]
        parts.append(_declaration(name, members, [*refined, *map(_protocol_name, supersets)]))
    for dtype in DType:
        names = [_protocol_name(members) for members in sets if dtype in members]
        names += [name for name, (members, _) in _FAMILIES.items() if dtype in members]
        if names:
            parts.append(f"extension {scalar_type(dtype)}:{_lines(names)}{{}}\n")
    return "\n".join(parts)


def _base_protocol(members: DTypeSet) -> str:
    if members & {DType.RESOURCE, DType.VARIANT}:
        return "TensorFlowElement"
    return "TensorFlowScalar" if DType.STRING in members else "TensorFlowBitwiseScalar"


def _declaration(name: str, members: DTypeSet, refined: list[str]) -> str:
    listed = ", ".join(f"`{scalar_type(dtype)}`" for dtype in sorted(members))
    return f"/// One of {listed}.\npublic protocol {name}:{_lines(refined)}{{}}\n"


def _lines(protocols: list[str]) -> str:
    return f" {protocols[0]} " if len(protocols) == 1 else "\n  " + ",\n  ".join(protocols) + "\n"
