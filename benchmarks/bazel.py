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


def _bazelw(command: str, *arguments: str) -> str:
    # The launcher's import path is for this program, and would reach the repository rules.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    line = ["./bazelw", command, "--noshow_progress", "--ui_event_filters=-info", *arguments]
    done = subprocess.run(line, cwd=workspace(), env=environment, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        raise SystemExit(f"error: `bazel {command} {' '.join(arguments)}` failed")
    return done.stdout


def run(command: str, *arguments: str, mode: str = "opt") -> str:
    """Returns the standard output."""
    return _bazelw(command, f"--compilation_mode={mode}", *arguments)


def query(expression: str) -> list[str]:
    return _bazelw("query", expression).split()


def execution_root() -> Path:
    return Path(run("info", "execution_root").strip())


def action(mnemonic: str, label: str, *options: str, mode: str = "opt") -> Action:
    """Builds a target, and returns its one action of a kind."""
    # After a hit in a cache, Bazel would otherwise leave the action's inputs there.
    run("build", "--show_result=0", "--remote_download_all", *options, label, mode=mode)
    query = f"mnemonic({mnemonic}, {label})"
    found = run("aquery", "--output=jsonproto", "--noinclude_artifacts", *options, query, mode=mode)
    [only] = json.loads(found)["actions"]
    variables = only.get("environmentVariables", [])
    return Action(only["arguments"], {entry["key"]: entry["value"] for entry in variables})
