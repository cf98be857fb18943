"""Files, checkpoints and summaries."""

import tensorflow as tf

from tests.conformance.recipes.arrays import MIXED
from tests.conformance.recipes.containers import MIXED_TYPES
from tests.conformance.vocabulary import (
    dtype,
    f32,
    file,
    opaque,
    path,
    pos,
    raw,
    x,
)

_NAMES = ["a", "b", "c", "d"]
_WHOLE = [""] * 4


def _save_v2(_):
    for index in range(2):
        half = slice(2 * index, 2 * index + 2)
        raw.SaveV2(file("", f"part{index}/data"), _NAMES[half], _WHOLE[half], MIXED[half])
    raw.MergeV2Checkpoints([path("part0/data"), path("part1/data")], path("merged"))
    raw.RestoreV2(path("merged"), _NAMES, _WHOLE, dtypes=MIXED_TYPES)


def _save(_):
    name = file("")
    raw.Save(name, ["a"], [x(2, 3)])
    raw.Restore(name, "a")


def _save_slices(_):
    name = file("")
    raw.SaveSlices(name, ["a"], ["4 3 0,2:-"], [x(2, 3)])
    raw.RestoreSlice(name, "a", "4 3 1,1:-", preferred_shard=0)


def _remap_matrix(op):
    raw.SaveV2(file(""), ["m"], [""], [f32(x(3, 2))])
    op(path("data"), "m", [2, -1], [], [8, 9], num_rows=2, num_cols=2)
    op(path("data"), "m", [2, 0], [1], [], num_rows=2, num_cols=1, max_rows_in_memory=1)


def _written(*sources, **attrs):
    """Writes an event, and reads it back without its time."""

    def recipe(op):
        writer = raw.SummaryWriter()
        raw.CreateSummaryFileWriter(writer, path("log"), 10, 10**6, ".v2")
        op(writer, *[source() if callable(source) else source for source in sources], **attrs)
        raw.FlushSummaryWriter(writer)
        raw.CloseSummaryWriter(writer)
        records = raw.TFRecordDataset(opaque(raw.MatchingFiles(path("log/*"))), "", 0)
        element = {"output_types": [tf.string], "output_shapes": [[]]}
        (event,) = raw.DatasetToSingleElement(raw.SkipDataset(records, 1, **element), **element)
        fields = {"step": tf.int64, "summary": tf.string, "graph_def": tf.string}
        raw.DecodeProtoV2(
            opaque(event),
            message_type="tensorflow.Event",
            field_names=list(fields),
            output_types=list(fields.values()),
        )

    return recipe


def _scalar_summary():
    return raw.ScalarSummary("loss", f32(x()))


RECIPES = {
    "WriteFile ReadFile": lambda _: raw.ReadFile(file(b"\0\xff\n" * 50)),
    "MatchingFiles": lambda op: [file("", "a.txt"), file("", "b.csv"), op(path("*.txt"))],
    "SaveV2 MergeV2Checkpoints": _save_v2,
    "Restore": _save,
    "RestoreSlice": _save_slices,
    "LoadAndRemapMatrix": _remap_matrix,
    "ImmutableConst": lambda op: op(shape=[2], memory_region_name=file(bytes([0, 1] * 16))),
    "ScalarSummary": lambda op: op(["a", "b"], x(2)),
    "HistogramSummary": lambda op: op("h", x(9)),
    "TensorSummary": lambda op: [
        op(x(2)),
        op(x(2), description="d", labels=["l"], display_name="n"),
    ],
    "TensorSummaryV2": lambda op: op("t", x(2), ""),
    "ImageSummary": lambda op: [
        op("i", [[[[float("nan") if dtype().is_floating else 1] * 3, [1, 0, 1]]]] * 2),
        op("i", pos(2, 2, 2, 1), max_images=1),
    ],
    "AudioSummaryV2": lambda op: [
        op("a", pos(2, 4), 8000),
        op("a", pos(2, 4), 8000, max_outputs=1),
    ],
    "MergeSummary": lambda op: op([_scalar_summary(), raw.HistogramSummary("h", x(3))]),
    "WriteScalarSummary": _written(3, "s", x()),
    "WriteHistogramSummary": _written(3, "h", x(9)),
    "WriteSummary": _written(3, x(2), "t", ""),
    "WriteImageSummary": _written(3, "i", pos(2, 2, 2, 3), [1, 2, 3], max_images=1),
    "WriteAudioSummary": _written(3, "a", pos(2, 4, 1), 8000, max_outputs=1),
    "WriteRawProtoSummary": _written(3, _scalar_summary),
    "WriteGraphSummary": _written(3, b"\n\3\n\1n"),
    "ImportEvent": _written(b"\x10\x07"),
}
