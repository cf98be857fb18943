"""The op model: what each op means, frozen and free of any target language.

The records are named tuples because a run builds tens of thousands of them.
"""

import enum
from typing import NamedTuple


class DType(enum.IntEnum):
    """TensorFlow's `DataType`, without the `DT_` prefix and the reference types."""

    INVALID = 0
    FLOAT = 1
    DOUBLE = 2
    INT32 = 3
    UINT8 = 4
    INT16 = 5
    INT8 = 6
    STRING = 7
    COMPLEX64 = 8
    INT64 = 9
    BOOL = 10
    QINT8 = 11
    QUINT8 = 12
    QINT32 = 13
    BFLOAT16 = 14
    QINT16 = 15
    QUINT16 = 16
    UINT16 = 17
    COMPLEX128 = 18
    HALF = 19
    RESOURCE = 20
    VARIANT = 21
    UINT32 = 22
    UINT64 = 23
    FLOAT8_E5M2 = 24
    FLOAT8_E4M3FN = 25
    FLOAT8_E4M3FNUZ = 26
    FLOAT8_E4M3B11FNUZ = 27
    FLOAT8_E5M2FNUZ = 28
    INT4 = 29
    UINT4 = 30
    INT2 = 31
    UINT2 = 32
    FLOAT4_E2M1FN = 33


class AttrKind(enum.StrEnum):
    """What an attr holds, or each element of a list attr."""

    STRING = "string"
    INT = "int"
    FLOAT = "float"
    BOOL = "bool"
    TYPE = "type"
    SHAPE = "shape"
    TENSOR = "tensor"
    FUNC = "func"


class AttrRole(enum.Enum):
    """Where an attr's value comes from when the op is called."""

    EXPLICIT = enum.auto()  # The caller gives it. It may also count a list of outputs.
    INPUT_TYPE = enum.auto()  # The dtype, or dtypes, of an input.
    INPUT_COUNT = enum.auto()  # The length of a list of inputs.
    OUTPUT_TYPE = enum.auto()  # The dtype, or dtypes, of outputs alone.


class Visibility(enum.Enum):
    VISIBLE = enum.auto()
    HIDDEN = enum.auto()
    SKIP = enum.auto()


class Shape(NamedTuple):
    dimensions: tuple[int, ...] | None  # None for an unknown rank; -1 for an unknown size.


class Encoded(NamedTuple):
    """A tensor or function value, or a list of them, which only TensorFlow decodes."""

    attr_value: bytes  # A serialized `AttrValue`.


Scalar = bytes | int | float | bool | DType | Shape
Value = Scalar | tuple[Scalar, ...] | Encoded


class Attr(NamedTuple):
    name: str
    api_name: str  # `name`, unless an override renames it.
    kind: AttrKind
    is_list: bool
    role: AttrRole
    default: Value | None  # What TensorFlow assumes for a node that lacks the attr.
    call_default: Value | None  # `default`, unless an override replaces it.
    allowed_strings: tuple[bytes, ...]  # Empty if any string is allowed.
    allowed_types: tuple[DType, ...]  # Sorted; empty if any dtype is allowed.
    minimum: int | None  # Of an int, or of a list's length.
    doc: str


class Arg(NamedTuple):
    """An input or output. Exactly one of `dtype`, `type_attr` and `type_list_attr` is set."""

    name: str
    api_name: str  # `name`, unless an override renames it.
    dtype: DType | None
    type_attr: str
    type_list_attr: str  # Set for a list of tensors whose dtypes may differ.
    number_attr: str  # Set for a list of tensors of one dtype.
    is_ref: bool
    doc: str

    @property
    def length_attr(self) -> str:
        """The attr that says how many tensors a list holds; empty for a single tensor."""
        return self.number_attr or self.type_list_attr


class Endpoint(NamedTuple):
    """A name under which callers find an op."""

    namespace: tuple[str, ...]
    name: str
    is_deprecated: bool


class Op(NamedTuple):
    name: str
    inputs: tuple[Arg, ...]  # In TensorFlow's order.
    call_order: tuple[Arg, ...]  # The inputs in the order in which callers give them.
    outputs: tuple[Arg, ...]
    attrs: tuple[Attr, ...]
    is_stateful: bool
    summary: str
    description: str
    deprecation: str  # The reason; empty if the op is current.
    visibility: Visibility
    endpoints: tuple[Endpoint, ...]

    @property
    def is_internal(self) -> bool:
        return self.name.startswith("_")

    @property
    def has_ref_arguments(self) -> bool:
        return any(arg.is_ref for arg in self.inputs + self.outputs)


class Release(NamedTuple):
    version: str
    git_version: str


class Catalog(NamedTuple):
    """All that an emitter gets.

    Docs may hold lone surrogates, which stand for bytes that are not UTF-8.
    """

    release: Release
    ops: tuple[Op, ...]  # The selection, sorted by name.
    registered_names: frozenset[str]  # Every op, so that no name depends on the selection.
    unknown_ops: tuple[str, ...]  # Named by api_def files and absent from this release.
    unknown_arguments: tuple[str, ...]  # Likewise, as `Op.argument`.
