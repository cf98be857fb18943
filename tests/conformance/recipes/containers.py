"""Tensor lists, maps, arrays, stacks and optionals."""

import tensorflow as tf

from tests.conformance.recipes.arrays import MIXED
from tests.conformance.vocabulary import const, opaque, path, raw, x

MIXED_TYPES = [tf.int32, tf.float32, tf.string, tf.bool]
MIXED_ELEMENT = {"output_types": MIXED_TYPES, "output_shapes": [[2], [], [2], []]}


def _list():
    return raw.TensorListFromTensor(x(3, 2), [2])


def _stack(tensor_list):
    raw.TensorListLength(tensor_list)
    raw.TensorListStack(tensor_list, [2])


def _first(tensor_lists):
    return raw.Unpack(tensor_lists, num=2)[0]


def _batch_of_lists():
    return raw.Pack([_list(), _list()])


def _set_item(op):
    _stack(op(_list(), 1, x(2)))
    _stack(op(_list(), 3, x(2), resize_if_index_out_of_bounds=True))


def _map(_):
    key, types = const(x()), {"value_dtype": tf.float32}
    filled = raw.TensorMapInsert(raw.EmptyTensorMap(), key, const(x(2), tf.float32))
    raw.TensorMapLookup(filled, key, **types)
    raw.TensorMapStackKeys(filled)
    raw.TensorMapHasKey(filled, key)
    raw.TensorMapSize(raw.TensorMapErase(filled, key, **types))


def _array(**attrs):
    return opaque(*raw.TensorArrayV3(2, **attrs))  # The second output, `flow`, is never set.


def _tensor_array(_):
    written, scattered, split = _array(element_shape=[2]), _array(), _array()
    raw.TensorArrayWriteV3(written, 1, x(2), 0)
    raw.TensorArrayReadV3(written, 1, 0)
    raw.TensorArrayScatterV3(scattered, [1, 0], x(2, 2), 0)
    raw.TensorArraySizeV3(scattered, 0)
    raw.TensorArrayGatherV3(scattered, [0, 1], 0)
    raw.TensorArraySplitV3(split, x(3, 2), [1, 2], 0)
    raw.TensorArrayConcatV3(split, 0)
    raw.TensorArrayCloseV3(split)


def _tensor_array_gradient(op, *sources, shape=(2,)):
    array = _array()
    raw.TensorArrayWriteV3(array, 0, x(2), 0)
    gradient = opaque(*op(array, 0, *sources, source="s"))
    raw.TensorArrayWriteV3(gradient, 0, x(*shape), 0)
    raw.TensorArrayReadV3(gradient, 0, 0)


def _push_and_pop(_):
    stack = raw.StackV2(4, stack_name=path())
    raw.StackPushV2(stack, x(2))
    raw.StackPushV2(stack, x(3))
    raw.StackPopV2(stack)
    raw.StackCloseV2(stack)


def _optional(_):
    raw.OptionalHasValue(raw.OptionalNone())
    raw.OptionalGetValue(raw.OptionalFromValue(MIXED), **MIXED_ELEMENT)


def _composite(op):
    raw.CompositeTensorVariantToComponents(
        op(MIXED, metadata=b""), metadata=b"", Tcomponents=MIXED_TYPES
    )


RECIPES = {
    "TensorListFromTensor TensorListLength": lambda _: _stack(_list()),
    "TensorListStack": lambda op: [op(_list(), [2]), op(_list(), -1, num_elements=3)],
    "EmptyTensorList": lambda op: _stack(raw.TensorListPushBack(op([2], -1), x(2))),
    "TensorListReserve": lambda op: _stack(op([2], 3)),
    "TensorListPushBack": lambda op: _stack(op(_list(), x(2))),
    "TensorListPopBack": lambda op: _stack(op(_list(), [2])[0]),
    "TensorListResize": lambda op: _stack(op(_list(), 2)),
    "TensorListSetItem": _set_item,
    "TensorListGetItem": lambda op: op(_list(), 1, [2]),
    "TensorListGather": lambda op: op(_list(), [2, 0], [2]),
    "TensorListElementShape": lambda op: op(raw.TensorListFromTensor([[1.0]], [1])),
    "TensorListConcat": lambda op: op(_list(), element_shape=[None]),
    "TensorListConcatV2": lambda op: op(_list(), [2], []),
    "TensorListSplit": lambda op: _stack(op(x(4), [2], [2, 2])),
    "TensorListScatter": lambda op: _stack(op(x(2, 2), [1, 0], [2])),
    "TensorListScatterV2": lambda op: _stack(op(x(2, 2), [1, 0], [2], 2)),
    "TensorListScatterIntoExistingList": lambda op: _stack(op(_list(), x(2, 2), [2, 0])),
    "TensorListConcatLists": lambda op: _stack(op(_list(), _list())),
    "TensorListPushBackBatch": lambda op: _stack(_first(op(_batch_of_lists(), x(2, 2)))),
    "TensorMapStackKeys TensorMapHasKey": _map,
    """TensorArrayV3 TensorArrayGatherV3 TensorArrayConcatV3 TensorArrayScatterV3
    TensorArraySplitV3""": _tensor_array,
    "TensorArrayGradV3": _tensor_array_gradient,
    "TensorArrayGradWithShape": lambda op: _tensor_array_gradient(op, [3], shape=(3, 2)),
    "StackV2 StackPushV2": _push_and_pop,
    "OptionalFromValue": _optional,
    "CompressElement": lambda op: raw.UncompressElement(op(MIXED), **MIXED_ELEMENT),
    "CompositeTensorVariantFromComponents": _composite,
}
