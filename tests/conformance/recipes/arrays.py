"""Ops that build, cut and rearrange tensors."""

import tensorflow as tf

from tests.conformance.vocabulary import const, dtype, edges, f32, i64, only, raw, x

MIXED = [[1, 2], 2.5, [b"\xff", b""], True]
_PADDINGS = [[1, 0], [1, 2]]
_MASKS = {"begin_mask": 1, "end_mask": 2, "shrink_axis_mask": 4}
_BAND = [-1, 1]


def _strided_slice(op):
    op(x(3, 4), [0, 3], [3, 0], [2, -1])
    op(x(3, 4, 2), [1, 1, 1], [2, 2, 2], [1, 1, 1], **_MASKS)
    op(x(3, 4), [0, 0], [0, 0], [1, 1], ellipsis_mask=1, new_axis_mask=2)


def _strided_slice_grad(op):
    op([3, 4], [0, 3], [3, 0], [2, -1], x(2, 3))
    op([3, 4, 2], [1, 1, 1], [2, 2, 2], [1, 1, 1], x(2, 3), **_MASKS)
    op([3, 4], [0, 0], [0, 0], [1, 1], x(3, 4, 1), ellipsis_mask=1, new_axis_mask=2)


def strided_assign(op):
    op(x(3, 4), [0, 3], [3, 0], [2, -1], x(2, 3))
    op(x(3, 4, 2), [1, 1, 1], [2, 2, 2], [1, 1, 1], x(2, 3), **_MASKS)
    op(x(3, 4), [0, 0], [0, 0], [1, 1], x(3, 4, 1), ellipsis_mask=1, new_axis_mask=2)


def scatter_nd(op):
    op(x(4, 2), [[3], [0]], x(2, 2))
    op(x(4, 2), [[9], [0]], x(2, 2), bad_indices_policy="IGNORE")


RECIPES = {
    """Identity StopGradient Snapshot DeepCopy DebugGradientIdentity GuaranteeConst Rank Shape Size
    OnesLike ZerosLike""": lambda op: [op(edges()), op(x(2, 0, 3)), op(x())],
    "PreventGradient": lambda op: [op(x(2)), op(x(2), message="none")],
    "Copy CopyHost": lambda op: [op(x(2)), op(x(2), tensor_name="a:0")],
    "IdentityN": lambda op: op([*MIXED, i64([7])]),
    "ShapeN": lambda op: op([x(2, 3), x(), x(0)]),
    "Const": lambda op: op(value=const([[0, 1, 1], [1, 0, 1]], dtype())),
    "Empty": lambda op: op([2, 3], init=True),
    "EnsureShape PlaceholderWithDefault": lambda op: [
        op(x(2, 3), shape=[None, 3]),
        op(x(2), shape=None),
        op(x(), shape=[]),
    ],
    "Fill": lambda op: op([2, 3], x()),
    "Range": lambda op: op(1, 9, 3),
    "LinSpace": lambda op: op(x(), x(), 5),
    "OneHot": lambda op: [op([0, 2, 5], 3, x(), x()), op([0, 2], 3, x(), x(), axis=0)],
    "Reshape": lambda op: op(x(2, 6), [3, -1]),
    "ExpandDims": lambda op: op(x(2, 3), -1),
    "Squeeze": lambda op: [op(x(1, 2, 1)), op(x(1, 2, 1), squeeze_dims=[2])],
    "BroadcastTo": lambda op: op(x(3), [2, 3]),
    "BroadcastArgs BroadcastGradientArgs": lambda op: op([2, 1, 4], [3, 1]),
    "Transpose ConjugateTranspose": lambda op: op(x(2, 3, 4), [2, 0, 1]),
    "InvertPermutation": lambda op: op([2, 0, 1]),
    "Tile": lambda op: op(x(2, 3), [2, 1]),
    "Reverse": lambda op: op(x(2, 3), [False, True]),
    "ReverseV2": lambda op: op(x(2, 3), [1]),
    "ReverseSequence": lambda op: [
        op(x(2, 4), [3, 2], seq_dim=1),
        op(x(4, 2), [3, 2], seq_dim=0, batch_dim=1),
    ],
    "Roll": lambda op: op(x(2, 3), [1, -1], [0, 1]),
    "Concat": lambda op: op(1, [x(2, 1), x(2, 3)]),
    "ConcatV2": lambda op: op([x(2, 1), x(2, 0), x(2, 3)], -1),
    "ConcatOffset": lambda op: op(1, [[2, 1], [2, 3]]),
    "Pack": lambda op: [op([x(3), x(3)]), op([x(3), x(3)], axis=1)],
    "Unpack": lambda op: [op(x(2, 3), num=2), op(x(2, 3), num=3, axis=1)],
    "Split": lambda op: op(0, x(24), num_split=12),
    "SplitV": lambda op: op(x(2, 5), [1, -1, 2], 1, num_split=3),
    "Slice": lambda op: op(x(3, 4), [1, 1], [2, -1]),
    "StridedSlice": _strided_slice,
    "StridedSliceGrad": _strided_slice_grad,
    "TensorStridedSliceUpdate": strided_assign,
    "Pad MirrorPad": lambda op: op(x(2, 3), _PADDINGS),
    "PadV2": lambda op: op(x(2, 3), _PADDINGS, x()),
    "MirrorPadGrad": lambda op: op(x(4, 7), _PADDINGS),
    "Gather": lambda op: op(x(4, 2), [[3, 0]]),
    "GatherV2": lambda op: [op(x(2, 4), [3, 0], 1), op(x(2, 4), [[3], [0]], 1, batch_dims=1)],
    "GatherNd": lambda op: [op(x(4, 2), [[3, 1]]), op(x(4), [[9]], bad_indices_policy="IGNORE")],
    "ScatterNd": lambda op: [
        op([[3], [0]], x(2), [5]),
        op([[9], [0]], x(2), [5], bad_indices_policy="IGNORE"),
    ],
    """TensorScatterAdd TensorScatterMax TensorScatterMin TensorScatterSub TensorScatterUpdate
    ScatterNdNonAliasingAdd""": scatter_nd,
    "InplaceAdd InplaceSub InplaceUpdate": lambda op: op(x(3, 2), [2, 0], x(2, 2)),
    "DynamicPartition": lambda op: op(x(4, 2), [0, 2, 0, 2], num_partitions=3),
    "DynamicStitch ParallelDynamicStitch": lambda op: op([[0, 2], [1]], [x(2, 2), x(1, 2)]),
    "Where": lambda op: op(x(3, 3)),
    "Unique UniqueWithCounts": lambda op: op([1, 0, 1, 3, 0]),
    "UniqueV2 UniqueWithCountsV2": lambda op: op([[1, 0], [3, 3], [1, 0]], [0]),
    "ListDiff": lambda op: op([1, 2, 3, 4], [2, 4]),
    "UnravelIndex": lambda op: op([5, 11], [3, 4]),
    "LowerBound UpperBound": lambda op: op([[0, 1, 1, 3]], [[1, 2]]),
    "Diag MatrixDiag": lambda op: op(x(2, 2)),
    "DiagPart MatrixDiagPart": lambda op: op(x(3, 3)),
    "MatrixDiagV2 MatrixDiagV3": lambda op: op(x(3, 3), _BAND, -1, -1, x()),
    "MatrixDiagPartV2 MatrixDiagPartV3": lambda op: op(x(3, 4), _BAND, x()),
    "MatrixSetDiag": lambda op: op(x(3, 4), x(3)),
    "MatrixSetDiagV2 MatrixSetDiagV3": lambda op: op(x(3, 3), x(3, 3), _BAND),
    "MatrixBandPart": lambda op: op(x(4, 4), 1, 0),
    "SpaceToDepth": lambda op: op(x(1, 2, 4, 2), block_size=2),
    "DepthToSpace": lambda op: op(x(1, 2, 2, 4), block_size=2),
    "SpaceToBatch": lambda op: op(x(1, 3, 3, 1), _PADDINGS, block_size=2),
    "BatchToSpace": lambda op: op(x(4, 2, 3, 1), _PADDINGS, block_size=2),
    "SpaceToBatchND": lambda op: op(x(1, 3, 3, 1), [2, 3], _PADDINGS),
    "BatchToSpaceND": lambda op: op(x(4, 2, 3, 1), [2, 2], _PADDINGS),
    "DataFormatDimMap DataFormatVecPermute": lambda op: [
        op([0, 1, 2, 3]),
        op([0, 1, 2, 3], src_format="NCHW", dst_format="HWNC"),
    ],
    "Fingerprint": lambda op: op(x(2, 3), "farmhash64"),
    "SerializeTensor": lambda op: op(x(2, 3)),
    "ParseTensor": lambda op: op(raw.SerializeTensor(x(2, 3))),
    "CheckNumerics CheckNumericsV2": lambda op: op(x(3), message="finite"),
    "DebugIdentity DebugIdentityV3 DebugNanCount": lambda op: op(edges(), tensor_name="a:0"),
    "DebugIdentityV2": lambda op: op(x(3)),
    "DebugNumericSummary": lambda op: [
        op(edges(), tensor_name="a:0"),
        op(x(6), tensor_name="a:0", lower_bound=-1.0, upper_bound=1.0),
    ],
    "DebugNumericSummaryV2": lambda op: op(edges(), tensor_debug_mode=3, tensor_id=7),
    "ToBool": lambda op: [op(x()), op(x(0)), op(x(2))],
    "Print": lambda op: op(x(2), [f32(1)], first_n=0),
    "Merge": lambda op: op([x(2)]),
    "Enter": lambda op: op(x(2), frame_name="loop"),
    "Exit NextIteration": lambda op: op(x(2)),
    "LoopCond": lambda op: op(True),
    # Python gives the branch that is not taken as an empty float32, whatever the dtype.
    "Switch": only([tf.float32], lambda op: op(x(2), True)),
    "DeviceIndex": lambda op: op(device_names=["GPU", "CPU"]),
    "Fact": lambda op: op(),
}
