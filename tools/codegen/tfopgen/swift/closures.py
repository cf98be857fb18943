"""How ops call their function attrs, which no OpDef says."""

from typing import NamedTuple

from tfopgen.model import Arg, Attr, AttrKind, Op

# These pass their list input to a function and give its results.
_CALLS = frozenset(
    {
        "If",
        "StatelessIf",
        "Case",
        "StatelessCase",
        "PartitionedCall",
        "StatefulPartitionedCall",
        "RemoteCall",
    }
)
# These pass their list input to `body` again and again. `For` puts its counter in front.
_LOOPS = frozenset({"While", "StatelessWhile", "For"})
# The names of inputs whose tensors an op appends to a function's arguments; {} is the attr.
_CAPTURE_INPUTS = (
    "{}_other_arguments",
    "{}_other_args",
    "other_arguments",
    "captured_inputs",
    "captured_tensors",
)


class Closure(NamedTuple):
    arguments: Arg | None  # The input that the closure is called with, if it is exactly one.
    results: Arg | None  # The output that its results become.
    captures: Arg | None  # The input that can carry what it captures.
    is_loop_body: bool


def closure_for(op: Op, attr: Attr) -> Closure | None:
    """None if the attr is no function, or takes `TensorFunction` values.

    Swift could not infer a closure's types from a default, or from an empty array.
    """
    if attr.kind is not AttrKind.FUNC:
        return None
    lists = {arg.name: arg for arg in op.inputs if arg.type_list_attr}
    if op.name in _CALLS or op.name in _LOOPS:
        (state,) = lists.values()
        is_loop_body = attr.name == "body"
        results = op.outputs[0] if is_loop_body or op.name in _CALLS else None
        return Closure(None if op.name == "For" else state, results, state, is_loop_body)
    if attr.is_list or attr.call_default is not None:
        return None
    names = [name.format(attr.name) for name in _CAPTURE_INPUTS]
    return Closure(None, None, next((lists[n] for n in names if n in lists), None), False)
