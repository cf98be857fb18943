"""Runs a function of the test ops in each runtime."""

import ctypes
import functools

import numpy as np
import tensorflow as tf
from ai_edge_litert import interpreter as litert
from tensorflow.lite.python.interpreter import InterpreterWithCustomOps

DIRECTORY = "tests/custom_op"
DELEGATE = f"{DIRECTORY}/libportable_tflite.so"

ops = tf.load_op_library(f"{DIRECTORY}/libportable.so")


def trace(function, *specs):
    return tf.function(function, autograph=False).get_concrete_function(*specs)


def convert(function, *inputs):
    """A model with numbered outputs, for inputs of the given ones' dtypes and ranks."""
    module = tf.Module()
    module.run = tf.function(
        lambda *args: {f"{i:03}": x for i, x in enumerate(tf.nest.flatten(function(*args)))},
        autograph=False,
    )
    specs = [
        tf.TensorSpec([None] * x.shape.rank, x.dtype, f"input{i}")
        for i, x in enumerate(map(tf.constant, inputs))
    ]
    concrete = module.run.get_concrete_function(*specs)
    converter = tf.lite.TFLiteConverter.from_concrete_functions([concrete], module)
    converter.allow_custom_ops = True
    return converter.convert()


def with_litert(model):
    delegates = [litert.load_delegate(DELEGATE)]
    return litert.Interpreter(model_content=model, experimental_delegates=delegates)


def with_static_registration(model):
    add_ops = ctypes.CDLL(f"{DIRECTORY}/libstatic_app.so").AddOps
    registerers = [lambda resolver: add_ops(ctypes.c_void_p(resolver))]
    return InterpreterWithCustomOps(registerers, model_content=model)


def run_model(interpreter, *inputs):
    named = {f"input{i}": np.asarray(x) for i, x in enumerate(inputs)}
    return [x for _, x in sorted(interpreter.get_signature_runner()(**named).items())]


def eager(function, *inputs):
    return [np.asarray(x) for x in tf.nest.flatten(function(*map(tf.constant, inputs)))]


def graph(function, *inputs):
    return eager(tf.function(function, autograph=False), *inputs)


def converted(load, function, *inputs):
    return run_model(load(convert(function, *inputs)), *inputs)


delegated = functools.partial(converted, with_litert)
registered = functools.partial(converted, with_static_registration)
ALL = {"eager": eager, "graph": graph, "delegated": delegated, "registered": registered}
