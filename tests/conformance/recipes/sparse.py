"""Sparse tensors, sets and CSR matrices."""

import tensorflow as tf

from tests.conformance.recipes.linear_algebra import POSITIVE_DEFINITE
from tests.conformance.vocabulary import const, dtype, opaque, path, pos, raw, x

_INDICES, _SHAPE = [[0, 0], [0, 2], [2, 1]], [3, 3]
SPARSE = (_INDICES, x(3), _SHAPE)
_OTHER = ([[0, 2], [1, 1]], x(2), _SHAPE)
_SET = (_INDICES, [1, 2, 1], _SHAPE)
_DENSE_SET = [[1, 3], [2, 2], [0, 1]]
_CROSSED = ([_INDICES], [["a", "b", "c"]], [_SHAPE], [[["x"], ["y"], ["z"]]])


def _csr():
    return raw.SparseTensorToCSRSparseMatrix(*SPARSE)


def _positive_definite_csr():
    dense = const(POSITIVE_DEFINITE, dtype())
    return raw.DenseToCSRSparseMatrix(dense, raw.Where(dense))


def _dense(matrix):
    return raw.CSRSparseMatrixToDense(matrix)


def _set_operation(*sources):
    operations = ["a-b", "b-a", "intersection", "union"]
    return lambda op: [op(*sources, set_operation=operation) for operation in operations]


def _tensors_map(add, take):
    handles = opaque(add(*SPARSE, shared_name=path()))
    take(raw.Reshape(handles, [-1]), shared_name=path())


def _cross(op):
    for is_hashed, result in [(False, tf.string), (True, tf.int64)]:
        types = {"out_type": result, "internal_type": result}
        op(*_CROSSED, hashed_output=is_hashed, num_buckets=100, hash_key=7, **types)


RECIPES = {
    "SparseReorder": lambda op: op(_INDICES[::-1], x(3), _SHAPE),
    "SparseSoftmax": lambda op: op(*SPARSE),
    "SparseReshape": lambda op: op(_INDICES, _SHAPE, [1, -1]),
    "SparseToDense": lambda op: op(_INDICES, _SHAPE, x(3), x()),
    "SparseAdd": lambda op: op(*SPARSE, *_OTHER, const(0, dtype().real_dtype)),
    "SparseAddGrad": lambda op: op(x(3), _INDICES[:2], _INDICES[1:], _INDICES),
    "SparseSparseMaximum SparseSparseMinimum": lambda op: op(*SPARSE, *_OTHER),
    """SparseDenseCwiseAdd SparseDenseCwiseDiv SparseDenseCwiseMul SparseTensorDenseAdd
    SparseTensorDenseMatMul""": lambda op: op(*SPARSE, pos(3, 3)),
    "SparseReduceMax SparseReduceMaxSparse SparseReduceSum SparseReduceSumSparse": lambda op: op(
        *SPARSE, [1]
    ),
    "SparseConcat": lambda op: op(*zip(SPARSE, _OTHER, strict=True), concat_dim=1),
    "SparseSplit": lambda op: op(1, *SPARSE, num_split=2),
    "SparseSlice": lambda op: op(*SPARSE, [0, 1], [3, 2]),
    "SparseSliceGrad": lambda op: op(x(2), _INDICES, [0, 1], [[0, 1], [2, 0]]),
    "SparseFillEmptyRows": lambda op: op(*SPARSE, x()),
    "SparseFillEmptyRowsGrad RaggedFillEmptyRowsGrad": lambda op: op([0, 1, 3], x(4)),
    "SparseBincount": lambda op: op(*_SET, 4, x(3)),
    "SparseCountSparseOutput": lambda op: [
        op(*_SET, pos(3)),
        op(*_SET, [], minlength=1, maxlength=2),
    ],
    "SparseCross": _cross,
    "SparseCrossV2": lambda op: op(*_CROSSED, "_"),
    "SparseCrossHashed": lambda op: op(*_CROSSED, 100, True, [1, 2]),
    "EditDistance": lambda op: op(*SPARSE, *_OTHER),
    "SetSize": lambda op: op(*_SET),
    "DenseToDenseSetOperation": _set_operation(_DENSE_SET, _DENSE_SET[::-1]),
    "DenseToSparseSetOperation": _set_operation(_DENSE_SET, *_SET),
    "SparseToSparseSetOperation": _set_operation(*_SET, _INDICES, [2, 3, 1], _SHAPE),
    "SerializeSparse SerializeManySparse": lambda op: [
        raw.DeserializeSparse(op(*SPARSE), dtype=dtype()),
        raw.DeserializeSparse(op(*SPARSE, out_type=tf.variant), dtype=dtype()),
    ],
    "DeserializeSparse DeserializeManySparse": lambda op: op(raw.SerializeManySparse(*SPARSE)),
    "AddSparseToTensorsMap AddManySparseToTensorsMap": lambda op: _tensors_map(
        op, raw.TakeManySparseFromTensorsMap
    ),
    "TakeManySparseFromTensorsMap": lambda op: _tensors_map(raw.AddManySparseToTensorsMap, op),
    "SparseTensorToCSRSparseMatrix": lambda op: _dense(op(*SPARSE)),
    "DenseToCSRSparseMatrix": lambda op: _dense(op(x(3, 3), _INDICES)),
    "CSRSparseMatrixToDense CSRSparseMatrixToSparseTensor SparseMatrixNNZ": lambda op: op(_csr()),
    "CSRSparseMatrixComponents": lambda op: op(_csr(), 0),
    "SparseMatrixMatMul": lambda op: op(_csr(), x(3, 3)),
    "SparseMatrixSparseMatMul": lambda op: _dense(op(_csr(), _csr())),
    "SparseMatrixTranspose": lambda op: _dense(op(_csr())),
    "SparseMatrixOrderingAMD": lambda op: op(_positive_definite_csr()),
    "SparseMatrixSparseCholesky": lambda op: _dense(op(_positive_definite_csr(), [2, 0, 1])),
}
