"""Trains a small convolutional network on drawn shapes, and saves it with a sample of each.

Usage: save_model DIRECTORY
"""

import sys
from typing import Any

import numpy as np
import tensorflow as tf

from examples.classify_image.shapes import LABELS, draw

SIDE = 24
BATCH_SIZE = 32
STEPS = 400


def logits(weights: list[Any], images: Any) -> Any:
    # Outlines look the same in any two colors.
    gray = tf.image.per_image_standardization(tf.reduce_mean(images, -1, keepdims=True))
    features = tf.norm(tf.image.sobel_edges(gray), axis=-1) / 4
    for filters in weights[:-1]:
        features = tf.nn.relu(tf.nn.conv2d(features, filters, strides=2, padding="SAME"))
    return tf.reduce_max(features, [1, 2]) @ weights[-1]


def train(random: Any) -> list[Any]:
    shapes = [(5, 5, 1, 16), (5, 5, 16, 32), (32, len(LABELS))]
    weights = [tf.Variable(random.normal(0, 0.1, shape), dtype=tf.float32) for shape in shapes]
    optimizer = tf.compat.v1.train.AdamOptimizer(0.005)

    def step(images: Any, labels: Any) -> None:
        with tf.GradientTape() as tape:
            losses = tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits(weights, images))
        optimizer.apply_gradients(zip(tape.gradient(losses, weights), weights, strict=True))

    compiled_step = tf.function(step, autograph=False)
    labels = random.integers(len(LABELS), size=2000)
    pictures = np.stack([draw(LABELS[label], 2 * SIDE, 2 * SIDE, random) for label in labels])
    images = tf.image.resize(pictures, [SIDE, SIDE], "area").numpy() / 255
    for batch in random.integers(len(labels), size=(STEPS, BATCH_SIZE)):
        compiled_step(images[batch], labels[batch])
    return weights


def main(directory: str) -> None:
    random = np.random.default_rng(0)
    model = tf.Module()
    model.weights = train(random)

    def serve(images: Any) -> dict[str, Any]:
        probabilities = tf.nn.softmax(logits(model.weights, images))
        return {"probabilities": probabilities, "labels": tf.constant(LABELS)}

    spec = tf.TensorSpec([None, SIDE, SIDE, 3], name="images")
    tf.saved_model.save(model, directory, tf.function(serve, [spec], autograph=False))
    for label in LABELS:
        sample = tf.io.encode_png(draw(label, 200, 200, random))
        tf.io.write_file(f"{directory}/assets.extra/{label}.png", sample)


if __name__ == "__main__":
    main(sys.argv[1])
