"""Compares the kernel shim with a hand-written OpKernel, to run and to rebuild."""

import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks import bazel
from benchmarks.result import Result, report

HERE = "benchmarks/custom_op"
PEER = "hand-written OpKernel"
LIBRARIES = [f"{HERE}/libscale.so", f"{HERE}/libhandwritten.so", "tests/custom_op/libaddresses.so"]

EDITED_BUILD = """\
load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//rules:defs.bzl", "tf_custom_op_library")

tf_custom_op_library(
    name = "text_ops",
    srcs = ["word_ngrams.cc"],
    op_defs = ["word_ngrams.pbtxt"],
    tensorflow = "@tf",
)

cc_binary(
    name = "libpeer.so",
    srcs = ["handwritten.cc"],
    linkshared = True,
    deps = ["@tf//:framework"],
)
"""


def report_calls() -> None:
    for line in subprocess.check_output([f"{HERE}/compute", *LIBRARIES], text=True).splitlines():
        shape, ours, theirs = line.split("\t")
        report(Result(f"Custom op on {shape}", "ns", float(ours), PEER, float(theirs), 1 / 1.05))


def rebuild_seconds(source: Path, *labels: str) -> float:
    """The median of three edits, each of which changes the object file."""
    seconds = []
    for _ in range(4):
        with source.open("a") as file:
            file.write(f"int edit_{time.time_ns()} = 1;\n")
        start = time.perf_counter()
        bazel.run("build", "--show_result=0", *labels)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds[1:])


def report_rebuilds() -> None:
    root = bazel.workspace()
    with tempfile.TemporaryDirectory(dir=root / HERE, prefix="edited_") as directory:
        package = Path(directory).relative_to(root)
        kernel = Path(directory, "word_ngrams.cc")
        example = (root / "examples/custom_op" / kernel.name).read_text()
        kernel.write_text(example.replace("examples/custom_op", str(package)))
        shutil.copy(root / "examples/custom_op/word_ngrams.pbtxt", directory)
        Path(directory, "BUILD").write_text(EDITED_BUILD)
        peer = Path(shutil.copy(root / HERE / "handwritten.cc", directory))
        ours = rebuild_seconds(kernel, f"//{package}:text_ops", f"//{package}:text_ops_tflite")
        theirs = rebuild_seconds(peer, f"//{package}:libpeer.so")
    work = "Rebuild a custom op after an edit"
    report(Result(work, "s", ours, PEER, theirs, 2))
    report(Result(work, "s", ours, "a budget of 5 s", 5, 1))


if __name__ == "__main__":
    report_calls()
    report_rebuilds()
