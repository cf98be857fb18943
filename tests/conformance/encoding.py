"""Tensors and attrs as driver/Recording.swift reads them."""

import base64
import struct

import numpy as np
import tensorflow as tf


def _text(data):
    return base64.b64encode(data).decode()


def encode_tensor(tensor):
    if tensor.dtype in (tf.resource, tf.variant):
        pieces = []
    elif tensor.dtype == tf.string:
        pieces = np.array(tensor.numpy(), object).flat
    else:
        pieces = [tensor.numpy().tobytes()]
    return {
        "dtype": tensor.dtype.as_datatype_enum,
        "shape": tensor.shape.as_list(),
        "pieces": [_text(piece) for piece in pieces],
    }


def describe_tensor(encoded):
    dtype = tf.as_dtype(encoded["dtype"])
    values = [base64.b64decode(piece) for piece in encoded["pieces"]]
    if values and dtype != tf.string:
        values = np.frombuffer(values[0], dtype.as_numpy_dtype).tolist()
    return f"{dtype.name}{encoded['shape']} {values}"


def attr_kind(attr):
    return attr.type.removeprefix("list(").removesuffix(")")


def default_items(attr):
    """An attr's default, as a list even if it is one value."""
    kind = attr_kind(attr)
    field = {"string": "s", "int": "i", "float": "f", "bool": "b"}.get(kind, kind)
    if kind == attr.type:
        return [getattr(attr.default_value, field)]
    return list(getattr(attr.default_value.list, field))


def encode_attr(attr, items):
    """Returns the field of a step that holds the attr, and its value there."""
    kind = attr_kind(attr)
    if kind == "shape":
        shapes = [tf.TensorShape(item) for item in items]
        return "shapes", [
            None if s.rank is None else [-1 if n is None else n for n in s] for s in shapes
        ]
    if kind == "string":
        strings = [tf.compat.as_bytes(item) for item in items]
        if allowed := list(attr.allowed_values.list.s):
            return "numbers", [allowed.index(string) for string in strings]
        return "strings", [_text(string) for string in strings]
    if kind == "float":
        return "numbers", [struct.unpack("q", struct.pack("d", item))[0] for item in items]
    if kind == "type":
        return "numbers", [tf.as_dtype(item).as_datatype_enum for item in items]
    return "numbers", [int(item) for item in items]
