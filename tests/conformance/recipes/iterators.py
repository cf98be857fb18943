"""The ops that read datasets."""

import tensorflow as tf
from tensorflow.core.framework import dataset_options_pb2

from tests.conformance.vocabulary import fn, i64, may_fail, opaque, raw

_CPU = "/job:localhost/replica:0/task:0/device:CPU:0"


def element(*types, shape=None):
    """The attrs that describe a dataset's elements. The default is one int64 of any shape."""
    types = list(types or [tf.int64])
    return {"output_types": types, "output_shapes": [shape] * len(types)}


def numbers(count=7):
    return raw.RangeDataset(0, count, 1, **element(shape=[]))


def drain(iterator, *types):
    with may_fail():  # The end is an error, which Swift must give at the same element.
        for _ in range(99):
            raw.IteratorGetNext(iterator, **element(*types))
        raise AssertionError("The dataset has no end.")


def read(dataset, *types):
    iterator = raw.AnonymousIteratorV3(**element(*types))
    raw.MakeIterator(dataset, iterator)
    drain(iterator, *types)


def unoptimized(dataset, *types):
    """TensorFlow's rewrites fail on the first versions of some datasets."""
    options = dataset_options_pb2.Options(
        autotune_options={"enabled": False},
        optimization_options={"apply_default_optimizations": False},
    )
    return raw.OptionsDataset(
        dataset, serialized_options=options.SerializeToString(), **element(*types)
    )


def _started(iterator=None, dataset=None):
    iterator = iterator or raw.AnonymousIteratorV3(**element())
    raw.MakeIterator(numbers(3) if dataset is None else dataset, iterator)
    return iterator


def _restore(_):
    # Autotuning adds a prefetch, and what that has buffered would be part of the saved state.
    first, second = (_started(dataset=unoptimized(numbers(3))) for _ in range(2))
    raw.IteratorGetNextSync(first, **element())
    raw.DeserializeIterator(second, raw.SerializeIterator(first))
    drain(second)


def _by_name(op):
    iterator = _started(raw.IteratorV2(shared_name="named", container="", **element()))
    drain(op(opaque(raw.IteratorToStringHandle(iterator))))


def _as_optional(op):
    raw.OptionalGetValue(op(_started(), **element()), **element())


def _multi_device(iterator):
    incarnation = raw.MultiDeviceIteratorInit(numbers(3), iterator, 1)
    for _ in range(3):
        raw.MultiDeviceIteratorGetNextFromShard(iterator, 0, incarnation, **element())


def _multi_device_by_name(op):
    iterator = raw.MultiDeviceIterator(
        devices=[_CPU], shared_name="several", container="", **element()
    )
    _multi_device(op(opaque(raw.MultiDeviceIteratorToStringHandle(iterator))))


RECIPES = {
    "Iterator IteratorV2": lambda op: drain(
        _started(op(shared_name="", container="", **element()))
    ),
    "AnonymousIterator AnonymousIteratorV3": lambda op: drain(_started(op(**element()))),
    "AnonymousIteratorV2": lambda op: drain(_started(op(**element())[0])),
    "OneShotIterator": lambda op: drain(op(dataset_factory=fn(numbers), **element())),
    "SerializeIterator": _restore,
    "IteratorFromStringHandle IteratorFromStringHandleV2": _by_name,
    "IteratorGetNextAsOptional": _as_optional,
    "IteratorGetDevice ExperimentalIteratorGetDevice": lambda op: op(_started()),
    "AnonymousMultiDeviceIterator": lambda op: _multi_device(op(devices=[_CPU], **element())[0]),
    "AnonymousMultiDeviceIteratorV3": lambda op: _multi_device(op(devices=[_CPU], **element())),
    "MultiDeviceIteratorFromStringHandle": _multi_device_by_name,
    "DatasetCardinality ExperimentalDatasetCardinality DatasetFingerprint": lambda op: op(
        numbers()
    ),
    "ComputeBatchSize": lambda op: op(raw.BatchDatasetV2(numbers(), 2, False, **element())),
    "DatasetToSingleElement": lambda op: op(numbers(1), **element()),
    "GetElementAtIndex": lambda op: op(numbers(), 4, **element()),
    "ReduceDataset": lambda op: op(
        numbers(), [i64(100)], [], f=fn(raw.AddV2, tf.int64, tf.int64), **element()
    ),
    "DatasetToGraph DatasetToGraphV2": lambda op: read(raw.DatasetFromGraph(opaque(op(numbers())))),
    "WrapDatasetVariant": lambda op: read(raw.UnwrapDatasetVariant(op(numbers()))),
}
