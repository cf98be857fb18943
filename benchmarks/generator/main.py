"""Compares tfopgen, alone and as a Bazel action, with the reference generator."""

import json
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import bazel, reference
from benchmarks.generator import tenfold
from benchmarks.process import Cost, measure
from benchmarks.result import Result, report

_ROUNDS = 7

# This package lies outside the checkout, and `--package_path` brings it in.
_PACKAGE = "benchmark_inputs"
_BUILD = """
load("//rules:defs.bzl", "tf_api_defs", "tf_op_bindings")
tf_api_defs(name = "api_defs", srcs = glob(["api_def/*.pbtxt"]))
tf_op_bindings(name = "ops", tensorflow = "@tf", api_defs = [":api_defs"])
"""


class SwiftAction:
    """The action of a `tf_op_bindings` that has a directory of api_def files as its input."""

    def __init__(self, api_defs: Path, scratch: Path) -> None:
        self._scratch = scratch
        self._api_defs = shutil.copytree(
            api_defs, scratch / _PACKAGE / "api_def", copy_function=shutil.copyfile
        )
        self._api_defs.chmod(0o755)
        (scratch / _PACKAGE / "BUILD").write_text(_BUILD)
        self._options = [f"--package_path=%workspace%:{scratch}"]
        self._action = bazel.action("TfOpsSwift", f"//{_PACKAGE}:ops", *self._options)
        self._root = bazel.execution_root()
        self.registry = self._root / self._values("--registry_path")[0]

    def _values(self, flag: str) -> list[str]:
        pairs = (argument.partition("=") for argument in self._action.arguments)
        return [value for name, _, value in pairs if name == flag]

    def run_alone(self, registry: Path, api_defs: Path) -> Cost:
        """Runs the action's command line on the given inputs, which it names file by file."""
        values = {
            "--registry_path": [registry],
            "--api_def_path": sorted(api_defs.glob("*.pbtxt")),
            "--output_path": [self._scratch / "Action.swift"],
            "--report_path": [self._scratch / "report.json"],
        }
        flag_file = self._scratch / "flags"
        flag_file.write_text("".join(f"{f}={v}\n" for f in values for v in values[f]))
        kept = [word for word in self._action.arguments if word.partition("=")[0] not in values]
        return measure([*kept, f"--flagfile={flag_file}"], self._root, self._action.environment)

    def seconds_in_bazel(self) -> float:
        """Edits one api_def file, and returns the time that Bazel's profile gives the action."""
        with min(self._api_defs.glob("*.pbtxt")).open("a") as file:
            file.write(f"# {self._scratch}\n")
        profile = self._scratch / "profile.json"
        target = f"//{_PACKAGE}:ops/RawOpsGenerated.swift"
        bazel.run("build", "--show_result=0", *self._options, f"--profile={profile}", target)
        [microseconds] = [
            event["dur"]
            for event in json.loads(profile.read_text())["traceEvents"]
            if event.get("cat") == "action processing"
            and event.get("args", {}).get("mnemonic") == "TfOpsSwift"
        ]
        return float(microseconds) / 1e6


def _interleaved(*runs: Callable[[], Cost]) -> list[Cost]:
    """The median cost of each run."""
    rounds = [[run() for run in runs] for _ in range(_ROUNDS)]
    return [
        Cost(*map(statistics.median, zip(*costs, strict=True)))
        for costs in zip(*rounds, strict=True)
    ]


def _report(work: str, ours: Cost, peer: str, theirs: Cost, speed: float, memory: float) -> None:
    report(Result(f"{work}, time", "s", ours.seconds, peer, theirs.seconds, speed))
    report(Result(f"{work}, memory", "MiB", ours.mebibytes, peer, theirs.mebibytes, memory))


def main(scratch: Path) -> None:
    flags = reference.parse_flags(__doc__)
    action = SwiftAction(flags.api_defs, scratch)
    large_registry, large_api_defs = scratch / "tenfold.pb", scratch / "tenfold"
    tenfold.write_registry(action.registry, large_registry)
    tenfold.write_api_defs(flags.api_defs, large_api_defs)
    output = scratch / "Ops.swift"
    tfopgen = [sys.executable, "-m", "tfopgen"]

    theirs, command, alone, large = _interleaved(
        lambda: measure(reference.command(flags, output)),
        lambda: measure([*tfopgen, f"--api_def_path={flags.api_defs}", f"--output_path={output}"]),
        lambda: action.run_alone(action.registry, flags.api_defs),
        lambda: action.run_alone(large_registry, large_api_defs),
    )
    in_bazel = statistics.median(action.seconds_in_bazel() for _ in range(_ROUNDS))

    _report("tfopgen from cold", command, "reference", theirs, 8, 1 / 0.7)
    _report("The Swift action", alone, "reference", theirs, 15, 5)
    report(Result("The Swift action inside Bazel", "s", in_bazel, "reference", theirs.seconds))
    linear = Cost(*(10 * figure for figure in alone))
    _report("The action on 10x the input", large, "10x its own cost", linear, 10 / 11, 10 / 11)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        main(Path(directory))
