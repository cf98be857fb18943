"""Runs benchmark suites, and writes docs/benchmarks.md with its chart and figures."""

import argparse
import json
import os
from pathlib import Path

from benchmarks import bazel, setting
from benchmarks.chart import render_chart
from benchmarks.page import render_page, render_summary
from benchmarks.record import SuiteRun, read_runs, write_runs
from benchmarks.result import Result

# Each suite is a directory here, with a method.md and programs that are tagged "benchmark".
_FLAGS_BY_SUITE = {
    "calls": ["torch_python"],
    "generator": ["reference", "api_defs"],
    "compile": ["reference", "api_defs"],
    "graph": ["model"],
    "custom_op": [],
}


def _user_path(text: str) -> Path:
    path = Path(os.environ["BUILD_WORKING_DIRECTORY"], text)
    if not path.exists():
        raise argparse.ArgumentTypeError(f"{path} does not exist")
    return path


def _parse_flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser("./bazelw run -c opt //benchmarks --", description=__doc__)
    parser.add_argument("suites", nargs="*", help=f"default: {' '.join(_FLAGS_BY_SUITE)}")
    parser.add_argument("--reference", type=_user_path, help="the folder of generate_wrappers.py")
    parser.add_argument("--api_defs", type=_user_path, help="TensorFlow's base_api folder")
    parser.add_argument("--torch_python", type=_user_path, help="a Python that has PyTorch")
    parser.add_argument("--model", type=_user_path, help="a further SavedModel for graph")
    parser.add_argument("--build_only", action="store_true", help="build the suites and stop")
    flags = parser.parse_args()
    flags.suites = flags.suites or list(_FLAGS_BY_SUITE)
    for suite in flags.suites:
        if suite not in _FLAGS_BY_SUITE:
            parser.error(f"no suite is named {suite}; there are {', '.join(_FLAGS_BY_SUITE)}")
        if "reference" in _FLAGS_BY_SUITE[suite] and not (flags.reference and flags.api_defs):
            parser.error(f"the suite {suite} needs --reference and --api_defs")
    return flags


def _programs(suite: str) -> list[str]:
    return bazel.query(rf"attr(tags, '\bbenchmark\b', //benchmarks/{suite}:all)")


def _run(suite: str, programs: list[str], flags: argparse.Namespace) -> SuiteRun:
    given = {name: value for name in _FLAGS_BY_SUITE[suite] if (value := getattr(flags, name))}
    arguments = [f"--{name}={value}" for name, value in given.items()]
    outputs = [bazel.run("run", "--show_result=0", label, "--", *arguments) for label in programs]
    results = [Result(**json.loads(line)) for line in "".join(outputs).splitlines()]
    if not results:
        raise SystemExit(f"error: the suite {suite} reported nothing")
    return SuiteRun.rounded(setting.describe(given.get("torch_python")), results)


def _publish(suite: str, run: SuiteRun) -> None:
    """Replaces one suite's figures, and keeps the others."""
    docs, suites = bazel.workspace() / "docs", bazel.workspace() / "benchmarks"
    known = read_runs(docs / "benchmarks.json") | {suite: run}
    runs = {name: known[name] for name in _FLAGS_BY_SUITE if name in known}
    write_runs(docs / "benchmarks.json", runs)
    methods = {name: (suites / name / "method.md").read_text() for name in runs}
    introduction = (suites / "introduction.md").read_text()
    (docs / "benchmarks.md").write_text(render_page(introduction, methods, runs))
    (docs / "benchmarks.svg").write_text(render_chart([run.results for run in runs.values()]))


def main() -> None:
    flags = _parse_flags()
    programs = {suite: _programs(suite) for suite in flags.suites}
    bazel.run("build", "--show_result=0", *(label for own in programs.values() for label in own))
    for suite in [] if flags.build_only else flags.suites:
        print(f"Running {suite}...", flush=True)
        run = _run(suite, programs[suite], flags)
        _publish(suite, run)
        print(render_summary(run.results), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
