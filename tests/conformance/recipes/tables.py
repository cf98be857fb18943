"""Lookup tables and vocabularies."""

import tensorflow as tf

from tests.conformance.vocabulary import const, dtype, file, i64, op_name, path, raw, x

_KEYS = [3, 4, 5]


def _keys(values):
    return const(values, dtype("key_dtype"))


def _samples(*shape):
    return const(x(*shape), dtype("value_dtype"))


def _look_up(table, *value_shape):
    raw.LookupTableFindV2(table, _keys([5, 9, 3]), _samples(*value_shape))
    raw.LookupTableSizeV2(table)


def _immutable(op):
    for table in [op(), op(), op() if "Anonymous" in op_name() else op(shared_name=path())]:
        raw.InitializeTableV2(table, _keys(_KEYS), _samples(3))
        _look_up(table)


def _mutable(make, *value_shape):
    # The second table must start empty.
    for table in [make(), make()]:
        raw.LookupTableSizeV2(table)
        raw.LookupTableInsertV2(table, _keys(_KEYS), _samples(3, *value_shape))
        raw.LookupTableRemoveV2(table, _keys([3]))
        _look_up(table, *value_shape)


def _dense(op):
    _mutable(lambda: op(0, 1, value_shape=[2], initial_num_buckets=8, max_load_factor=0.5), 2)
    _mutable(lambda: op(0, 1))


def _names_table(make):
    return make(key_dtype=tf.string, value_dtype=tf.int64)


def _find_names(table):
    raw.LookupTableFindV2(table, ["a", "b", "c", "2"], i64(-1))


def _import_and_export(op):
    table = _names_table(raw.MutableHashTableV2)
    op(table, const(["a"]), i64([7]))  # One entry: their order is not fixed.
    raw.LookupTableExportV2(table, Tkeys=tf.string, Tvalues=tf.int64)


def _from_text(op):
    vocabulary = file("a,2\nb,4\nc,6\n")
    columns = {"key_index": 0, "value_index": -1, "delimiter": ",", "vocab_size": 2, "offset": 10}
    for attrs in [{"key_index": -2, "value_index": -1}, columns]:
        table = _names_table(raw.HashTableV2)
        op(table, vocabulary, **attrs)
        _find_names(table)


def _from_dataset(op):
    table = _names_table(raw.HashTableV2)
    op(table, raw.TensorSliceDataset([["a", "c"], i64([5, 6])], output_shapes=[[], []]))
    _find_names(table)


def _remapping(op):
    files = file("c\na\nz\n", "new"), file("a\nb\nc\n", "old")
    op(*files, new_vocab_offset=0, num_new_vocab=3)
    op(*files, new_vocab_offset=0, num_new_vocab=3, old_vocab_size=2)


RECIPES = {
    "HashTableV2 AnonymousHashTable": _immutable,
    "MutableHashTableV2 AnonymousMutableHashTable": _mutable,
    "MutableHashTableOfTensorsV2 AnonymousMutableHashTableOfTensors": lambda op: _mutable(
        lambda: op(value_shape=[2]), 2
    ),
    "MutableDenseHashTableV2 AnonymousMutableDenseHashTable": _dense,
    "InitializeTableFromTextFileV2": _from_text,
    "InitializeTableFromDataset": _from_dataset,
    "GenerateVocabRemapping": _remapping,
    "LookupTableImportV2": _import_and_export,
}
