"""Reads a model with TensorFlow's Python, and compares our programs' output with that."""

import base64
import json
import os
import subprocess

import numpy as np
import tensorflow as tf
from tensorflow.core.framework import types_pb2
from tensorflow.python.framework import function_def_to_graph, op_def_registry
from tensorflow.python.saved_model import loader_impl

MAX_VALUES = 1024
_FIELDS = {"string": "s", "int": "i", "float": "f", "bool": "b"}


class Float32(float):
    """Equal to any decimal that rounds to it."""

    __hash__ = None

    def __eq__(self, other):
        return isinstance(other, int | float) and np.float32(other) == np.float32(self)


def _number(value, kind=float):
    return kind(value) if np.isfinite(value) else str(float(value))


def _string(data):
    try:
        return data.decode()
    except UnicodeDecodeError:
        return {"base64": base64.b64encode(data).decode()}


def _shape(proto):
    shape = tf.TensorShape(proto)
    return None if shape.rank is None else [-1 if size is None else size for size in shape]


def tensor(proto):
    dtype = tf.as_dtype(proto.dtype)
    header = {"dtype": types_pb2.DataType.Name(proto.dtype), "shape": _shape(proto.tensor_shape)}
    if np.prod(header["shape"]) > MAX_VALUES:
        return header
    if dtype == tf.string and proto.tensor_content:  # make_ndarray lacks this encoding.
        flat = np.ravel(tf.io.parse_tensor(proto.SerializeToString(), dtype).numpy())
    else:
        flat = tf.make_ndarray(proto).ravel()
    if dtype == tf.string:
        return header | {"values": [_string(tf.compat.as_bytes(item)) for item in flat]}
    if dtype.is_complex:
        flat = flat.view(dtype.real_dtype.as_numpy_dtype)
    if "int" in dtype.name or dtype.is_bool:
        return header | {"values": [int(item[0] if dtype.is_quantized else item) for item in flat]}
    return header | {"values": [_number(item) for item in flat.astype("float64")]}


def _function(proto):
    return {"name": proto.name, "attrs": {k: _undeclared(v) for k, v in proto.attr.items()}}


_CONVERTERS = {
    "s": _string,
    "i": int,
    "f": lambda value: _number(value, Float32),
    "b": bool,
    "type": types_pb2.DataType.Name,
    "shape": _shape,
    "tensor": tensor,
    "func": _function,
}


def _undeclared(value):
    field = value.WhichOneof("value")
    if field != "list":
        return _CONVERTERS[field](getattr(value, field))
    return [_CONVERTERS[f.name](item) for f, items in value.list.ListFields() for item in items]


def field_of(attr_def):
    kind = attr_def.type.removeprefix("list(").removesuffix(")")
    return _FIELDS.get(kind, kind)


def argument_length(arg_def, attrs):
    """None for a single tensor."""
    if arg_def.number_attr:
        return attrs[arg_def.number_attr]
    return len(attrs[arg_def.type_list_attr]) if arg_def.type_list_attr else None


def attrs_of(node):
    return {
        attr.name: _undeclared(node.attr.get(attr.name, attr.default_value))
        for attr in op_def_registry.get(node.op).attr
    }


def _line(graph, node, flat_names):
    inputs = [flat_names.get(name, name) for name in node.input]
    inputs = [name if name[0] == "^" or ":" in name else name + ":0" for name in inputs]
    return {
        "graph": graph,
        "name": node.name,
        "op": node.op,
        "inputs": inputs,
        "attrs": attrs_of(node),
    }


def _lines(graph_def):
    yield from (_line("", node, {}) for node in graph_def.node)
    with tf.Graph().as_default():
        # The converter checks that the graph has each function which a body names.
        library = type(graph_def)(library=graph_def.library, versions=graph_def.versions)
        tf.graph_util.import_graph_def(library)
        for function in graph_def.library.function:
            _, flat_names = function_def_to_graph.function_def_to_graph_def(function)
            yield from (_line(function.signature.name, n, flat_names) for n in function.node_def)


def _members(line):
    op_def = op_def_registry.get(line["op"])
    members = {"name": line["name"]} | {f"attrs.{k}": v for k, v in line["attrs"].items()}
    ports = (f"{line['name']}:{port}" for port in range(1 << 20))
    for group, tensors, args in [
        ("inputs", iter(line["inputs"]), op_def.input_arg),
        ("outputs", ports, op_def.output_arg),
    ]:
        for arg in args:
            length = argument_length(arg, line["attrs"])
            value = next(tensors) if length is None else [next(tensors) for _ in range(length)]
            members[f"{group}.{arg.name}"] = value
    return members


def run(program, *arguments):
    output = subprocess.check_output([os.environ[program], *arguments])
    return [json.loads(line) for line in output.splitlines()]


def assert_reads_alike(path, graph_def):
    """Returns the lines of `inspect_model --json`."""
    lines = list(_lines(graph_def))
    members = [_members(line) for line in lines]
    for command, expected in [
        (["INSPECT_MODEL", "--json"], lines),
        (["DUMP_CC"], members),
        (["DUMP_SWIFT"], members),
    ]:
        for actual, wanted in zip(run(*command, path), expected, strict=True):
            assert wanted == actual, (command, wanted, actual)
    return lines


def assert_saved_model_reads_alike(path):
    """Returns the ops that it uses."""
    graph_def = loader_impl.parse_saved_model(str(path)).meta_graphs[0].graph_def
    return {line["op"] for line in assert_reads_alike(path, graph_def)}
