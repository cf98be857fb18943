"""Measures how fast the graph adapters read models, and how fast they compile."""

import argparse
import dataclasses
import json
import os
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks import bazel
from benchmarks.process import measure
from benchmarks.result import Result, report

_CORES = 2
_BUILD_LIMIT_SECONDS = 120


def _report_reading(model: Path) -> None:
    command = [os.environ["READING"], str(model), os.environ["REGISTRY"]]
    for line in subprocess.check_output(command, text=True).splitlines():
        result = Result(**json.loads(line))
        report(dataclasses.replace(result, work=f"{result.work}, {model.name}"))


def _compiles(label: str) -> list[list[str]]:
    """Builds a library, and returns the command lines that compile it."""
    bazel.run("build", "--show_result=0", "--remote_download_all", label)
    query = f"mnemonic(CppCompile, {label})"
    found = bazel.run("aquery", "--output=jsonproto", "--noinclude_artifacts", query)
    # A library may be compiled twice, once for shared objects.
    commands = [action["arguments"] for action in json.loads(found)["actions"]]
    return list({command[command.index("-c") + 1]: command for command in commands}.values())


def _compile(command: list[str], root: Path) -> float:
    """Returns the CPU seconds. Bazel's own outputs stay as they are."""
    with tempfile.TemporaryDirectory() as scratch:
        redirected = list(command)
        for flag in ("-o", "-MF"):
            redirected[command.index(flag) + 1] = f"{scratch}/output{flag}"
        return measure(redirected, cwd=root).cpu_seconds


def _report_compiling() -> None:
    pair = _compiles("//benchmarks/graph:five_ops") + _compiles("//benchmarks/graph:node_def_only")
    everything = _compiles("@tf//:graph") + _compiles("//:ops_cc")
    root = bazel.execution_root()
    rounds = [[_compile(command, root) for command in pair] for _ in range(3)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    peer = "node_def.pb.h alone"
    report(Result("Compile a file that uses five ops", "CPU s", ours, peer, theirs, 1 / 1.5))

    start = time.perf_counter()
    with ThreadPoolExecutor(_CORES) as pool:
        list(pool.map(lambda command: _compile(command, root), everything))
    seconds = time.perf_counter() - start
    work = "Compile all adapters and their runtime"
    report(Result(work, "s", seconds, "the limit that we set", _BUILD_LIMIT_SECONDS, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, help="a further SavedModel or GraphDef to read")
    further = parser.parse_args().model
    for model in [Path(os.environ["MODEL"])] + ([further] if further else []):
        _report_reading(model)
    _report_compiling()


if __name__ == "__main__":
    main()
