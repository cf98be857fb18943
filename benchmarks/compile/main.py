"""Compares the CPU time that swiftc takes for our Swift and for the reference generator's."""

import statistics
import tempfile
from pathlib import Path

from benchmarks import bazel, reference
from benchmarks.compile import reference_swift
from benchmarks.process import measure
from benchmarks.result import Result, report

_MODES = {"-Onone": "fastbuild", "-O": "opt"}
_PEER = "reference's output"
_CALLER = Path(__file__).resolve().with_name("Caller.swift")


def _compile(action: bazel.Action, root: Path, stem: Path, source: Path | None = None) -> float:
    """Runs the action with its outputs beside `stem`, and returns its CPU seconds."""
    stem.parent.mkdir(exist_ok=True)
    *arguments, own_source = action.arguments
    with tempfile.TemporaryDirectory() as cache:  # It starts empty in Bazel's sandbox too.
        values = {
            "-module-name": stem.name,
            "-o": f"{stem}.o",
            "-emit-module-path": f"{stem}.swiftmodule",
            "-module-cache-path": cache,
        }
        for flag, value in values.items():
            arguments[arguments.index(flag) + 1] = value
        command = [*arguments, "-I", str(stem.parent), str(source or own_source)]
        return measure(command, root, action.environment).cpu_seconds


def _median(action: bazel.Action, root: Path, stem: Path, source: Path | None = None) -> float:
    return statistics.median(_compile(action, root, stem, source) for _ in range(3))


def main(scratch: Path) -> None:
    flags = reference.parse_flags(__doc__)
    source, runtime = scratch / "Reference.swift", scratch / "Runtime.swift"
    measure(reference.command(flags, source))
    source.write_text(reference_swift.repair(source.read_text()))
    eased = scratch / "Eased.swift"
    eased.write_text(reference_swift.ease_long_sums(source.read_text()))
    runtime.write_text(reference_swift.runtime_source())
    root = bazel.execution_root()
    our_module, their_module = scratch / "ours/TensorFlow", scratch / "theirs/TensorFlow"

    for level, mode in _MODES.items():
        full = bazel.action("SwiftCompile", "//:ops_swift", mode=mode)
        selection = bazel.action("SwiftCompile", "//benchmarks/compile:selection_swift", mode=mode)
        _compile(full, root, their_module.with_name("CTensorFlow"), runtime)
        theirs = _compile(full, root, their_module, source)
        ours = _compile(full, root, our_module)
        report(Result(f"Compile all ops, {level}", "CPU s", ours, _PEER, theirs, 4))
        theirs = _compile(full, root, their_module, eased)
        report(Result(f"Compile all ops, {level}", "CPU s", ours, f"{_PEER}, sums eased", theirs))
        selected = _median(selection, root, scratch / "TensorFlow")
        report(Result(f"Compile 50 ops, {level}", "CPU s", selected, "all ops", ours, 10))
        ours, theirs = (
            _median(full, root, module.with_name("Caller"), _CALLER)
            for module in (our_module, their_module)
        )
        report(Result(f"Compile a caller, {level}", "CPU s", ours, _PEER, theirs))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        main(Path(directory))
