"""Makes graphs that hold every op, and every encoding of a constant."""

import random

import numpy as np
import tensorflow as tf
from tensorflow.core.framework import graph_pb2, tensor_pb2, types_pb2

from tests.graph.differential import oracle

_SOURCE_PORTS = 256


def _set_item(rng, attr_def, value, is_list):
    field = oracle.field_of(attr_def)
    holder = value.list if is_list else value
    if field in ("shape", "tensor", "func"):
        item = getattr(holder, field).add() if is_list else getattr(holder, field)
        if field == "shape":
            item.CopyFrom(tf.TensorShape(rng.choice([None, [], [None, 3], [2**40]])).as_proto())
        elif field == "tensor":
            item.CopyFrom(tf.make_tensor_proto([rng.random(), rng.random()]))
        else:
            item.name = f"function{rng.randrange(9)}"
            item.attr["T"].type = rng.choice([1, 3])
            item.attr["sizes"].list.i.extend([4, 5])
        item.SetInParent()
        return
    least = attr_def.minimum if attr_def.has_minimum and not is_list else 0
    choices = (
        getattr(attr_def.allowed_values.list, field)
        or {
            "s": [b"", b'a"\\\0', "é".encode(), b"\xff"],
            "i": range(max(least, 0), max(least, 0) + 4),
            "f": [rng.random(), -float("inf"), float("nan")],
            "b": [False, True],
            "type": range(1, 24),
        }[field]
    )
    if is_list:
        getattr(holder, field).append(rng.choice(choices))
    else:
        setattr(holder, field, rng.choice(choices))


def _add_node(rng, graph, op_def, strip_defaults):
    node = graph.node.add(name=f"n{len(graph.node)}", op=op_def.name)
    for attr_def in op_def.attr:
        if strip_defaults and attr_def.HasField("default_value"):
            continue
        value, is_list = node.attr[attr_def.name], attr_def.type.startswith("list")
        if is_list:
            value.list.SetInParent()
        for _ in range(attr_def.minimum + rng.randrange(3) if is_list else 1):
            _set_item(rng, attr_def, value, is_list)
    attrs = oracle.attrs_of(node)
    lengths = [oracle.argument_length(arg, attrs) for arg in op_def.input_arg]
    ports = rng.sample(range(_SOURCE_PORTS), sum(1 if n is None else n for n in lengths))
    node.input.extend([f"source:{port}" if port else "source" for port in ports] + ["^source"])


def all_ops(op_defs):
    """Each op twice: with its defaults stripped, and with every attr set."""
    rng, graph = random.Random(5), graph_pb2.GraphDef()
    source = graph.node.add(name="source", op="InfeedDequeueTuple")
    source.attr["dtypes"].list.type.extend([types_pb2.DT_FLOAT] * _SOURCE_PORTS)
    source.attr["shapes"].list.SetInParent()
    for op_def in op_defs:
        _add_node(rng, graph, op_def, strip_defaults=True)
        _add_node(rng, graph, op_def, strip_defaults=False)
    return graph


def constants(tensors):
    graph = graph_pb2.GraphDef()
    for proto in tensors:
        node = graph.node.add(name=f"c{len(graph.node)}", op="Const")
        node.attr["dtype"].type = proto.dtype
        node.attr["value"].tensor.CopyFrom(proto)
    return graph


def encodings():
    """For each dtype: raw bytes, one value for all, a last value that repeats, and no values."""
    rng = np.random.default_rng(5)
    for number in types_pb2.DataType.values():
        if not 0 < number < 100 or number in (types_pb2.DT_RESOURCE, types_pb2.DT_VARIANT):
            continue
        dtype = tf.as_dtype(number)
        empty = {"dtype": number, "tensor_shape": tf.TensorShape([2, 128]).as_proto()}
        yield tensor_pb2.TensorProto(**empty)
        if dtype == tf.string:
            yield tensor_pb2.TensorProto(**empty, string_val=[b"\xff", b"", b"a\0"])
            yield tensor_pb2.TensorProto(**empty, tensor_content=b"\2" * 256 + rng.bytes(512))
            continue
        # Every bit pattern of the small types.
        bits = (
            1
            if dtype.is_bool
            else {"2": 2, "4": 4}.get(dtype.name.split("_")[0].lstrip("uintfloa"), 8)
        )
        content = (
            bytes(i % (1 << bits) for i in range(256))
            if dtype.size == 1
            else rng.bytes(256 * dtype.size)
        )
        yield tensor_pb2.TensorProto(**empty, tensor_content=content)
        one = tf.make_tensor_proto(np.frombuffer(content, dtype.as_numpy_dtype)[3:4], dtype)
        if not one.tensor_content:
            other = tf.make_tensor_proto(np.frombuffer(content, dtype.as_numpy_dtype)[2:3], dtype)
            other.MergeFrom(one)
            for proto in (one, other):
                proto.tensor_shape.CopyFrom(empty["tensor_shape"])
                yield proto
