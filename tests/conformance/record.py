"""Runs the recipes in Python, and writes the cases and what they gave to the current directory.

Usage: record [PATTERN...]   The patterns choose ops; the default is all.

With TF_ENABLE_ONEDNN_OPTS=1, only the ops that oneDNN has kernels for are run.
"""

import fnmatch
import json
import os
import sys
from pathlib import Path

import tensorflow as tf

from tests.conformance import encoding, kernels, vocabulary
from tests.conformance.recipes import all_recipes
from tests.conformance.session import Session


def _witnessed(steps):
    """Whether each step bears on a value that is compared."""
    needed, result = set(), []
    for step in reversed(steps):
        if step.error:
            is_witnessed = False
        elif step.outputs:
            is_witnessed = any(not v.is_opaque or v.number in needed for v in step.outputs)
        else:  # Its effect is on a resource, a file or a named buffer, which a later step reads.
            is_witnessed = any(result)
        if is_witnessed:
            needed.update(value.number for value in step.inputs)
        result.append(is_witnessed)
    return reversed(result)


def _expectation(step, is_witnessed):
    return {
        "op": step.op,
        "code": step.error.error_code if step.error else 0,
        "message": step.error.message if step.error else "",
        "path": step.path,
        "outputs": [encoding.encode_tensor(value.tensor) for value in step.outputs],
        "opaque": [value.is_opaque for value in step.outputs],
        "witnessed": is_witnessed,
        "dtypes": sorted({value.tensor.dtype.name for value in step.inputs + step.outputs}),
        "creates": step.creates_resource,
        "optional": sorted(step.optional),
        "defaulted": sorted(step.defaulted),
        "changed": sorted(step.changed),
    }


class Recorder:
    def __init__(self, cases, expectations):
        self._cases = cases
        self._expectations = expectations

    def record_op(self, name, recipe):
        op = kernels.op_def(name)
        working = [
            types for types in kernels.type_bindings(op) if self._run(name, recipe, types, {})
        ]
        for variation in kernels.attr_variations(op) if working else []:
            self._run(name, recipe, working[0], variation)

    def _run(self, name, recipe, types, variation):
        """Returns whether the case ran to its end."""
        session = Session(name, types, variation)
        vocabulary.running.set(session)
        print(session.name, flush=True)  # If TensorFlow aborts, the last line says where.
        try:
            recipe(session.call_subject)
        except tf.errors.OpError:
            is_complete = False
        else:
            is_complete = bool(session.steps)
        if steps := session.steps:
            case = {"constants": session.constants, "steps": [step.recording for step in steps]}
            expected = {"name": session.name, "subject": name, "complete": is_complete}
            expected["steps"] = list(map(_expectation, steps, _witnessed(steps)))
            print(json.dumps(case), file=self._cases)
            print(json.dumps(expected), file=self._expectations)
        return is_complete


def _is_chosen(name, patterns):
    if os.environ["TF_ENABLE_ONEDNN_OPTS"] == "1" and not kernels.has_onednn_kernel(name):
        return False
    return any(fnmatch.fnmatchcase(name, pattern) for pattern in patterns)


def main(patterns):
    Path("cpu_ops.json").write_text(json.dumps(kernels.ops_with_cpu_kernels()))
    with open("cases.jsonl", "w") as cases, open("expected.jsonl", "w") as expectations:
        recorder = Recorder(cases, expectations)
        for name, recipe in all_recipes().items():
            if _is_chosen(name, patterns):
                recorder.record_op(name, recipe)


if __name__ == "__main__":
    main(sys.argv[1:] or ["*"])
