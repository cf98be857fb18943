"""Models that TensorFlow saves here read alike in Python, C++ and Swift."""

import os
import subprocess
from pathlib import Path

import keras
import tensorflow as tf
from tensorflow.core.framework import op_def_pb2, tensor_pb2

from tests.graph.differential import oracle, synthesize


def write(graph_def, path):
    path.write_bytes(graph_def.SerializeToString())
    return path


def test_every_op(tmp_path):
    op_defs = op_def_pb2.OpList.FromString(Path(os.environ["REGISTRY"]).read_bytes()).op
    graph = synthesize.all_ops(op_defs)
    lines = oracle.assert_reads_alike(write(graph, tmp_path / "all.pb"), graph)
    assert len({line["op"] for line in lines}) >= 1800


def test_every_encoding_of_a_constant(tmp_path):
    graph = synthesize.constants(synthesize.encodings())
    assert len(oracle.assert_reads_alike(write(graph, tmp_path / "constants.pb"), graph)) > 100


def test_tensor_list_that_tensorflow_encoded(tmp_path):
    handle = tf.raw_ops.TensorListReserve(
        element_shape=[-1], num_elements=3, element_dtype=tf.int32
    )
    handle = tf.raw_ops.TensorListSetItem(input_handle=handle, index=1, item=[4, 5])
    proto = tensor_pb2.TensorProto.FromString(tf.io.serialize_tensor(handle).numpy())
    path = write(synthesize.constants([proto]), tmp_path / "list.pb")
    elements = [None, {"dtype": "DT_INT32", "shape": [2], "values": [4, 5]}, None]
    for program in ("DUMP_CC", "DUMP_SWIFT"):
        assert oracle.run(program, path)[0]["attrs.value"]["values"] == [
            {"element_dtype": "DT_INT32", "element_shape": [-1], "elements": elements}
        ]


def test_keras_model_and_its_summary(tmp_path):
    layers = keras.layers
    model = keras.Sequential(
        [
            keras.Input((12, 10, 3), name="image"),
            layers.Conv2D(4, (3, 2), strides=(2, 1), activation="relu"),
            layers.BatchNormalization(),
            layers.DepthwiseConv2D(2, padding="same"),
            layers.MaxPooling2D(),
            layers.Reshape((4, 8)),
            layers.LSTM(3),
            layers.Dense(2, activation="softmax"),
        ]
    )
    model.export(tmp_path, verbose=False)
    assert {
        "Conv2D",
        "MaxPool",
        "While",
        "TensorListStack",
    } <= oracle.assert_saved_model_reads_alike(tmp_path)
    summary = subprocess.check_output([os.environ["INSPECT_MODEL"], tmp_path], text=True)
    assert "  serving_default_image: float[?,12,10,3]\n" in summary
    assert " 1  Conv2D\n" in summary


def test_functions_with_lists_and_control_flow(tmp_path):
    module = tf.Module()
    module.total = tf.Variable(0)

    @tf.function(input_signature=[tf.TensorSpec([None], tf.int32), tf.TensorSpec([], tf.string)])
    def compute(x, text):
        values, indices = tf.unique(x, name="TopKV2")
        parts = tf.split(tf.concat([indices, values, x], 0), 3)
        ragged = tf.gather(tf.ragged.range(parts[2]), parts[1])
        for item in tf.data.Dataset.range(3).map(lambda i: tf.cast(i, tf.int32)):
            if item > 1:
                module.total.assign_add(item)
        parsed = tf.io.parse_single_example(
            text, {"a": tf.io.VarLenFeature(tf.float32), "b": tf.io.FixedLenFeature([], tf.int64)}
        )
        return ragged.values, tf.math.top_k(x).indices, parsed["a"].values, parsed["b"]

    module.compute = compute
    tf.saved_model.save(module, tmp_path)
    ops = oracle.assert_saved_model_reads_alike(tmp_path)
    assert {"Unique", "Split", "RaggedGather", "MapDataset", "If", "ParseExampleV2"} <= ops


def test_inspect_model_names_faulty_nodes_and_prints_the_rest(tmp_path):
    path = tmp_path / "graph.pbtxt"
    path.write_text("node { name: 'bad' op: 'Abs' } node { name: 'good' op: 'NoOp' }")
    command = [os.environ["INSPECT_MODEL"], "--json", path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "node 'bad' of op 'Abs': attr 'T' is missing and has no default\n"
    assert done.stdout == '{"graph": "", "name": "good", "op": "NoOp", "inputs": [], "attrs": {}}\n'
