"""The words in which recipes are written.

A recipe is a function of `op`, which calls the op under test with its inputs in the OpDef's order.
It runs once for each of the op's CPU kernels, which gives samples and literals their dtypes, and
once more for each other value of a bool or enum attr. Required dtypes, bools and enums may be left
out. Everything that any call returns is compared.
"""

import contextlib
import contextvars

import tensorflow as tf

from tests.conformance.samples import edges, pos, wide, x

__all__ = ["edges", "pos", "wide", "x"]

running = contextvars.ContextVar("session")


class _Raw:
    """`raw.Name(...)` calls any op, with samples in the dtype of the case."""

    def __getattr__(self, name):
        if name == op_name():
            return running.get().call_subject
        return lambda *sources, **attrs: running.get().call(name, sources, attrs)


raw = _Raw()


def dtype(attr=None):
    """The dtype of the case's data, or that of one of the op's attrs."""
    return running.get().types[attr] if attr else running.get().dtype


def op_name():
    return running.get().subject.name


def const(source, dtype=None):
    """Fixes the values and dtype of a sample or literal."""
    return running.get().constant(source, dtype)


def i64(source):
    return const(source, tf.int64)


def f32(source):
    return const(source, tf.float32)


def fn(body, *argument_types):
    """A function attr, which both languages trace."""
    return running.get().function(body, list(argument_types))


def path(name=""):
    """A path that is the case's own. Each process that runs the case has its own directory."""
    return "files/" + "".join(filter(str.isalnum, running.get().name)) + "/" + name


def file(contents, name="data"):
    raw.WriteFile(path(name), contents)
    return path(name)


def opaque(*values):
    """Marks what differs from run to run, such as a time, an address or memory left unset."""
    for value in values:
        value.is_opaque = True
    return values[0]


def may_fail():
    """Lets a recipe go on after an error. Swift must still give the same one."""
    return contextlib.suppress(tf.errors.OpError)


def only(dtypes, recipe):
    """Keeps a recipe to some dtypes, where TensorFlow aborts on others or leaves results unset."""
    return lambda op: recipe(op) if dtype() in dtypes else None
