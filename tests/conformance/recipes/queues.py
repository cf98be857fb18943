"""Queues, staging areas, readers and batching."""

import tensorflow as tf

from tests.conformance.vocabulary import file, i64, may_fail, op_name, opaque, path, raw, x

_TYPES = [tf.int64, tf.string]


def _queue(**attrs):
    def recipe(op):
        queue = op(component_types=_TYPES, shapes=[[], [2]], capacity=9, **attrs)
        raw.QueueEnqueueV2(queue, [i64(4), ["a", b"\xff"]])
        raw.QueueEnqueueManyV2(queue, [i64([3, 9, 1, 7]), [list("bc"), list("de")] * 2])
        raw.QueueDequeueV2(queue, component_types=_TYPES)
        raw.QueueDequeueManyV2(queue, 2, component_types=_TYPES)
        raw.QueueCloseV2(queue)
        raw.QueueIsClosedV2(queue)
        raw.QueueSizeV2(queue)
        raw.QueueDequeueUpToV2(queue, 2, component_types=_TYPES)

    return recipe


def _priority_queue(op):
    """The priority is the first component, which the attrs leave out."""
    _queue()(lambda **_: op(component_types=_TYPES[1:], shapes=[[2]]))


def _area():
    return {"container": "staging", "shared_name": path(), "capacity": 4}


def _stage(op):
    area = _area() | {"memory_limit": 4096}
    typed = area | {"dtypes": _TYPES}
    for number in range(3):
        op([i64(number), ["a"]], **area)
    raw.StagePeek(1, **typed)
    raw.Unstage(**typed)
    raw.StageSize(**typed)
    raw.StageClear(**typed)
    raw.StageSize(**typed)


def _staging_map(_):
    def call(action, *sources):
        name = op_name().replace("Stage", action)
        return getattr(raw, name)(*sources, dtypes=_TYPES, **_area())

    call("Stage", 7, [0, 1], [i64(1), ["a"]])
    call("Stage", 3, [0, 1], [i64(2), ["b"]])
    call("Stage", 5, [0], [i64(3)])
    call("IncompleteSize")
    call("Peek", 7, [0, 1])
    call("Unstage", 3, [0, 1])
    call("UnstageNoKey", [0, 1])
    call("Stage", 5, [1], [["c"]])
    call("Size")
    call("Clear")
    call("Size")


def _read(reader, name):
    queue = raw.FIFOQueueV2(component_types=[tf.string])
    for _ in range(3):
        raw.QueueEnqueueV2(queue, [name])
    raw.QueueCloseV2(queue)
    raw.ReaderReadV2(reader, queue)
    raw.ReaderReadUpToV2(reader, queue, 2)
    raw.ReaderNumRecordsProducedV2(reader)
    raw.ReaderNumWorkUnitsCompletedV2(reader)
    with may_fail():  # Not every reader can save its state.
        state = raw.ReaderSerializeStateV2(reader)
        raw.ReaderResetV2(reader)
        raw.ReaderNumRecordsProducedV2(reader)
        raw.ReaderRestoreStateV2(reader, state)
        raw.ReaderNumRecordsProducedV2(reader)


def text_file():
    return file(b"head\none\ntw\xff\nthree\n")


def record_file():
    records = raw.TensorSliceDataset([["a", b"\0\xff", "ccc"]], output_shapes=[[]])
    file("", "records")  # Makes the directory.
    raw.DatasetToTFRecord(records, path("records"), "")
    return path("records")


def _batch(op):
    limits = {"num_batch_threads": 1, "max_batch_size": 2, "batch_timeout_micros": 0}
    (batched,), index, key = op([x(2, 3)], grad_timeout_micros=10**7, **limits)
    opaque(index, key)
    raw.Unbatch(batched, index, key, timeout_micros=10**7)
    raw.UnbatchGrad(batched, index, x(2, 3), key)


RECIPES = {
    "FIFOQueueV2 PaddingFIFOQueueV2": _queue(),
    "RandomShuffleQueueV2": _queue(seed=1, seed2=2, min_after_dequeue=1),
    "PriorityQueueV2": _priority_queue,
    "Stage": _stage,
    "MapStage OrderedMapStage": _staging_map,
    "IdentityReaderV2 WholeFileReaderV2": lambda op: _read(op(), text_file()),
    "TextLineReaderV2": lambda op: [
        _read(op(), text_file()),
        _read(op(skip_header_lines=1), text_file()),
    ],
    "FixedLengthRecordReaderV2": lambda op: [
        _read(op(record_bytes=3), text_file()),
        _read(op(record_bytes=3, header_bytes=5, footer_bytes=1, hop_bytes=2), text_file()),
    ],
    "TFRecordReaderV2": lambda op: _read(op(), record_file()),
    "RecordInput": lambda op: op(
        file_pattern=record_file(), file_parallelism=1, file_buffer_size=1, batch_size=1
    ),
    "Batch": _batch,
}
