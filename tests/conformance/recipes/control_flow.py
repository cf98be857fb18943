"""Ops that call functions, and collectives in a group of one."""

import itertools

import tensorflow as tf

from tests.conformance.vocabulary import const, fn, raw, x

_RESULTS = {"Tout": [tf.float32, tf.int32]}
_instance_keys = itertools.count(1)


def _branch(combine):
    outside = const(x(3), tf.float32)
    return fn(lambda a, n: [combine(a, outside), raw.Neg(n)], tf.float32, tf.int32)


def _arguments():
    return [const(x(3), tf.float32), 4]


def _if(op):
    branches = {"then_branch": _branch(raw.AddV2), "else_branch": _branch(raw.Mul)}
    op([1], _arguments(), **branches, **_RESULTS)
    op([], _arguments(), **branches, **_RESULTS, output_shapes=[[3], []])


def _case(op):
    for index in range(3):
        op(index, _arguments(), branches=[_branch(raw.AddV2), _branch(raw.Mul)], **_RESULTS)


def _while(op):
    factor = const(x(3))
    functions = {
        "cond": fn(lambda _, n: raw.Greater(n, 0), tf.float32, tf.int32),
        "body": fn(lambda a, n: [raw.Mul(a, factor), raw.Sub(n, 1)], tf.float32, tf.int32),
    }
    op(_arguments(), **functions)
    op(_arguments(), **functions, output_shapes=[[3], []], parallel_iterations=1)


def _for(op):
    body = fn(lambda i, a, n: [raw.Square(a), raw.AddV2(n, i)], tf.int32, tf.float32, tf.int32)
    op(1, 6, 2, _arguments(), body=body)


def _map_defun(op):
    body = fn(lambda row: raw.Sum(row, 0), tf.float32)
    op([x(3, 2)], [], f=body, output_types=[tf.float32], output_shapes=[[]])


def _batch_function(op):
    limits = {"num_batch_threads": 1, "max_batch_size": 2, "batch_timeout_micros": 0}
    op([x(2, 3)], [], f=fn(raw.Square, tf.float32), Tout=[tf.float32], **limits)


def _group():
    """Its size and key, and a new instance."""
    return 1, 1, next(_instance_keys)


def _group_attrs():
    return dict(zip(["group_size", "group_key", "instance_key"], _group(), strict=True))


def _communicator():
    return raw.CollectiveInitializeCommunicator(1000 + next(_instance_keys), 0, 1)


RECIPES = {
    "If StatelessIf": _if,
    "Case StatelessCase": _case,
    "While StatelessWhile": _while,
    "For": _for,
    "PartitionedCall StatefulPartitionedCall": lambda op: op(
        _arguments(), f=_branch(raw.Sub), **_RESULTS
    ),
    "RemoteCall": lambda op: op(
        "/job:localhost/replica:0/task:0/device:CPU:0", _arguments(), f=_branch(raw.Sub), **_RESULTS
    ),
    "MapDefun": _map_defun,
    "BatchFunction": _batch_function,
    "CollectiveReduce": lambda op: op(x(4), subdiv_offsets=[0], **_group_attrs()),
    "CollectiveGather": lambda op: op(x(4), shape=[4], **_group_attrs()),
    "CollectiveReduceV2 CollectiveGatherV2 CollectiveAllToAllV2": lambda op: op(
        x(1, 4), *_group(), []
    ),
    "CollectiveReduceV3 CollectiveAllToAllV3": lambda op: op(x(1, 4), _communicator(), []),
    "CollectiveAssignGroupV2": lambda op: op([[0, 1], [2, 3]], 2, 10),
}
