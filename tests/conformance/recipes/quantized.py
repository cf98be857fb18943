"""Quantized arithmetic, and the ops that lead into and out of it."""

import numpy as np
import tensorflow as tf

from tests.conformance.vocabulary import dtype, pos, wide, x

_RANGE = (-1.0, 3.0)
_POOL = {"ksize": [1, 2, 2, 1], "strides": [1, 2, 2, 1]}
_SCALE = (0.5, 1)  # With a zero point.


def _limits(*operands, of=tf.qint8):
    """The `*quantization_min_val` and `*quantization_max_val` attrs."""
    limits = np.iinfo(of.name.removeprefix("q"))
    bounds = {"min": limits.min, "max": limits.max}
    return {f"{o}quantization_{end}_val": value for o in operands for end, value in bounds.items()}


def _product_limits():
    return _limits("lhs_", "rhs_") | _limits("output_", of=tf.qint32)


def _uniform_convolution(op):
    sources = (x(1, 2, 4, 4), x(2, 2, 2, 2), *_SCALE * 3)
    op(*sources, padding="VALID", **_product_limits())
    window = {"window_strides": [1, 2], "lhs_dilation": [2, 1], "rhs_dilation": [1, 2]}
    op(*sources, padding="EXPLICIT", explicit_padding=[1, 0, 0, 1], **window, **_product_limits())


RECIPES = {
    "QuantizeV2": lambda op: [
        op(x(2, 3), *_RANGE),
        op(x(2, 3), [-1, -2], [1, 2], axis=0, mode="SCALED", ensure_minimum_range=0.5),
    ],
    "Dequantize": lambda op: [op(wide(2, 3), *_RANGE), op(wide(2, 3), [-1, -2], [1, 2], axis=0)],
    "QuantizeAndDequantizeV2 QuantizeAndDequantizeV4": lambda op: [
        op(x(6), *_RANGE),
        op(x(2, 3), [-1, -2], [1, 2], num_bits=3, axis=0),
    ],
    "QuantizeAndDequantizeV3": lambda op: [
        op(x(6), *_RANGE, 4),
        op(x(2, 3), [-1, -2], [1, 2], 4, axis=0),
    ],
    "QuantizeAndDequantizeV4Grad": lambda op: [
        op(x(6), x(6), *_RANGE),
        op(x(2, 3), x(2, 3), [-1, -2], [1, 2], axis=0),
    ],
    "FakeQuantWithMinMaxArgs": lambda op: [op(x(6)), op(x(6), min=-1.0, max=1.5, num_bits=3)],
    "FakeQuantWithMinMaxArgsGradient": lambda op: [
        op(x(6), x(6)),
        op(x(6), x(6), min=-1.0, max=1.5, num_bits=3),
    ],
    "FakeQuantWithMinMaxVars": lambda op: [op(x(6), *_RANGE), op(x(6), *_RANGE, num_bits=3)],
    "FakeQuantWithMinMaxVarsGradient": lambda op: [
        op(x(6), x(6), *_RANGE),
        op(x(6), x(6), *_RANGE, num_bits=3),
    ],
    "FakeQuantWithMinMaxVarsPerChannel": lambda op: [
        op(x(3, 2), [-1, -2], [1, 2]),
        op(x(3, 2), [-1, -2], [1, 2], num_bits=3),
    ],
    "FakeQuantWithMinMaxVarsPerChannelGradient": lambda op: [
        op(x(3, 2), x(3, 2), [-1, -2], [1, 2]),
        op(x(3, 2), x(3, 2), [-1, -2], [1, 2], num_bits=3),
    ],
    "QuantizeDownAndShrinkRange RequantizationRange QuantizedRelu QuantizedRelu6": lambda op: op(
        wide(6), *_RANGE
    ),
    "Requantize": lambda op: op(wide(6), *_RANGE, -1, 1),
    "RequantizePerChannel": lambda op: op(wide(1, 1, 2, 2), [-1, -2], [1, 2], -1, 1),
    "RequantizationRangePerChannel": lambda op: op(
        wide(1, 1, 2, 2), [-1, -2], [1, 2], clip_value_max=6.0
    ),
    "QuantizedAdd QuantizedMul QuantizedBiasAdd": lambda op: op(wide(2, 3), wide(3), *_RANGE * 2),
    "QuantizedMatMul": lambda op: op(wide(3, 3), wide(3, 3), *_RANGE * 2),
    "QuantizedConv2D": lambda op: op(
        wide(1, 4, 4, 2), wide(2, 2, 2, 3), *_RANGE * 2, strides=[1, 1, 1, 1]
    ),
    "QuantizedAvgPool QuantizedMaxPool": lambda op: op(wide(1, 4, 4, 2), *_RANGE, **_POOL),
    "QuantizedConcat": lambda op: op(0, [wide(2), wide(3)], [-1, 0], [1, 2]),
    "QuantizedReshape": lambda op: op(wide(2, 3), [3, 2], *_RANGE),
    "QuantizedResizeBilinear": lambda op: op(wide(1, 2, 3, 1), [4, 4], *_RANGE),
    "QuantizedInstanceNorm": lambda op: [
        op(wide(1, 2, 2, 2), *_RANGE, given_y_min=-1.0, given_y_max=1.0),
        op(wide(1, 2, 2, 2), *_RANGE, variance_epsilon=0.1, min_separation=9.0),
        op(wide(1, 2, 2, 2), *_RANGE),
    ],
    "QuantizedBatchNormWithGlobalNormalization": lambda op: op(
        wide(1, 2, 2, 2), *_RANGE, *(wide(2), 0.5, 2.0) * 4, variance_epsilon=0.001
    ),
    "UniformQuantize": lambda op: [
        op(x(2, 3), *_SCALE, **_limits("", of=dtype("Tout"))),
        op(x(2, 3), pos(2), [0, 1], quantization_axis=0, **_limits("", of=dtype("Tout"))),
    ],
    "UniformDequantize": lambda op: [
        op(x(2, 3), *_SCALE, **_limits("", of=dtype())),
        op(x(2, 3), pos(2), [0, 1], quantization_axis=0, **_limits("", of=dtype())),
    ],
    "UniformRequantize": lambda op: op(x(2, 3), *_SCALE, 0.25, 0, **_limits("input_", "output_")),
    "UniformQuantizedAdd": lambda op: op(
        x(2, 3), x(3), *_SCALE * 3, **_limits("lhs_", "rhs_", "output_", of=tf.qint32)
    ),
    "UniformQuantizedClipByValue": lambda op: op(x(6), -1, 2, *_SCALE, **_limits("", of=tf.qint32)),
    "UniformQuantizedDot": lambda op: op(x(2, 3), x(3, 2), *_SCALE * 3, **_product_limits()),
    "UniformQuantizedDotHybrid": lambda op: op(x(2, 3), x(3, 2), *_SCALE, **_limits("rhs_")),
    "UniformQuantizedConvolution": _uniform_convolution,
    "UniformQuantizedConvolutionHybrid": lambda op: op(
        x(1, 2, 4, 4), x(2, 2, 2, 2), *_SCALE, padding="SAME", **_limits("rhs_")
    ),
}
