"""What TensorFlow's registries say about an op: the dtypes and attrs to try, and its path."""

import collections
import functools
import itertools

import tensorflow as tf
from tensorflow.core.framework import types_pb2
from tensorflow.python.framework import kernels, op_def_registry

_HANDLES = (tf.resource, tf.variant)
VALUE_DTYPES = [
    dtype
    for dtype in (tf.as_dtype(number) for number in types_pb2.DataType.values() if 0 < number < 100)
    if dtype not in _HANDLES
]
# The other value of these ends the process, or shares one resource between all cases.
_NEVER_VARIED = {"exit_without_error", "use_node_name_sharing"}
_COMMON_ATTRS = {
    ("communication_hint", "string"): "ring",
    ("deterministic", "string"): "true",
    ("metadata", "string"): b"\n\4name",
    ("timeout_seconds", "float"): 600.0,
}
# Stateless ops whose CPU kernel is an AsyncOpKernel, which no registry says.
_ASYNC = {
    "Batch",
    "Unbatch",
    "UnbatchGrad",
    "CropAndResize",
    "CropAndResizeGradBoxes",
    "CropAndResizeGradImage",
}

op_def = functools.cache(op_def_registry.get)


@functools.cache
def _registrations():
    by_op = collections.defaultdict(lambda: collections.defaultdict(list))
    for kernel in kernels.get_all_registered_kernels().kernel:
        by_op[kernel.op][kernel.device_type].append(kernel)
    return by_op


def _cpu_kernels(name):
    return _registrations()[name]["CPU"] or _registrations()[name]["DEFAULT"]


def ops_with_cpu_kernels():
    return [name for name in list(_registrations()) if _cpu_kernels(name)]


def has_onednn_kernel(name):
    return any(f"_Mkl{kind}{name}" in _registrations() for kind in ["", "Native"])


def allowed_dtypes(attr):
    allowed = attr.allowed_values.list.type
    return [d for d in VALUE_DTYPES if not allowed or d.as_datatype_enum in allowed]


def _is_index(attr):
    return all(dtype.is_integer for dtype in allowed_dtypes(attr))


def main_type_attr(op):
    """The name of the attr that gives the dtype of the op's data, if there is one."""
    attrs = sorted((attr for attr in op.attr if attr.type == "type"), key=_is_index)
    return attrs[0].name if attrs else None


def type_bindings(op):
    """The dtypes of each CPU kernel, by attr; float32 comes first.

    Where a kernel takes any dtype for its data, each one that the OpDef allows is listed.
    """
    attrs = {attr.name: allowed_dtypes(attr) for attr in op.attr if attr.type == "type"}
    main = main_type_attr(op)
    found = {}
    for kernel in _cpu_kernels(op.name):
        choices = {main: attrs[main]} if main else {}
        for constraint in kernel.constraint:
            if constraint.name in attrs:
                taken = constraint.allowed_values.list.type
                choices[constraint.name] = [
                    dtype for dtype in attrs[constraint.name] if dtype.as_datatype_enum in taken
                ]
        names = sorted(choices)
        for dtypes in itertools.product(*map(choices.get, names)):
            binding = dict(zip(names, dtypes, strict=True))
            found[tuple(binding[n].as_datatype_enum for n in [main, *names] if n)] = binding
    return [found[key] for key in sorted(found)]


def unbound_dtype(attr, data_dtype, random):
    """A dtype for an attr that the kernel leaves open."""
    allowed = allowed_dtypes(attr)
    if _is_index(attr) and tf.int32 in allowed and tf.int64 in allowed:
        return (tf.int32, tf.int64)[random.integers(2)]
    if attr.HasField("default_value"):
        return tf.as_dtype(attr.default_value.type)
    return data_dtype if data_dtype in allowed else allowed[0]


def choices(attr):
    """The values of a bool or an enum, with the default first. Empty for other attrs."""
    if attr.type == "bool":
        return [attr.default_value.b, not attr.default_value.b]
    if attr.type == "string":
        return sorted(attr.allowed_values.list.s, key=lambda value: value != attr.default_value.s)
    return []


def attr_variations(op):
    """Every other value of each bool and enum, and one of each common attr, one at a time."""
    varied = [attr for attr in op.attr if attr.name not in _NEVER_VARIED]
    variations = [{attr.name: value} for attr in varied for value in choices(attr)[1:]]
    common = [(attr.name, _COMMON_ATTRS.get((attr.name, attr.type))) for attr in varied]
    return variations + [{name: value} for name, value in common if value]


def creates_unnamed_resource(op, attrs):
    return (
        any(attr.name == "shared_name" for attr in op.attr)
        and not attrs.get("shared_name")
        and [arg.type for arg in op.output_arg[:1]] == [types_pb2.DT_RESOURCE]
    )


def creates_private_resource(op, attrs):
    """Whether Swift runs the op's kernel itself, on either path, so as to own what it creates."""
    return creates_unnamed_resource(op, attrs) and op.name != "VarHandleOp"


def predicted_path(op, attrs, dtypes):
    """Where Swift should run a call that has tensors of `dtypes`, unless oneDNN rewrites it."""
    if creates_private_resource(op, attrs):
        return "direct"
    needs_runtime = (
        op.is_stateful
        or op.name in _ASYNC
        or any("func" in attr.type for attr in op.attr)
        or any(dtype in _HANDLES for dtype in dtypes)
    )
    return "eager" if needs_runtime else "direct"
