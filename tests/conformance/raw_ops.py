"""Calls `tf.raw_ops` with the names that the OpDef uses."""

import functools
import inspect
import itertools

import tensorflow as tf

from tests.conformance import kernels

_OVERWRITTEN_INPUTS = dict.fromkeys(
    ["InplaceAdd", "InplaceSub", "InplaceUpdate"], "x"
) | dict.fromkeys(["SdcaOptimizer", "SdcaOptimizerV2"], "example_state_data")
_resource_numbers = itertools.count()


def inferred_attrs(op):
    return {n for arg in op.input_arg for n in (arg.type_attr, arg.number_attr, arg.type_list_attr)}


@functools.cache
def _keywords(name):
    """Python renames some arguments, and keeps their order."""
    op = kernels.op_def(name)
    attrs = [attr for attr in op.attr if attr.name not in inferred_attrs(op)]
    attrs.sort(key=lambda attr: attr.HasField("default_value"))
    names = [part.name for part in [*op.input_arg, *attrs]]
    keywords = list(inspect.signature(getattr(tf.raw_ops, name)).parameters)
    return {n: n if n in keywords else keywords[index] for index, n in enumerate(names)}


def call(op, inputs, attrs):
    """Returns a tensor or a list for each output.

    As in Swift, a resource without a name is new, and no input is written over.
    """
    arguments = inputs | attrs
    if kernels.creates_unnamed_resource(op, attrs) and op.name != "OneShotIterator":
        arguments["shared_name"] = f"unique{next(_resource_numbers)}"
    if name := _OVERWRITTEN_INPUTS.get(op.name):
        arguments[name] = tf.raw_ops.DeepCopy(x=inputs[name])
    keywords = _keywords(op.name)
    run = functools.partial(
        getattr(tf.raw_ops, op.name), **{keywords[n]: v for n, v in arguments.items()}
    )
    if any(attr.type == "tensor" for attr in op.attr):  # Python can set one only in a graph.
        result = tf.function(lambda: run(), autograph=False)()
    else:
        result = run()
    return list(result) if len(op.output_arg) > 1 else [result] * len(op.output_arg)
