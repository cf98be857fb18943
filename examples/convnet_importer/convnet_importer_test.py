"""The importer's own loops give what TensorFlow gives."""

import os
import subprocess

import numpy as np
import tensorflow as tf
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

RANDOM = np.random.default_rng(7)
IMAGES = RANDOM.normal(size=(2, 19, 23, 3)).astype("float32")


def run_importer(function, tmp_path):
    traced = tf.function(function).get_concrete_function(tf.TensorSpec([None, 19, 23, 3]))
    frozen = convert_variables_to_constants_v2(traced)
    graph = tmp_path / "frozen.pb"
    graph.write_bytes(frozen.graph.as_graph_def().SerializeToString())
    return subprocess.run(
        [os.environ["IMPORTER"], graph, frozen.outputs[0].name],
        input=" ".join(map(str, IMAGES.flat)),
        capture_output=True,
        text=True,
    )


def test_matches_tensorflow(tmp_path):
    shapes = [(3, 2, 3, 6), (6,), (2, 3, 6, 6), (3, 3, 6, 4), (10, 3 * 2 * 4), (10,)]
    w = [tf.Variable(RANDOM.normal(0, 0.25, shape).astype("float32")) for shape in shapes]

    def network(x):
        # Heights and widths differ throughout, so that swapping them shows.
        x = tf.nn.relu(tf.nn.bias_add(tf.nn.conv2d(x, w[0], [1, 2], "SAME"), w[1]))
        x += tf.nn.conv2d(x, w[2], 1, "SAME", dilations=[2, 1])
        x = tf.nn.max_pool2d(x, [3, 2], [2, 1], "VALID")
        x = tf.nn.avg_pool2d(tf.nn.conv2d(x, w[3], 1, "VALID"), [2, 3], [3, 5], "SAME")
        return tf.nn.softmax(tf.matmul(tf.reshape(x, [-1, 24]), w[4], transpose_b=True) + w[5])

    done = run_importer(network, tmp_path)
    assert done.returncode == 0, done.stderr
    actual = np.array(done.stdout.split(), "float32").reshape(2, 10)
    np.testing.assert_allclose(actual, network(IMAGES), rtol=1e-4)


def test_names_all_ops_without_a_handler(tmp_path):
    done = run_importer(lambda x: tf.tanh(tf.sin(tf.tanh(x))), tmp_path)
    assert done.returncode == 1
    assert "'Sin', 1 in all" in done.stderr
    assert "'Tanh', 2 in all" in done.stderr
