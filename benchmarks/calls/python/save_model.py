"""Usage: save_model.py DIRECTORY; saves a perceptron with layers of 784, 128 and 10."""

import sys

import tensorflow as tf


def main() -> None:
    model = tf.Module()
    model.weights = [
        tf.Variable(tf.random.stateless_normal(shape, seed=[1, 2], stddev=0.05))
        for shape in ([784, 128], [128], [128, 10], [10])
    ]

    def scores(x: tf.Tensor) -> dict[str, tf.Tensor]:
        hidden_weights, hidden_bias, weights, bias = model.weights
        hidden = tf.nn.relu(tf.nn.bias_add(x @ hidden_weights, hidden_bias))
        return {"scores": tf.nn.log_softmax(tf.nn.bias_add(hidden @ weights, bias))}

    signature = tf.function(scores, input_signature=[tf.TensorSpec([None, 784], tf.float32)])
    tf.saved_model.save(model, sys.argv[1], signatures=signature)


if __name__ == "__main__":
    main()
