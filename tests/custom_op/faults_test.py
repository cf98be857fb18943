"""A faulty kernel or model gives a status, and the next op works."""

import numpy as np
import pytest
import tensorflow as tf
from flatbuffers import flexbuffers
from tensorflow.lite.tools import flatbuffer_utils

from tests.custom_op import runtimes
from tests.custom_op.runtimes import ops

X = np.float32([1, 2, 3])
FAULTS = {
    "fail": ("NOT_FOUND", r"100%s of \[3\]"),
    "throw": ("UNKNOWN", "the kernel threw: late"),
    "throw_int": ("UNKNOWN", "the kernel threw an unknown exception"),
    "throw_in_init": ("UNKNOWN", "the kernel threw: early"),
    "leave_unset": ("INTERNAL", "the kernel did not allocate output 'y'"),
    "read_other_type": ("INVALID_ARGUMENT", "'x' has the dtype float, not double"),
    "read_scalar": ("INVALID_ARGUMENT", r"input 'x' must have rank 0, but its shape is \[3\]"),
    "read_missing_axis": ("INVALID_ARGUMENT", "input 'x' has no axis 1"),
    "allocate_negative": ("INVALID_ARGUMENT", "output 'y' cannot have the shape"),
    "allocate_overflow": ("INVALID_ARGUMENT", "output 'y' cannot have the shape"),
    "allocate_huge": ("RESOURCE_EXHAUSTED", "output 'y' is too large"),
    "allocate_twice": ("INTERNAL", "the kernel allocated output 'y' twice"),
    "require_matrix": ("INVALID_ARGUMENT", "input 'x' must have rank 2"),
    "throw_in_inference": ("UNKNOWN", "the kernel threw: no shape"),
}


@pytest.fixture(scope="module")
def model():
    return runtimes.convert(lambda x: ops.misbehave(x, how="well"), X)


def edited(model, edit):
    """The model after `edit(subgraph, node)`."""
    parsed = flatbuffer_utils.convert_bytearray_to_object(model)
    edit(parsed.subgraphs[0], parsed.subgraphs[0].operators[0])
    return bytes(flatbuffer_utils.convert_object_to_bytearray(parsed))


def with_attrs(model, attrs):
    buffer = attrs if isinstance(attrs, bytes) else flexbuffers.Dumps(attrs)
    return edited(model, lambda _, node: setattr(node, "customOptions", list(buffer)))


@pytest.mark.parametrize("how", FAULTS)
def test_in_tensorflow(how):
    code, message = FAULTS[how]
    with pytest.raises(tf.errors.OpError, match=message) as raised:
        ops.misbehave(X, how=how)
    assert raised.value.error_code == getattr(tf.errors, code)
    assert ops.misbehave(X, how="well") == 3


@pytest.mark.parametrize("load", [runtimes.with_litert, runtimes.with_static_registration])
@pytest.mark.parametrize("how", FAULTS)
def test_in_tflite(model, load, how):
    with pytest.raises(RuntimeError, match="Misbehave: {}: {}".format(*FAULTS[how])):
        runtimes.run_model(load(with_attrs(model, {"how": how})), X)
    assert runtimes.run_model(load(model), X) == [3]


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ("require_matrix", "must have rank 2"),
        ("infer_invalid_shape", r"cannot have the shape \[-2\]"),
        ("throw_in_inference", "no shape"),
    ],
)
def test_while_tracing(how, message):
    with pytest.raises((ValueError, tf.errors.UnknownError), match=message):
        runtimes.trace(lambda x: ops.misbehave(x, how=how), tf.TensorSpec([3]))


def test_a_wrong_dtype_in_tensorflow():
    with pytest.raises(tf.errors.InvalidArgumentError, match="expected to be a float"):
        ops.misbehave(tf.constant([1]), how="well")


@pytest.mark.parametrize(
    ("attrs", "message"),
    [
        (b"\xff" * 16, "DATA_LOSS: the node's attr buffer is corrupt"),
        (b"\x01", "DATA_LOSS"),
        ([1, 2], "DATA_LOSS"),
        (b"", "attr 'how' is missing"),
        ({"how": 3}, "attr 'how' must be of type string"),
        ({"how": "well", "why": 1}, "the attr 'why', which this version of the op lacks"),
        (
            {"how": "infer_other_shape"},
            r"inferred the shape \[7\] for output 'y', but allocated \[\]",
        ),
    ],
)
def test_bad_attrs_in_tflite(model, attrs, message):
    with pytest.raises(RuntimeError, match=message):
        runtimes.run_model(runtimes.with_litert(with_attrs(model, attrs)), X)


@pytest.mark.parametrize("load", [runtimes.with_litert, runtimes.with_static_registration])
@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (
            lambda graph, node: setattr(graph.tensors[node.inputs[0]], "type", 2),
            "'x' has the dtype int32, not float",
        ),
        (
            lambda graph, node: setattr(graph.tensors[node.outputs[0]], "type", 5),
            "'y' has the dtype string, not float",
        ),
        (lambda _, node: setattr(node, "inputs", [0, 0]), "the node has 2 inputs"),
        (lambda _, node: setattr(node, "inputs", [-1]), "'x' has no tensor"),
    ],
)
def test_bad_tensors_in_tflite(model, load, edit, message):
    with pytest.raises(RuntimeError, match=message):
        load(edited(model, edit)).allocate_tensors()


def test_a_corrupt_string_constant_in_tflite():
    model = runtimes.convert(lambda n: ops.stack_copies([b"some", b"words"], n), np.int32(1))
    end_offset = model.index(b"somewords") - 4
    corrupt = model[:end_offset] + b"\xff\xff\xff\x7f" + model[end_offset + 4 :]
    with pytest.raises(RuntimeError, match="input 'x' is unset, or its data does not fit"):
        runtimes.run_model(runtimes.with_litert(corrupt), np.int32(1))
