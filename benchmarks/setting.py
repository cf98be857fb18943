"""Describes the hardware and the tools of a run."""

import importlib.metadata
import os
import platform
import re
import subprocess
from pathlib import Path

from benchmarks import bazel


def _version(*command: str | Path) -> str:
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return str(re.findall(r"\d+(?:\.\d+)+", output)[0])


def describe(torch_python: Path | None) -> str:
    listing = subprocess.check_output(["lscpu"], text=True, env=os.environ | {"LC_ALL": "C"})
    processor = re.findall(r"Model name: *(.*)", listing)[0]
    gibibytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    [wheel] = set(importlib.metadata.packages_distributions()["tensorflow"])
    compiler = os.environ.get("CC", "gcc")
    versions = {
        "TensorFlow": importlib.metadata.version(wheel),
        "Swift": _version("swiftc", "--version"),
        Path(compiler).name: _version(compiler, "--version"),
        "Python": platform.python_version(),
        "Bazel": (bazel.workspace() / ".bazelversion").read_text().strip(),
    }
    if torch_python:
        versions["PyTorch"] = _version(
            torch_python, "-Ec", "import torch; print(torch.__version__)"
        )
    tools = ", ".join(f"{tool} {version}" for tool, version in versions.items())
    cores = len(os.sched_getaffinity(0))
    return f"{processor}, {cores} cores, {gibibytes:.0f} GiB, {system}; {tools}"
