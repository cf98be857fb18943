"""Datasets that transform others."""

import tensorflow as tf

from tests.conformance.recipes.iterators import element, numbers, read, unoptimized
from tests.conformance.recipes.parsing import EXAMPLE
from tests.conformance.vocabulary import fn, i64, op_name, raw

_OPTIONS = b"\x08\x01"  # Deterministic.


def _on(make_input, *sources, types=(), **attrs):
    """Reads `op(input, *sources)`. Whatever is callable is made when the case runs."""

    def made(value):
        return value() if callable(value) else value

    def recipe(op):
        given = element(*types) | {name: made(value) for name, value in attrs.items()}
        read(op(make_input(), *map(made, sources), **given), *types)

    return recipe


def _on_numbers(*sources, **attrs):
    return _on(numbers, *sources, **attrs)


def _batches():
    return raw.BatchDatasetV2(numbers(), 4, False, **element(shape=[None]))


def _several():
    return [numbers(3), numbers(3)]


def _rows():
    """Vectors of different lengths."""
    return raw.MapDataset(
        numbers(4), [], f=fn(lambda n: raw.Range(0, n, 1), tf.int64), **element(shape=[None])
    )


def _scale():
    factor = i64(3)
    return fn(lambda n: raw.Mul(n, factor), tf.int64)


def _is_small():
    return fn(lambda n: raw.Less(raw.FloorMod(n, 4), 2), tf.int64)


def _count_to():
    return fn(lambda n: raw.RangeDataset(0, n, 1, **element(shape=[])), tf.int64)


def _parity():
    return fn(lambda n: raw.FloorMod(n, 2), tf.int64)


def _running_sum():
    return fn(lambda total, n: [raw.AddV2(total, n), total], tf.int64, tf.int64)


def _flatten(datasets):
    read(raw.FlatMapDataset(datasets, [], f=fn(raw.Identity, tf.variant), **element()))


def _padded_batch(op):
    drop_remainder = [False] * op_name().endswith("V2")
    read(unoptimized(op(_rows(), 3, [[-1]], [i64(9)], *drop_remainder, output_shapes=[None])))


def _to_sparse(op):
    batches = op(_rows(), 2, [4], **element(tf.variant))
    densify = fn(lambda batch: raw.DeserializeSparse(batch, dtype=tf.int64), tf.variant)
    read(raw.MapDataset(batches, [], f=densify, **element(*[tf.int64] * 3)), *[tf.int64] * 3)


def _aggregated(make, attach, summarize):
    aggregator = make()
    counted = raw.BytesProducedStatsDataset(numbers(), "bytes", **element())
    read(attach(counted, aggregator, "", "", **element()))
    summarize(aggregator)


def _failing():
    divide = fn(lambda n: raw.FloorDiv(i64(12), raw.Sub(n, 2)), tf.int64)
    return raw.MapDataset(numbers(), [], f=divide, **element())


def _taken():
    return raw.TakeDataset(numbers(), 3, **element())


def _assert_next(op):
    read(raw.TakeDataset(op(numbers(), ["FiniteTake"], **element()), 3, **element()))


def _pool():
    return getattr(raw, op_name().replace("Dataset", "Handle"))(num_threads=1, display_name="pool")


def _choose_branch(op):
    branch = fn(lambda source: raw.SkipDataset(source, 0, **element()), tf.variant)
    attrs = {"num_elements_per_branch": 1, "other_arguments_lengths": [0, 0]}
    read(op(numbers(), 1, 1, [], branches=[branch, branch], **attrs, **element()))


_PARSE = {"sparse_keys": [], "dense_keys": ["size"], "sparse_types": [], "dense_shapes": [[]]}
_REDUCER = {
    "key_func": _parity,
    "init_func": lambda: fn(raw.Identity, tf.int64),
    "reduce_func": lambda: fn(raw.AddV2, tf.int64, tf.int64),
    "finalize_func": _scale,
}
_WINDOWS = {
    "key_func": _parity,
    "reduce_func": lambda: fn(lambda _, window: raw.Identity(window), tf.int64, tf.variant),
    "window_size_func": lambda: fn(lambda _: i64(2), tf.int64),
}
_INDEX_MAPS = {
    "map_func": lambda: fn(lambda n: raw.Pack([n, n]), tf.int64),
    "index_map_func": lambda: fn(lambda i: [raw.FloorDiv(i, 2), raw.FloorMod(i, 2)], tf.int64),
}
# Their other value lets elements come in any order.
_ORDERED = {"sloppy": False}

RECIPES = {
    """FinalizeDataset ModelDataset NonSerializableDataset ExperimentalNonSerializableDataset
    UniqueDataset ExperimentalUniqueDataset""": _on_numbers(),
    """MaxIntraOpParallelismDataset ExperimentalMaxIntraOpParallelismDataset
    PrefetchDataset PrivateThreadPoolDataset ExperimentalPrivateThreadPoolDataset RepeatDataset
    SkipDataset SleepDataset ExperimentalSleepDataset TakeDataset""": _on_numbers(2),
    "AssertCardinalityDataset": _on_numbers(7),
    "AssertNextDataset ExperimentalAssertNextDataset": _assert_next,
    "AssertPrevDataset": _on(_taken, ['name: "TakeDataset"']),
    "BatchDataset": lambda op: read(unoptimized(op(numbers(), 3, **element()))),
    "BatchDatasetV2": _on_numbers(3, True),
    "ParallelBatchDataset": _on_numbers(3, 2, False),
    "PaddedBatchDataset PaddedBatchDatasetV2": _padded_batch,
    "UnbatchDataset ExperimentalUnbatchDataset": _on(_batches),
    "RebatchDataset ExperimentalRebatchDataset": _on(_batches, 2),
    "RebatchDatasetV2": _on(_batches, [3], False),
    "DenseToSparseBatchDataset ExperimentalDenseToSparseBatchDataset": _to_sparse,
    "ShardDataset AutoShardDataset ExperimentalAutoShardDataset": _on_numbers(2, 1),
    "SlidingWindowDataset ExperimentalSlidingWindowDataset": _on_numbers(3, 2, 1),
    "WindowDataset": lambda op: _flatten(
        op(numbers(), 3, 2, 1, False, **element(tf.variant, shape=[]))
    ),
    "CacheDataset": _on_numbers(""),
    "CacheDatasetV2": _on_numbers("", lambda: raw.DummyMemoryCache()),
    "AnonymousMemoryCache": lambda op: _on_numbers("", op()[0])(raw.CacheDatasetV2),
    "ShuffleDataset": _on_numbers(4, 7, 11),
    "ShuffleDatasetV3": _on_numbers(4, 7, 11, lambda: raw.DummySeedGenerator()),
    "AnonymousSeedGenerator": lambda op: _on_numbers(4, op(7, 11, True)[0])(raw.ShuffleDatasetV2),
    "ShuffleAndRepeatDataset": _on_numbers(4, 7, 11, 2),
    "ShuffleAndRepeatDatasetV2": _on_numbers(4, 7, 11, 2, lambda: raw.DummySeedGenerator()),
    "GlobalShuffleDataset": _on_numbers(7, 11, lambda: raw.DummySeedGenerator()),
    "SamplingDataset": _on_numbers(0.5, 7, 11),
    "ConcatenateDataset": _on_numbers(_taken),
    "ZipDataset": _on(_several, types=[tf.int64] * 2),
    "ChooseFastestDataset ExperimentalChooseFastestDataset": _on(_several, num_experiments=2),
    "ChooseFastestBranchDataset": _choose_branch,
    "DirectedInterleaveDataset ExperimentalDirectedInterleaveDataset": _on(
        lambda: numbers(2), _several
    ),
    "WeightedFlatMapDataset": _on(_several, [0.5, 0.5]),
    "IgnoreErrorsDataset ExperimentalIgnoreErrorsDataset": _on(_failing),
    "OptionsDataset": _on_numbers(serialized_options=_OPTIONS),
    "GetOptions": lambda op: op(
        raw.OptionsDataset(numbers(), serialized_options=_OPTIONS, **element())
    ),
    "OptimizeDataset": _on(_taken, ["noop_elimination"]),
    "OptimizeDatasetV2": _on(_taken, ["noop_elimination"], [], []),
    "RewriteDataset": _on(_taken, "noop_elimination"),
    """LatencyStatsDataset ExperimentalLatencyStatsDataset BytesProducedStatsDataset
    ExperimentalBytesProducedStatsDataset""": _on_numbers("tag"),
    "StatsAggregatorHandle": lambda op: _aggregated(
        op, raw.SetStatsAggregatorDataset, raw.StatsAggregatorSummary
    ),
    "ExperimentalStatsAggregatorHandle": lambda op: _aggregated(
        op, raw.ExperimentalSetStatsAggregatorDataset, raw.ExperimentalStatsAggregatorSummary
    ),
    "ThreadPoolDataset ExperimentalThreadPoolDataset": _on_numbers(_pool),
    "MapDataset": _on_numbers([], f=_scale),
    "ParallelMapDataset": _on_numbers([], 2, f=_scale, **_ORDERED),
    "ParallelMapDatasetV2": _on_numbers([], 2, f=_scale),
    "MapAndBatchDataset ExperimentalMapAndBatchDataset": _on_numbers([], 3, 2, False, f=_scale),
    "FilterDataset TakeWhileDataset ExperimentalTakeWhileDataset": _on_numbers(
        [], predicate=_is_small
    ),
    "ParallelFilterDataset": lambda op: read(
        unoptimized(op(numbers(), [], 2, predicate=_is_small(), **element()))
    ),
    "FlatMapDataset": _on_numbers([], f=_count_to),
    "IndexFlatMapDataset": _on_numbers([], [], 14, **_INDEX_MAPS),
    "InterleaveDataset": _on_numbers([], 2, 1, f=_count_to),
    "ParallelInterleaveDataset ExperimentalParallelInterleaveDataset": _on_numbers(
        [], 2, 1, False, 1, 1, f=_count_to
    ),
    "LegacyParallelInterleaveDatasetV2": _on_numbers(
        [], 2, 1, 1, 1, f=_count_to, deterministic="true"
    ),
    "ParallelInterleaveDatasetV2": _on_numbers([], 2, 1, 2, f=_count_to, **_ORDERED),
    "ParallelInterleaveDatasetV3": _on_numbers([], 2, 1, 2, f=_count_to),
    "ParallelInterleaveDatasetV4": _on_numbers([], 2, 1, 1, 1, 2, f=_count_to),
    "ScanDataset ExperimentalScanDataset": _on_numbers(lambda: [i64(0)], [], f=_running_sum),
    "GroupByReducerDataset ExperimentalGroupByReducerDataset": _on_numbers(
        [], [], [], [], **_REDUCER
    ),
    "GroupByWindowDataset ExperimentalGroupByWindowDataset": _on_numbers([], [], [], **_WINDOWS),
    "ParseExampleDataset ParseExampleDatasetV2 ExperimentalParseExampleDataset": _on(
        lambda: raw.TensorDataset([[EXAMPLE, b""]], output_shapes=[[2]]),
        1,
        [9.0],
        types=[tf.float32],
        **_PARSE,
    ),
}
