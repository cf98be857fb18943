"""Datasets that come from tensors, files and functions."""

import sqlite3

import tensorflow as tf

from tests.conformance.recipes.arrays import MIXED
from tests.conformance.recipes.containers import MIXED_ELEMENT, MIXED_TYPES
from tests.conformance.recipes.iterators import element, numbers, read, unoptimized
from tests.conformance.recipes.queues import record_file, text_file
from tests.conformance.recipes.sparse import SPARSE
from tests.conformance.vocabulary import dtype, file, fn, i64, op_name, path, raw, x


def _csv(op):
    excluded = [[]] * op_name().endswith("V2")
    table = file("n,name\n7,ab\n,c\n")
    dataset = op(
        table, "", 64, True, ",", True, "", [], [[0], ["?"]], *excluded, output_shapes=[[], []]
    )
    read(dataset, tf.int32, tf.string)


def _sql(op):
    database = sqlite3.connect(":memory:")
    database.executescript("create table t(n, s); insert into t values (7, 'a'), (9, 'b');")
    types = [tf.int64, tf.string]
    read(
        op("sqlite", file(database.serialize()), "select * from t", **element(*types, shape=[])),
        *types,
    )


def _take_random(op, *generator):
    read(unoptimized(raw.TakeDataset(op(7, 11, *generator, **element(shape=[])), 3, **element())))


def _generator(op):
    functions = {
        "init_func": fn(lambda: i64(5)),
        "next_func": fn(raw.Square, tf.int64),
        "finalize_func": fn(raw.Identity, tf.int64),
    }
    read(raw.TakeDataset(op([], [], [], **functions, **element()), 2, **element()))


def _write_records(op):
    file("")
    op(raw.TensorSliceDataset([["a", b"\xff"]], output_shapes=[[]]), path("data"), "GZIP")
    read(raw.TFRecordDataset(path("data"), "GZIP", 0), tf.string)


def _shards():
    return fn(lambda _: i64(0), tf.int64)


def _concatenate_shards():
    flatten = fn(raw.Identity, tf.variant)
    return fn(lambda shards: raw.FlatMapDataset(shards, [], f=flatten, **element()), tf.variant)


def _load():
    read(raw.LoadDataset(path(), [], reader_func=_concatenate_shards(), **element(shape=[])))


def _save(op):
    op(numbers(), path(), [], shard_func=_shards())
    _load()


def _save_v2(op):
    read(op(numbers(), path(), [], shard_func=_shards(), **element()))
    _load()


def _snapshot_v2(op):
    functions = {"reader_func": _concatenate_shards(), "shard_func": _shards()}
    for _ in ["written", "read"]:
        read(op(numbers(), path(), [], [], **functions, **element()))


RECIPES = {
    "RangeDataset": lambda op: read(op(9, 0, -4, **element(shape=[]))),
    "TensorDataset": lambda op: read(
        op(MIXED, output_shapes=MIXED_ELEMENT["output_shapes"]), *MIXED_TYPES
    ),
    "TensorSliceDataset": lambda op: read(
        op([x(3, 2), list("abc")], output_shapes=[[2], []]), tf.float32, tf.string
    ),
    "SparseTensorSliceDataset": lambda op: read(op(*SPARSE), tf.int64, dtype(), tf.int64),
    "ListDataset": lambda op: read(op([i64(4), i64([5, 6])], **element())),
    "WindowOp": lambda op: read(op([i64(4), i64(5)], **element())),
    "RandomDataset ExperimentalRandomDataset": _take_random,
    "RandomDatasetV2": lambda op: _take_random(op, raw.DummySeedGenerator()),
    "GeneratorDataset": _generator,
    "TextLineDataset": lambda op: read(op(text_file(), "", 64), tf.string),
    "FixedLengthRecordDataset": lambda op: read(
        unoptimized(op(text_file(), 5, 4, 2, 64), tf.string), tf.string
    ),
    "FixedLengthRecordDatasetV2": lambda op: read(op(text_file(), 5, 4, 2, 64, ""), tf.string),
    "TFRecordDataset": lambda op: read(op(record_file(), "", 0), tf.string),
    "TFRecordDatasetV2": lambda op: read(
        unoptimized(op([record_file()], "", 0, [17]), tf.string), tf.string
    ),
    "DatasetToTFRecord ExperimentalDatasetToTFRecord": _write_records,
    "CSVDataset CSVDatasetV2 ExperimentalCSVDataset": _csv,
    "SqlDataset ExperimentalSqlDataset": _sql,
    "MatchingFilesDataset ExperimentalMatchingFilesDataset": lambda op: read(
        op(file("") + "*"), tf.string
    ),
    "SaveDataset": _save,
    "SaveDatasetV2": _save_v2,
    "SnapshotDatasetV2": _snapshot_v2,
    "SnapshotDataset": lambda op: read(op(numbers(), path(), **element())),
}
