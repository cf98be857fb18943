"""Chooses ops by name, by pattern and by the models that use them."""

import fnmatch
import os
from collections.abc import Collection, Sequence

from tfopgen.errors import InputError, suggestion
from tfopgen.inputs import files
from tfopgen.inputs.schema import Message, new_message

MAX_MODEL_BYTES = 2048 * files.MEBIBYTE  # The most that a protocol buffer can hold.

_CUSTOM_OPS = "Custom ops need their library in op_libraries."


def select(
    names: Collection[str], patterns: Sequence[str], model_paths: Sequence[str]
) -> list[str]:
    """The sorted names that the patterns and models choose; all if there are neither."""
    if not patterns and not model_paths:
        return sorted(names)
    selected: set[str] = set()
    faults = []
    for pattern in patterns:
        matches = [pattern] if pattern in names else fnmatch.filter(names, pattern)
        if not matches:
            faults.append(f"no op matches '{pattern}'.{suggestion(pattern, names)}")
        selected.update(matches)
    if faults:
        raise InputError(f"ops: {' Also, '.join(faults)} {_CUSTOM_OPS}")
    for path in model_paths:
        used = _model_ops(path)
        if missing := sorted(used.difference(names)):
            raise InputError(
                f"{path}: this TensorFlow lacks ops that the model uses: {', '.join(missing)}."
                f" {_CUSTOM_OPS}"
            )
        selected |= used
    return sorted(selected)


def _model_ops(path: str) -> set[str]:
    graphs = _graphs(_model_file(path))
    functions = [function for graph in graphs for function in graph.library.function]
    used = {node.op for graph in graphs for node in graph.node}
    used |= {node.op for function in functions for node in function.node_def}
    return used - {function.signature.name for function in functions}


def _model_file(path: str) -> str:
    if not os.path.isdir(path):
        return path
    for name in ("saved_model.pb", "saved_model.pbtxt"):
        if os.path.exists(os.path.join(path, name)):
            return os.path.join(path, name)
    raise InputError(f"{path}: this directory has no saved_model.pb or saved_model.pbtxt.")


def _graphs(path: str) -> list[Message]:
    """Nothing in a file says which message it holds, so this takes the one that has nodes."""
    failure = InputError(f"{path}: holds neither a GraphDef nor a SavedModel with any nodes.")
    for kind in ("SavedModel", "GraphDef"):
        try:
            model = files.read_message(path, new_message(kind), MAX_MODEL_BYTES)
        except InputError as error:
            failure = error
            continue
        graphs = [model] if kind == "GraphDef" else [meta.graph_def for meta in model.meta_graphs]
        if any(node.op for graph in graphs for node in graph.node):
            return graphs
    raise failure
