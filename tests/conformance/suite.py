"""Runs the recipes in Python and on both of Swift's paths, and compares what they gave."""

import functools
import json
import os
import re
import subprocess
import sys
from pathlib import Path

PATHS = ["default", "eager"]
# Swift refuses these earlier than Python does, with another code or as a type error.
_DTYPE_REFUSED = re.compile("No OpKernel was registered|is not in the list of allowed values")


class Suite:
    """Each side runs once, in a process and directory of its own, since ops keep state in both."""

    def __init__(self, directory, patterns=(), uses_onednn=False):
        self._directory = directory
        self._environment = os.environ | {"TF_ENABLE_ONEDNN_OPTS": str(int(uses_onednn))}
        run = self._run("python", sys.executable, "-m", "tests.conformance.record", *patterns)
        if run.returncode:
            raise _failure("Python", run, run.stdout.splitlines()[-1:])
        self.cases = _read_lines(directory / "python/expected.jsonl")
        self._outcomes = functools.cache(self._replay)

    def _run(self, side, *command):
        directory = self._directory / side
        directory.mkdir()
        return subprocess.run(
            command, cwd=directory, env=self._environment, capture_output=True, errors="replace"
        )

    def _replay(self, path):
        program = Path(os.environ["REPLAY"]).absolute()
        run = self._run(path, program, path, "../python/cases.jsonl", "outcomes.jsonl")
        outcomes = _read_lines(self._directory / path / "outcomes.jsonl")
        if run.returncode:
            raise _failure("Swift", run, [case["name"] for case in self.cases[len(outcomes) :][:1]])
        return outcomes

    def calls(self, path):
        """Yields a description of each call, what it gave in Python, and what in Swift."""
        for case, outcomes in zip(self.cases, self._outcomes(path), strict=True):
            for index, (step, outcome) in enumerate(zip(case["steps"], outcomes, strict=True)):
                yield f"{case['name']}, step {index} ({step['op']})", step, outcome

    def differences(self, path):
        """The first of each case, from which the others mostly follow."""
        first = {}
        for where, step, outcome in self.calls(path):
            if text := difference(step, outcome):
                first.setdefault(where.partition(", step")[0], f"{where}: {text}")
        return list(first.values())

    def runnable_ops(self):
        """The generated ops that have a CPU kernel."""
        generated = json.loads(Path(os.environ["REPORT"]).read_text())["generated"]
        return set(generated) & set(
            json.loads((self._directory / "python/cpu_ops.json").read_text())
        )

    def witnessed_steps(self):
        return [step for case in self.cases for step in case["steps"] if step["witnessed"]]

    def covered_ops(self):
        """The ops that succeed and bear on a compared value, and that never disagree."""
        disagreeing = {
            step["op"]
            for path in PATHS
            for _, step, outcome in self.calls(path)
            if difference(step, outcome)
        }
        return {step["op"] for step in self.witnessed_steps()} - disagreeing


def difference(step, outcome):
    """Values must be the same bit for bit: both languages run the same kernel on one machine."""
    if outcome["code"] and _DTYPE_REFUSED.search(step["message"]):
        return ""
    if step["code"] != outcome["code"]:
        return f"Python: {step['message'] or 'OK'}; Swift: {outcome['message'] or 'OK'}"
    if len(step["outputs"]) != len(outcome["outputs"]):
        return f"Python has {len(step['outputs'])} outputs and Swift {len(outcome['outputs'])}"
    outputs = zip(step["outputs"], outcome["outputs"], step["opaque"], strict=True)
    for index, (expected, actual, is_opaque) in enumerate(outputs):
        compared = ["dtype", "shape"] if is_opaque else ["dtype", "shape", "pieces"]
        if any(expected[key] != actual[key] for key in compared):
            return f"output {index}: Python has {_describe(expected)} and Swift {_describe(actual)}"
    return ""


def _describe(tensor):
    from tests.conformance.encoding import describe_tensor  # Only a failure pays for TensorFlow.

    return describe_tensor(tensor)[:300]


def _read_lines(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def _failure(language, run, case):
    return RuntimeError(f"{language} ended with {run.returncode} in {case}:\n{run.stderr[-4000:]}")
