"""Convolutions, pooling, normalization, losses and recurrent cells."""

from tests.conformance.vocabulary import const, may_fail, op_name, opaque, pos, raw, x

# Cubes and equal channels, so that the same shapes serve every data format.
_IMAGE, _FILTER, _ONES = (1, 4, 4, 4), (2, 2, 4, 4), [1, 1, 1, 1]
_VOLUME, _FILTER_3D, _ONES_3D = (1, 3, 3, 3, 3), (2, 2, 2, 3, 3), [1] * 5
_POOL = {"ksize": [1, 2, 2, 1], "strides": [1, 2, 2, 1]}
_POOL_3D = {"ksize": [1, 2, 2, 2, 1], "strides": _ONES_3D}
_EXPLICIT = {"padding": "EXPLICIT", "explicit_paddings": [0, 0, 1, 0, 0, 1, 0, 0]}
_DILATION = {"strides": _ONES, "rates": [1, 2, 1, 1], "padding": "SAME"}
_FRACTIONAL = {"pooling_ratio": [1.0, 1.5, 1.5, 1.0], "deterministic": True, "seed": 3, "seed2": 4}
_SEQUENCE = [0, 2, 4]


def _convolution(*sources):
    """With these attrs, the output is as large as the input."""

    def recipe(op):
        op(*sources, strides=_ONES, padding="SAME")
        op(*sources, strides=_ONES, **_EXPLICIT)
        with may_fail():
            op(*sources, strides=_ONES, padding="SAME", dilations=[1, 2, 2, 1])
        with may_fail():
            op(*sources, strides=_ONES, padding="SAME", data_format="NCHW")

    return recipe


def _pooled():
    """The input and output of a max pool."""
    image = const(x(*_IMAGE))
    return image, raw.MaxPool(image, **_POOL)


def _pooled_3d():
    volume = const(x(*_VOLUME))
    return volume, raw.MaxPool3D(volume, **_POOL_3D)


def _max_pool_grad_with_argmax(op):
    image = const(x(*_IMAGE))
    pooled, argmax = raw.MaxPoolWithArgmax(image, **_POOL)
    op(image, pooled, argmax, **_POOL)


def _batch_norm(op):
    for attrs in [{}, {"epsilon": 0.01, "exponential_avg_factor": 0.5}]:
        opaque(*op(x(*_IMAGE), x(4), x(4), x(4), pos(4), **attrs)[3:])


def _batch_norm_grad(op):
    reserves = [x(4), pos(4)] + [x(4)] * op_name().endswith("V3")
    for attrs in [{}, {"epsilon": 0.01}]:
        op(x(*_IMAGE), x(*_IMAGE), x(4), *reserves, **attrs)


def _lstm_weights():
    return x(5, 12), x(3), x(3), x(3), x(12)


def _lstm_inputs(*time):
    return x(*time, 2, 2), x(2, 3), x(2, 3), *_lstm_weights()


_GRU_INPUTS = x(2, 2), x(2, 3), x(5, 6), x(5, 3), x(6), x(3)
_SDCA = {"l1": 0.1, "l2": 1.0, "num_loss_partitions": 1, "num_inner_iterations": 1}

RECIPES = {
    "Conv": lambda op: [
        op(x(*_IMAGE), x(*_FILTER), strides=_ONES),
        op(x(*_IMAGE), x(*_FILTER), strides=_ONES, dilations=_ONES, **_EXPLICIT),
    ],
    "Conv2D": _convolution(x(*_IMAGE), x(*_FILTER)),
    "Conv2DBackpropInput": _convolution(_IMAGE, x(*_FILTER), x(*_IMAGE)),
    "Conv2DBackpropFilter": _convolution(x(*_IMAGE), _FILTER, x(*_IMAGE)),
    "DepthwiseConv2dNative": _convolution(x(*_IMAGE), x(2, 2, 4, 1)),
    "DepthwiseConv2dNativeBackpropInput": _convolution(_IMAGE, x(2, 2, 4, 1), x(*_IMAGE)),
    "DepthwiseConv2dNativeBackpropFilter": _convolution(x(*_IMAGE), [2, 2, 4, 1], x(*_IMAGE)),
    "Conv3D": lambda op: op(x(*_VOLUME), x(*_FILTER_3D), strides=[1, 2, 1, 1, 1]),
    "Conv3DBackpropInputV2": lambda op: op(_VOLUME, x(*_FILTER_3D), x(*_VOLUME), strides=_ONES_3D),
    "Conv3DBackpropFilterV2": lambda op: op(x(*_VOLUME), _FILTER_3D, x(*_VOLUME), strides=_ONES_3D),
    "FusedPadConv2D": lambda op: op(
        x(*_IMAGE), [[0, 0], [1, 1], [1, 0], [0, 0]], x(*_FILTER), strides=_ONES
    ),
    "FusedResizeAndPadConv2D": lambda op: op(
        x(*_IMAGE), [5, 6], [[0, 0], [1, 1], [1, 0], [0, 0]], x(*_FILTER), strides=_ONES
    ),
    "Dilation2D": lambda op: op(x(*_IMAGE), x(2, 2, 4), **_DILATION),
    "Dilation2DBackpropFilter Dilation2DBackpropInput": lambda op: op(
        x(*_IMAGE), x(2, 2, 4), x(*_IMAGE), **_DILATION
    ),
    "ExtractImagePatches": lambda op: op(
        x(*_IMAGE), ksizes=[1, 2, 2, 1], strides=_ONES, rates=_ONES
    ),
    "ExtractVolumePatches": lambda op: op(x(*_VOLUME), ksizes=[1, 2, 2, 2, 1], strides=_ONES_3D),
    "AvgPool MaxPoolWithArgmax": lambda op: op(x(*_IMAGE), **_POOL),
    "MaxPool": lambda op: [op(x(*_IMAGE), **_POOL), op(x(*_IMAGE), **_POOL, **_EXPLICIT)],
    "MaxPoolV2": lambda op: op(x(*_IMAGE), *_POOL.values()),
    "AvgPool3D MaxPool3D": lambda op: op(x(*_VOLUME), **_POOL_3D),
    "AvgPoolGrad": lambda op: op(_IMAGE, x(1, 2, 2, 4), **_POOL),
    "AvgPool3DGrad": lambda op: op(_VOLUME, x(*_VOLUME), **_POOL_3D),
    "MaxPoolGrad": lambda op: op(*_pooled(), x(1, 2, 2, 4), **_POOL),
    "MaxPoolGradV2": lambda op: op(*_pooled(), x(1, 2, 2, 4), *_POOL.values()),
    "MaxPoolGradGrad": lambda op: op(*_pooled(), x(*_IMAGE), **_POOL),
    "MaxPoolGradGradV2": lambda op: op(*_pooled(), x(*_IMAGE), *_POOL.values()),
    "MaxPool3DGrad MaxPool3DGradGrad": lambda op: op(*_pooled_3d(), x(*_VOLUME), **_POOL_3D),
    "MaxPoolGradWithArgmax": _max_pool_grad_with_argmax,
    "FractionalAvgPool FractionalMaxPool": lambda op: op(x(1, 7, 7, 1), **_FRACTIONAL),
    "FractionalAvgPoolGrad": lambda op: op(_IMAGE, x(1, 2, 2, 4), _SEQUENCE, _SEQUENCE),
    "FractionalMaxPoolGrad": lambda op: op(*_pooled(), x(1, 2, 2, 4), _SEQUENCE, _SEQUENCE),
    "BiasAdd BiasAddV1": lambda op: op(x(*_IMAGE), x(4)),
    "BiasAddGrad": lambda op: op(x(*_IMAGE)),
    "FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3": _batch_norm,
    "FusedBatchNormGrad FusedBatchNormGradV2 FusedBatchNormGradV3": _batch_norm_grad,
    "LRN": lambda op: [
        op(x(*_IMAGE)),
        op(x(*_IMAGE), depth_radius=1, bias=2.0, alpha=0.3, beta=0.7),
    ],
    "LRNGrad": lambda op: [
        op(x(*_IMAGE), x(*_IMAGE), x(*_IMAGE)),
        op(x(*_IMAGE), x(*_IMAGE), x(*_IMAGE), depth_radius=1, bias=2.0, alpha=0.3, beta=0.7),
    ],
    "Softmax LogSoftmax": lambda op: [op(x(2, 5)), op([[0, -90, -100]])],
    "SoftmaxCrossEntropyWithLogits": lambda op: op(x(2, 5), pos(2, 5)),
    "SparseSoftmaxCrossEntropyWithLogits": lambda op: op(x(2, 5), [4, 0]),
    "CTCLoss": lambda op: op(x(5, 2, 4), [[0, 0], [0, 1], [1, 0]], [0, 2, 1], [5, 4]),
    "CTCGreedyDecoder": lambda op: [op(x(5, 2, 4), [5, 4]), op(x(5, 2, 4), [5, 4], blank_index=0)],
    "CTCBeamSearchDecoder": lambda op: op(x(5, 2, 4), [5, 4], beam_width=3, top_paths=2),
    "LSTMBlockCell": lambda op: [
        op(*_lstm_inputs()),
        op(*_lstm_inputs(), forget_bias=0.5, cell_clip=0.2),
    ],
    "LSTMBlockCellGrad": lambda op: op(*_lstm_inputs(), *[x(2, 3)] * 8),
    "BlockLSTM BlockLSTMV2": lambda op: [
        op(4, *_lstm_inputs(4)),
        op(4, *_lstm_inputs(4), cell_clip=0.2),
    ],
    "BlockLSTMGrad BlockLSTMGradV2": lambda op: op(4, *_lstm_inputs(4), *[x(4, 2, 3)] * 9),
    "GRUBlockCell": lambda op: op(*_GRU_INPUTS),
    "GRUBlockCellGrad": lambda op: op(*_GRU_INPUTS, *[x(2, 3)] * 4),
    "SdcaOptimizer SdcaOptimizerV2": lambda op: op(
        [], [], [], [x(1, 2)], [1], [1], [], [], [x(2)], [[0] * 4], **_SDCA
    ),
    "SdcaFprint": lambda op: op(x(3)),
}
