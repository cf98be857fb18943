"""Runs WordNgrams in TensorFlow, in both TFLite interpreters and in Swift."""

import functools
import itertools
import random
import subprocess

import numpy as np
import pytest
import tensorflow as tf
from ai_edge_litert import interpreter as litert

DIRECTORY = "examples/custom_op"
text_ops = tf.load_op_library(f"{DIRECTORY}/libtext_ops.so")

WORDS = ["The", "quick", "FOX", "a", "Größe", "日本語", "nul\0inside", "x" * 300]


def seeded_texts(seed):
    rng = random.Random(seed)
    return [
        "".join(rng.choice(WORDS) + rng.choice([" ", "\t", "  "]) for _ in range(rng.randrange(9)))
        for _ in range(rng.randrange(1, 20))
    ]


BATCHES = [seeded_texts(0), [], [""], [" ", ""], *map(seeded_texts, range(1, 5))]


def in_python(texts, widths):
    rows = [text.encode().lower().split() for text in texts]
    return [
        [b"_".join(words[i : i + n]) for n in widths for i in range(len(words) - n + 1)]
        for words in rows
    ]


def word_ngrams(texts, widths):
    return text_ops.word_ngrams(texts, widths=widths, separator="_", lowercase=True)


def as_rows(ngrams, row_splits):
    assert len(ngrams) == row_splits[-1]
    return [list(ngrams[start:end]) for start, end in itertools.pairwise(row_splits)]


def in_tensorflow(texts, widths):
    return as_rows(*(part.numpy() for part in word_ngrams(tf.constant(texts, tf.string), widths)))


@functools.cache
def tflite_model(widths):
    module = tf.Module()
    module.run = tf.function(lambda texts: word_ngrams(texts, widths)._asdict())
    concrete = module.run.get_concrete_function(tf.TensorSpec([None], tf.string))
    converter = tf.lite.TFLiteConverter.from_concrete_functions([concrete], module)
    converter.allow_custom_ops = True
    return converter.convert()


def in_tflite(interpreter, load_delegate):
    @functools.cache
    def runner(widths):
        delegate = load_delegate(f"{DIRECTORY}/libtext_ops_tflite.so")
        model = interpreter(model_content=tflite_model(widths), experimental_delegates=[delegate])
        return model.get_signature_runner()

    def run(texts, widths):
        return as_rows(**runner(widths)(texts=np.array([t.encode() for t in texts], np.bytes_)))

    return run


def in_swift(texts, widths):
    lines = "".join(f"{text}\n" for text in texts).encode()
    printed = subprocess.check_output([f"{DIRECTORY}/ngrams", *map(str, widths)], input=lines)
    return [line.split() for line in printed.splitlines()]


RUNTIMES = {
    "tensorflow": in_tensorflow,
    "tf.lite": in_tflite(tf.lite.Interpreter, tf.lite.experimental.load_delegate),
    "litert": in_tflite(litert.Interpreter, litert.load_delegate),
    "swift": in_swift,
}


@pytest.mark.parametrize("runtime", RUNTIMES)
@pytest.mark.parametrize("widths", [(3, 1, 2), ()])
def test_every_runtime_gives_the_same_ngrams(runtime, widths):
    for texts in BATCHES:
        assert RUNTIMES[runtime](texts, widths) == in_python(texts, widths)


def test_defaults():
    ngrams, row_splits = text_ops.word_ngrams(["New York", "", "x"])
    assert ngrams.numpy().tolist() == [b"New", b"York", b"New York", b"x"]
    assert (row_splits.dtype, row_splits.numpy().tolist()) == (tf.int64, [0, 3, 3, 4])


@pytest.mark.parametrize(
    ("shape", "splits_shape"), [([5], [6]), ([0], [1]), ([None], [None]), (None, [None])]
)
def test_static_shapes(shape, splits_shape):
    function = tf.function(lambda texts: text_ops.word_ngrams(texts, Tsplits=tf.int32))
    ngrams, row_splits = function.get_concrete_function(tf.TensorSpec(shape, tf.string)).outputs
    assert ngrams.shape.as_list() == [None]
    assert (row_splits.dtype, row_splits.shape.as_list()) == (tf.int32, splits_shape)


def test_bad_arguments_are_errors():
    with pytest.raises(tf.errors.InvalidArgumentError, match="'texts' must have rank 1"):
        text_ops.word_ngrams([["a"]])
    with pytest.raises(tf.errors.InvalidArgumentError, match="a width must be positive"):
        text_ops.word_ngrams(["a"], widths=[0])
