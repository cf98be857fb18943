"""Seeded input data. A sample gets its dtype from the argument that it is passed to."""

from collections.abc import Callable
from typing import NamedTuple

import ml_dtypes
import numpy as np
import tensorflow as tf

_STRINGS = [b"", b"a", b"ab\0c\0", b"\xff\xfe", "naïve".encode(), b"0123456789" * 10, b"Z z"]


class Sample(NamedTuple):
    # Gives real numbers, from a generator and the element's NumPy type.
    draw: Callable


def _is_integer(element):
    return "int" in element.name


def x(*shape):
    """Small values of both signs."""

    def draw(random, element):
        if element.kind == "b":
            return random.integers(0, 2, shape)
        if _is_integer(element):
            return random.integers(0, 12, shape) - (0 if element.name[0] == "u" else 6)
        return random.uniform(-2, 2, shape)

    return Sample(draw)


def pos(*shape):
    """Fractions between 0 and 1, or integers from 1 to 3."""

    def draw(random, element):
        if _is_integer(element):
            return random.integers(1, 4, shape)
        return random.uniform(0.1, 0.9, shape)

    return Sample(draw)


def wide(*shape):
    """Integers over the whole range of their dtype."""

    def draw(random, element):
        if not _is_integer(element):
            return random.uniform(0, 255, shape)
        limits = ml_dtypes.iinfo(element)
        return random.integers(max(limits.min, -(2**63)), min(limits.max, 2**63 - 1), shape)

    return Sample(draw)


def edges():
    """Twelve values: zeros, denormals, extremes, infinities and NaN, as the dtype has them."""

    def draw(random, element):
        if element.kind in "bO" or _is_integer(element):
            return (wide if _is_integer(element) else x)(12).draw(random, element)
        limits = ml_dtypes.finfo(element)
        least, normal = float(limits.smallest_subnormal), float(limits.smallest_normal)
        values = [0, -0.0, least, -least, normal / 2, normal, 0.5, -1.5, float(limits.max)]
        return random.permutation([*values, np.inf, -np.inf, np.nan])

    return Sample(draw)


def to_tensor(source, dtype, random):
    """Makes a sample, or a literal in nested lists, a tensor of `dtype`."""
    element = np.dtype(dtype.as_numpy_dtype)
    if element.names:  # A quantized type wraps its integer in a record.
        element = element[0]
    if dtype == tf.string:
        if isinstance(source, Sample):
            picks = random.integers(len(_STRINGS), size=np.shape(source.draw(random, element)))
            source = np.array(_STRINGS, object)[picks]
        as_bytes = np.frompyfunc(lambda s: s if isinstance(s, bytes) else str(s).encode(), 1, 1)
        return tf.constant(as_bytes(np.array(source, object)), dtype)
    values = source
    if isinstance(source, Sample):
        values = source.draw(random, element)
        if dtype.is_complex:
            values = np.array(values, complex)
            values.imag = source.draw(random, element)
    with np.errstate(all="ignore"):
        return tf.constant(np.asarray(values).astype(element).view(dtype.as_numpy_dtype), dtype)


def natural_dtype(literal):
    first = np.array(literal, object).flat[0]
    return {bool: tf.bool, int: tf.int32, float: tf.float32}.get(type(first), tf.string)
