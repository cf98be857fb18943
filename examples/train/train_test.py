import os
import re
import subprocess

import pytest
import tensorflow as tf


@pytest.fixture(scope="module")
def printed():
    return subprocess.check_output([os.environ["TRAIN"]], text=True)


@pytest.fixture(scope="module")
def losses(printed):
    return {int(step): float(loss) for step, loss in re.findall(r"step (\d+): loss (\S+)", printed)}


def test_the_loss_falls_and_new_points_are_told_apart(printed, losses):
    assert losses[300] < losses[1] / 10
    assert float(re.search(r"accuracy on new points: (\S+)", printed)[1]) > 0.95


def test_the_losses_are_those_of_automatic_differentiation(losses):
    def normal(shape, seed):
        return tf.random.stateless_normal(shape, [seed, 0])

    initial = [normal([2, 16], -1), tf.zeros(16), normal([16, 2], -2), tf.zeros(2)]
    w1, b1, w2, b2 = variables = [tf.Variable(value) for value in initial]
    optimizer = tf.compat.v1.train.AdamOptimizer(0.03, epsilon=1e-7)
    expected = {}
    for step in range(1, 51):
        points = normal([128, 2], step)
        labels = tf.cast(tf.norm(points, axis=1) < 1.2, tf.int64)
        with tf.GradientTape() as tape:
            logits = tf.tanh(points @ w1 + b1) @ w2 + b2
            loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits))
        optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables, strict=True))
        expected[step] = float(loss)
    assert [losses[1], losses[50]] == pytest.approx([expected[1], expected[50]], rel=1e-3)
