"""Saves a model, and broken copies of it, under the given directory."""

import pathlib
import shutil
import sys
from typing import Any

import tensorflow as tf


def save_affine(path: pathlib.Path) -> None:
    module = tf.Module()
    module.scale = tf.Variable([2.0, 3.0])
    keys = tf.lookup.KeyValueTensorInitializer(["a", "b"], tf.constant([0, 1], tf.int64))
    module.table = tf.lookup.StaticHashTable(keys, default_value=-1)
    half = tf.constant(0.5)

    def affine(x: Any, shift: Any = half) -> dict[str, Any]:
        return {"y": x * module.scale + shift}

    def look_up(words: Any) -> dict[str, Any]:
        return {"ids": module.table.lookup(words)}

    floats = [tf.TensorSpec([None, 2]), tf.TensorSpec([])]
    signatures = {
        "serving_default": tf.function(affine, input_signature=floats),
        "look_up": tf.function(look_up, input_signature=[tf.TensorSpec(None, tf.string)]),
    }
    tf.saved_model.save(module, str(path), signatures)


def main(root: pathlib.Path) -> None:
    save_affine(root / "affine")
    edits = {
        "cut_graph": ("saved_model.pb", lambda data: data[: len(data) // 2]),
        "cut_variables": ("variables/variables.data-00000-of-00001", lambda data: data[:4]),
        "unknown_op": ("saved_model.pb", lambda data: data.replace(b"VarHandleOp", b"VarHandleXy")),
    }
    for name, (file, edit) in edits.items():
        path = shutil.copytree(root / "affine", root / name) / file
        path.write_bytes(edit(path.read_bytes()))
    shutil.rmtree(shutil.copytree(root / "affine", root / "no_variables") / "variables")


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]))
