"""Calls Bazel in the checkout from which this program was started with `bazel run`."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Action:
    """A command line that runs in the execution root."""

    arguments: list[str]
    environment: dict[str, str]


def workspace() -> Path:
    return Path(os.environ["BUILD_WORKSPACE_DIRECTORY"])


def run(command: str, *arguments: str, mode: str = "opt") -> str:
    """Returns the standard output."""
    # The launcher's import path is for this program, and would reach the repository rules.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    options = [f"--compilation_mode={mode}", "--noshow_progress", "--ui_event_filters=-info"]
    return subprocess.check_output(
        ["./bazelw", command, *options, *arguments], cwd=workspace(), env=environment, text=True
    )


def execution_root() -> Path:
    return Path(run("info", "execution_root").strip())


def action(mnemonic: str, label: str, *options: str, mode: str = "opt") -> Action:
    """Builds a target, and returns its one action of a kind."""
    run("build", "--show_result=0", *options, label, mode=mode)
    query = f"mnemonic({mnemonic}, {label})"
    found = run("aquery", "--output=jsonproto", "--noinclude_artifacts", *options, query, mode=mode)
    [only] = json.loads(found)["actions"]
    variables = only.get("environmentVariables", [])
    return Action(only["arguments"], {entry["key"]: entry["value"] for entry in variables})
