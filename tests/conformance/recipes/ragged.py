"""Ragged tensors."""

import tensorflow as tf

from tests.conformance.vocabulary import const, dtype, pos, raw, x

_SPLITS = [0, 2, 2, 5]
_VALUES = [1, 1, 0, 3, 2]


def _encoded(encode):
    return encode([const(_SPLITS, dtype("Tsplits"))], x(5), batched_input=True)


def _decode(decode, encoded):
    types = {"Tvalues": dtype(), "Tsplits": dtype("Tsplits")}
    decode(encoded, input_ragged_rank=0, output_ragged_rank=1, **types)


RECIPES = {
    "RaggedRange": lambda op: op([0, 2], [3, 9], [1, 3]),
    "RaggedGather": lambda op: op([_SPLITS], x(5), [2, 0], OUTPUT_RAGGED_RANK=1),
    "RaggedTensorToSparse": lambda op: op([[0, 1, 3], _SPLITS], x(5)),
    "RaggedTensorToTensor": lambda op: op(
        [3, 4], x(5), x(), [_SPLITS], row_partition_types=["ROW_SPLITS"]
    ),
    "RaggedFillEmptyRows": lambda op: op([0, 0, 2], x(3), 4, x()),
    "RaggedBincount": lambda op: op(_SPLITS, _VALUES, 4, x(5)),
    "RaggedCountSparseOutput": lambda op: [
        op(_SPLITS, _VALUES, pos(5)),
        op(_SPLITS, _VALUES, [], minlength=1, maxlength=2),
    ],
    "RaggedCross": lambda op: op(
        *(
            [list("abcde")],
            [const(_SPLITS, dtype("out_row_splits_type"))],
            [],
            [],
            [],
            [[["x"], ["y"], ["z"]]],
        ),
        input_order="RD",
        hashed_output=dtype() == tf.int64,
        num_buckets=100,
        hash_key=7,
    ),
    "RaggedTensorToVariant": lambda op: _decode(raw.RaggedTensorFromVariant, _encoded(op)),
    "RaggedTensorFromVariant": lambda op: _decode(op, _encoded(raw.RaggedTensorToVariant)),
    "RaggedTensorToVariantGradient": lambda op: op(
        _encoded(raw.RaggedTensorToVariant), _SPLITS, [5]
    ),
}
