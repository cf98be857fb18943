"""Usage: tensorflow_worker.py MODEL; the cases in TensorFlow's Python API."""

import math
import sys
from functools import partial
from typing import Any

import tensorflow as tf

from benchmarks.calls.python.serve import Case, serve


def floats(*shape: int) -> tf.Tensor:
    return tf.constant([(i * 7 % 13 + 1) / 8 for i in range(math.prod(shape))], shape=shape)


def _op(name: str, /, **arguments: Any) -> tuple[str, Case]:
    return name, partial(getattr(tf.raw_ops, name), **arguments)


def _ops() -> dict[str, Case]:
    c, int64 = tf.constant, partial(tf.constant, dtype=tf.int64)
    vector, matrix, image = floats(16), floats(4, 4), floats(1, 6, 6, 2)
    words = c(["the quick", "Brown", "fox jumps over", ""])
    mask = c([True, False, False, True])
    same = {"strides": [1, 1, 1, 1], "padding": "SAME"}
    pool = {"ksize": [1, 2, 2, 1], "strides": [1, 2, 2, 1], "padding": "VALID"}
    common = [
        _op("AddV2", x=c(1.5), y=c(2.5)),
        _op("Mul", x=vector, y=floats(16)),
        _op("Sub", x=matrix, y=c([1.0, 0, 0, 0])),
        _op("RealDiv", x=vector, y=c(3.0)),
        _op("Exp", x=vector),
        _op("Tanh", x=vector),
        _op("Sigmoid", x=vector),
        _op("Relu", features=vector),
        _op("Softmax", logits=floats(2, 8)),
        _op("MatMul", a=matrix, b=floats(4, 4), transpose_b=True),
        _op("BiasAdd", value=matrix, bias=floats(4)),
        _op("Conv2D", input=image, filter=floats(3, 3, 2, 2), **same),
        _op("MaxPool", input=image, **pool),
        _op("Sum", input=matrix, axis=c(1), keep_dims=True),
        _op("Mean", input=matrix, axis=c([0, 1])),
        _op("ArgMax", input=matrix, dimension=c(1)),
        _op("Cast", x=vector, DstT=tf.int32),
        _op("Less", x=vector, y=c(1.0)),
        _op("SelectV2", condition=mask, t=floats(4), e=c(0.0)),
        _op("Reshape", tensor=matrix, shape=c([2, 8])),
        _op("Transpose", x=matrix, perm=c([1, 0])),
        _op("ExpandDims", input=vector, axis=c(0)),
        _op("Shape", input=image),
        _op("Fill", dims=c([4, 4]), value=c(2.0)),
        _op("ConcatV2", values=[matrix, floats(4, 2)], axis=c(1)),
        _op("Pack", values=[floats(4), floats(4), floats(4)], axis=1),
        _op("AddN", inputs=[vector, floats(16), floats(16)]),
        _op("Split", axis=c(1), value=matrix, num_split=2),
        _op("Unpack", value=matrix, num=4),
        _op(
            "StridedSlice",
            input=matrix,
            begin=c([1, 0]),
            end=c([3, 0]),
            strides=c([1, 2]),
            end_mask=2,
        ),
        _op("GatherV2", params=matrix, indices=c([3, 0, 2]), axis=c(0)),
        _op("OneHot", indices=c([3, 0, 2]), depth=c(4), on_value=c(1.0), off_value=c(0.0)),
        _op("TopKV2", input=floats(12), k=c(3)),
        _op("Unique", x=c([4, 1, 4, 2, 1, 7, 7, 4])),
        _op("Pad", input=matrix, paddings=c([[1, 1], [0, 2]])),
        _op("StringJoin", inputs=[words, words], separator="-"),
        _op("StringToHashBucketFast", input=words, num_buckets=1000),
        _op("AsString", input=c([1, 20, 300, 4000])),
        _op("StringSplitV2", input=words, sep=c(" ")),
    ]
    block, picture = floats(8, 32), floats(1, 12, 12, 3)
    held_out = [
        _op("Maximum", x=floats(256), y=c(1.0)),
        _op("Sqrt", x=floats(1000)),
        _op("Log", x=floats(3, 5, 7)),
        _op("Square", x=c([1.0, 2, 3, 4, 5], tf.float64)),
        _op("FloorMod", x=int64([17, -4, 99]), y=int64(7)),
        _op("LogicalAnd", x=mask, y=c(True)),
        _op("Equal", x=words, y=c("Brown")),
        _op("Softplus", features=floats(64)),
        _op("LeakyRelu", features=block, alpha=0.1),
        _op("LogSoftmax", logits=block),
        _op("BatchMatMulV2", x=floats(2, 8, 8), y=floats(2, 8, 8), adj_y=True),
        _op("DepthwiseConv2dNative", input=picture, filter=floats(3, 3, 3, 1), **same),
        _op("AvgPool", value=picture, **pool),
        _op("Max", input=block, axis=c(0)),
        _op("Cumsum", x=floats(50), axis=c(0), exclusive=True),
        _op("Tile", input=floats(2, 3), multiples=c([3, 2])),
        _op("Slice", input=block, begin=c([2, 4]), size=c([4, 8])),
        _op("Squeeze", input=floats(1, 9, 1), axis=[2]),
        _op("Range", start=c(0), limit=c(100), delta=c(3)),
        _op("ReverseV2", tensor=block, axis=c([1])),
        _op("SplitV", value=block, size_splits=c([8, 20, 4]), axis=c(1), num_split=3),
        _op("GatherNd", params=block, indices=c([[0, 1], [7, 30]])),
        _op("Where", condition=mask),
        _op("ClipByValue", t=block, clip_value_min=c(0.5), clip_value_max=c(1.0)),
        _op("SparseSoftmaxCrossEntropyWithLogits", features=floats(3, 10), labels=c([9, 0, 4])),
        _op("ResizeBilinear", images=picture, size=c([8, 8]), half_pixel_centers=True),
        _op("StringLength", input=words, unit="UTF8_CHAR"),
        _op("StringLower", input=words),
        _op("StringToNumber", string_tensor=c(["1.5", "-20", "3e2"])),
        _op("Einsum", inputs=[floats(3, 5), floats(5, 6)], equation="ij,jk->ik"),
    ]
    return dict(common + held_out)


def _dataset_loop(batch_size: int) -> Case:
    doubled = tf.data.Dataset.range(1000).map(lambda x: x + x)
    dataset = doubled.filter(lambda x: x < 1500).batch(batch_size)
    return lambda: list(dataset)


def _scalars(outputs: Any) -> list[float]:
    values = [
        x for tensor in tf.nest.flatten(outputs) for x in tf.reshape(tensor, [-1]).numpy().tolist()
    ]
    return [sum(value) if isinstance(value, bytes) else value for value in values]


def main() -> None:
    model = tf.saved_model.load(sys.argv[1])
    signature = model.signatures["serving_default"]
    cases = _ops()
    cases |= {f"SavedModel/{size}": partial(signature, x=floats(size, 784)) for size in (1, 256)}
    cases |= {f"Dataset/{size}": _dataset_loop(size) for size in (1, 64)}
    serve(cases, _scalars)


if __name__ == "__main__":
    main()
