"""What a kernel sees and gives, in TensorFlow and in TFLite."""

import numpy as np
import pytest
import tensorflow as tf
from ai_edge_litert import interpreter as litert

from tests.custom_op import runtimes
from tests.custom_op.runtimes import ops, trace

only = tf.load_op_library(f"{runtimes.DIRECTORY}/libtensorflow_only.so")
everywhere = pytest.mark.parametrize("run", runtimes.ALL.values(), ids=runtimes.ALL)

ONE = np.float32(1)
DTYPES = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
DTYPES += ["float", "double", "half", "bfloat16", "bool", "complex64", "complex128", "string"]
DEFAULT_SCALARS = [b'*/ "\\\n\0!', b"1099511627776", b"0.500000", b"true", b"half", b"sum"]
DEFAULT_LISTS = [b"sa", b"s", b"i1", b"i-2", b"f1.500000"]


def dtype_named(name):
    return tf.float32 if name == "float" else tf.as_dtype(name)


@everywhere
def test_attrs(run):
    texts = [b"a\0b", b"", b"\0" * 300 + b"x", b"y" * 70000, b"\xff"]
    given = {"text": b"\0!", "count": -(2**63), "scale": -2.25, "flag": False, "dtype": tf.string}
    given |= {"op": "max", "texts": texts, "counts": [2**62, 0], "scales": [0.25, np.inf]}
    cases = [{}, given, {"texts": [], "counts": [], "scales": []}]
    defaults, changed, empty = run(lambda x: [ops.echo_attrs(x, **case) for case in cases], ONE)
    assert defaults.tolist() == DEFAULT_SCALARS + DEFAULT_LISTS
    assert changed.tolist() == [
        *(b"\0!", b"-9223372036854775808", b"-2.250000", b"false", b"string", b"max"),
        *(b"s" + text for text in texts),
        *(b"i4611686018427387904", b"i0", b"f0.250000", b"finf"),
    ]
    assert empty.tolist() == DEFAULT_SCALARS


@everywhere
def test_type_attrs(run):
    names = [name for name in DTYPES if name != "uint16"]
    echoes = run(lambda x: [ops.echo_attrs(x, dtype=dtype_named(name)) for name in names], ONE)
    assert [lines[4].decode() for lines in echoes] == names


def test_attrs_survive_a_saved_model(tmp_path):
    module = tf.Module()
    module.run = tf.function(
        lambda input0: {"0": ops.echo_attrs(input0), "1": ops.echo_attrs(input0, counts=[])},
        input_signature=[tf.TensorSpec([], tf.float32)],
        autograph=False,
    )
    tf.saved_model.save(module, tmp_path)  # It strips the attrs that have their defaults.
    converter = tf.lite.TFLiteConverter.from_saved_model(str(tmp_path))
    converter.allow_custom_ops = True
    defaults, emptied = runtimes.run_model(runtimes.with_litert(converter.convert()), ONE)
    assert defaults.tolist() == DEFAULT_SCALARS + DEFAULT_LISTS
    assert emptied.tolist() == [*DEFAULT_SCALARS, b"sa", b"s", b"f1.500000"]


@pytest.mark.parametrize("dtype", [tf.uint16, tf.qint8])
def test_a_dtype_that_the_converter_drops_is_no_default(dtype):
    with pytest.raises(RuntimeError, match="attr 'dtype' is missing: the converter drops"):
        runtimes.delegated(lambda x: ops.echo_attrs(x, dtype=dtype), ONE)


@everywhere
def test_a_kernel_is_generic_over_every_dtype(run):
    numbers = np.array([[0, 1, 2], [3, 4, 5]])
    # TFLite's Python package cannot pass bfloat16.
    names = [name for name in DTYPES[:-1] if name != "bfloat16" or run is runtimes.eager]
    inputs = [numbers.astype(dtype_named(name).as_numpy_dtype) for name in names]
    inputs += [np.array([b"", b"a\0b", b"\xff" * 100]), np.zeros([0, 2], np.float32)]
    results = run(lambda n, *xs: [ops.stack_copies(x, n) for x in xs], np.int64(2), *inputs)
    for x, stacked in zip(inputs, results, strict=True):
        assert stacked.shape == (2, *x.shape)
        assert stacked.tolist() == [x.tolist()] * 2


@pytest.mark.parametrize("load", [runtimes.with_litert, runtimes.with_static_registration])
def test_shapes_change_between_runs_and_reach_builtin_ops(load):
    def function(numbers, words, copies):
        twice = ops.stack_copies(ops.stack_copies(numbers, 2), copies)
        return twice, twice * 2.0, tf.reshape(ops.stack_copies(words, copies), [-1])

    def inputs(size, copies):
        words = np.array([b"w" * (size + i) for i in range(size)], np.bytes_)
        return np.arange(size, dtype=np.float32), words, np.int32(copies)

    interpreter = load(runtimes.convert(function, *inputs(1, 1)))
    for size, copies in [(3, 2), (3, 5), (40, 1), (0, 3), (2, 0), (1, 1)]:
        results = runtimes.run_model(interpreter, *inputs(size, copies))
        for result, expected in zip(
            results, runtimes.eager(function, *inputs(size, copies)), strict=True
        ):
            assert (result.shape, result.tolist()) == (expected.shape, expected.tolist())


@everywhere
def test_list_arguments_with_a_repeated_input_and_unused_outputs(run):
    def function(a, b):
        sums, count = ops.running_sums(a, [b, b, a], b)
        return sums[0], sums[2], count

    assert run(function, np.int32(1), np.int32(10)) == [110, 220, 3]


def test_an_op_runs_in_a_loop_body():
    def function(x):
        step = lambda i, total: (i + 1, ops.running_sums(total, [i], 2).sums[0])  # noqa: E731
        return tf.while_loop(lambda i, _: i < x, step, (0, 0))[1]

    assert runtimes.delegated(function, np.int32(3)) == [8]


@pytest.mark.parametrize(
    ("shape", "copies", "expected"),
    [([2, None], 3, [3, 2, None]), ([], 0, [0]), ([2], None, [None, 2]), (None, 3, None)],
)
def test_shape_inference_sees_constants_and_unknowns(shape, copies, expected):
    def function(x, variable):
        return ops.stack_copies(x, variable if copies is None else copies)

    (stacked,) = trace(function, tf.TensorSpec(shape), tf.TensorSpec([], tf.int32)).outputs
    assert stacked.shape == tf.TensorShape(expected)


def test_tflite_infers_shapes_before_it_runs():
    interpreter = runtimes.with_litert(runtimes.convert(lambda x: ops.stack_copies(x, 3), [ONE]))
    interpreter.resize_tensor_input(interpreter.get_input_details()[0]["index"], [5])
    interpreter.allocate_tensors()
    assert interpreter.get_output_details()[0]["shape"].tolist() == [3, 5]


def test_shape_attrs():
    first, rest = only.fill_shapes(shapes=[[], [1, 2]], values=[True, False], N=2)
    assert [x.numpy().tolist() for x in [first, *rest]] == [[True, True], True, [[False, False]]]
    shapes = [tf.TensorShape(None), tf.TensorShape([]), tf.TensorShape([None, 3])]
    traced = trace(lambda: only.fill_shapes(shapes=shapes, values=[], N=3).rest)
    assert [x.shape for x in traced.outputs] == shapes
    with pytest.raises(tf.errors.OutOfRangeError, match="tensor 0 of a list of 0"):
        only.fill_shapes(shapes=[[]], values=[True], N=0)


def test_lists_of_mixed_dtypes():
    results = only.reverse_each([tf.constant([1, 2]), tf.constant(["a", "b"]), tf.constant([0.5])])
    assert [x.numpy().tolist() for x in results] == [[2, 1], [b"b", b"a"], [0.5]]


def test_no_tensor_is_copied():
    addresses = tf.load_op_library(f"{runtimes.DIRECTORY}/libaddresses.so").addresses
    x = tf.ones([1000])
    y = addresses(x)
    assert y.numpy().tolist() == [np.from_dlpack(x).ctypes.data, np.from_dlpack(y).ctypes.data]

    delegates = [litert.load_delegate(f"{runtimes.DIRECTORY}/libaddresses_tflite.so")]
    model = runtimes.convert(addresses, x)
    interpreter = litert.Interpreter(model_content=model, experimental_delegates=delegates)
    interpreter.allocate_tensors()
    interpreter.invoke()
    details = interpreter.get_input_details() + interpreter.get_output_details()
    x, y = (interpreter.tensor(detail["index"])() for detail in details)
    assert y.tolist() == [x.ctypes.data, y.ctypes.data]


def test_a_traced_run_accounts_for_the_output():
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        x = tf.compat.v1.placeholder(tf.float32)
        stacked = ops.stack_copies(x, 100, name="stacked")
        options = tf.compat.v1.RunOptions(trace_level=tf.compat.v1.RunOptions.FULL_TRACE)
        metadata = tf.compat.v1.RunMetadata()
        assert session.run(stacked, {x: 2}, options, metadata).tolist() == [2] * 100
    nodes = {node.node_name: node for node in metadata.step_stats.dev_stats[0].node_stats}
    assert nodes["stacked"].memory[0].total_bytes == 400


def test_the_delegate_is_what_runs_the_ops():
    interpreter = litert.Interpreter(model_content=runtimes.convert(ops.echo_attrs, ONE))
    with pytest.raises(RuntimeError, match="unresolved custom op: EchoAttrs"):
        runtimes.run_model(interpreter, ONE)
