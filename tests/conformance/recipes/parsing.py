"""CSV, `Example` and other protocol buffers, all of which give lists of mixed dtypes."""

import tensorflow as tf
from google.protobuf import descriptor_pb2, duration_pb2, text_format

from tests.conformance.vocabulary import const, i64

_FEATURES = """
  feature { key: "ids" value { int64_list { value: [3, 1099511627776] } } }
  feature { key: "name" value { bytes_list { value: ["a\\377"] } } }
  feature { key: "size" value { float_list { value: [2.5] } } }"""
_EXAMPLE = text_format.Parse(f"features {{ {_FEATURES} }}", tf.train.Example())
EXAMPLE = _EXAMPLE.SerializeToString(deterministic=True)
_SEQUENCE = text_format.Parse(
    f"""context {{ {_FEATURES} }}
    feature_lists {{
      feature_list {{ key: "steps" value {{
        feature {{ float_list {{ value: [1, 2] }} }}
        feature {{ float_list {{ value: [3, 4] }} }} }} }}
      feature_list {{ key: "words" value {{ feature {{ bytes_list {{ value: ["x", "y"] }} }} }} }}
    }}""",
    tf.train.SequenceExample(),
).SerializeToString(deterministic=True)
_SEQUENCE_TYPES = {
    "context_sparse_types": [tf.int64],
    "context_dense_shapes": [[]],
    "feature_list_dense_types": [tf.float32],
    "feature_list_dense_shapes": [[2]],
    "feature_list_sparse_types": [tf.string],
}
_SEQUENCE_COUNTS = {"Ncontext_sparse": 1, "Nfeature_list_sparse": 1, "Nfeature_list_dense": 1}
_DURATION = {"message_type": "google.protobuf.Duration", "field_names": ["seconds", "nanos"]}


def _descriptors():
    files = descriptor_pb2.FileDescriptorSet()
    duration_pb2.DESCRIPTOR.CopyToProto(files.file.add())
    return b"bytes://" + files.SerializeToString()


def _decode_csv(op):
    op(["7,2.5,ab", ',,"a,b"'], [[0], [1.5], ["none"]])
    op(
        ["7;?;x;4"],
        [i64([]), const([9], tf.float64)],
        field_delim=";",
        na_value="?",
        select_cols=[0, 1],
    )


def _decode_proto(op):
    types = {"output_types": [tf.int64, tf.int32]}
    op([b"\x08\x05\x10\x07", b""], **_DURATION, **types)
    op(
        ["seconds: 5"],
        **_DURATION,
        **types,
        descriptor_source=_descriptors(),
        message_format="text",
    )


def _parse_example_v2(op):
    ragged = {"ragged_value_types": [tf.string], "ragged_split_types": [tf.int32]}
    sparse = {"num_sparse": 1, "sparse_types": [tf.int64]}
    op(
        [EXAMPLE, b""],
        [],
        ["ids"],
        ["size"],
        ["name"],
        [9.0],
        dense_shapes=[[]],
        **sparse,
        **ragged,
    )


def _parse_sequence_example(op):
    keys = {
        "feature_list_dense_missing_assumed_empty": [],
        "context_sparse_keys": ["ids"],
        "context_dense_keys": ["size"],
        "feature_list_sparse_keys": ["words"],
        "feature_list_dense_keys": ["steps"],
    }
    op([_SEQUENCE], [], [9.0], Ncontext_dense=1, **keys, **_SEQUENCE_COUNTS, **_SEQUENCE_TYPES)


def _parse_sequence_example_v2(op):
    op([_SEQUENCE], [], [], [], [], [], [], [], [], [])
    ragged = {
        "context_ragged_value_types": [tf.string],
        "context_ragged_split_types": [tf.int32],
        "feature_list_ragged_value_types": [tf.float32],
        "feature_list_ragged_split_types": [tf.int64],
    }
    keys = [["ids"], ["size"], ["name"], ["words"], ["steps"], ["absent"]]
    op([_SEQUENCE], [], *keys, [False], [9.0], **ragged, **_SEQUENCE_COUNTS, **_SEQUENCE_TYPES)


RECIPES = {
    "DecodeCSV": _decode_csv,
    "DecodeProtoV2": _decode_proto,
    "EncodeProto": lambda op: [
        op([[1, 1]], [i64([[5]]), [[7]]], **_DURATION),
        op([[1, 0]], [i64([[5]]), [[7]]], **_DURATION, descriptor_source=_descriptors()),
    ],
    # One feature, since the order of several is not fixed.
    "DecodeJSONExample": lambda op: op(
        ['{"features":{"feature":{"a":{"floatList":{"value":[1]}}}}}']
    ),
    "ParseExample": lambda op: op(
        [EXAMPLE, b""], [], ["ids"], ["size"], [9.0], sparse_types=[tf.int64], dense_shapes=[[]]
    ),
    "ParseExampleV2": _parse_example_v2,
    "ParseSingleExample": lambda op: op(
        EXAMPLE,
        [9.0],
        num_sparse=1,
        sparse_keys=["ids"],
        dense_keys=["size"],
        sparse_types=[tf.int64],
        dense_shapes=[[]],
    ),
    "ParseSequenceExample": _parse_sequence_example,
    "ParseSequenceExampleV2": _parse_sequence_example_v2,
    "ParseSingleSequenceExample": lambda op: op(
        _SEQUENCE, [], ["ids"], ["size"], ["words"], ["steps"], [9.0], "", **_SEQUENCE_TYPES
    ),
}
