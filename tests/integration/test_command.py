"""tfopgen as pip installs it, run outside the checkout."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from workspace import SHELL_ENVIRONMENT


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, env=SHELL_ENVIRONMENT, check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_runs_on_the_installed_tensorflow(ruleset, tmp_path, source):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    package = f"git+{ruleset.repository.as_uri()}"
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", ruleset.archive, cwd=tmp_path)
        (package,) = tmp_path.glob("tfopgen-*.whl")
    venv.create(tmp_path / "venv", symlinks=True)
    run(*pip, "--python=venv/bin/python", "install", "--no-compile", package, cwd=tmp_path)
    (site,) = tmp_path.glob("venv/lib/*/site-packages")
    (site / "tensorflow").symlink_to(Path(os.environ["TENSORFLOW_SITE"], "tensorflow"))

    outputs = ["--output_path=Ops.swift", "--cc_output_dir=cc", "--report_path=report.json"]
    run("venv/bin/tfopgen", "--ops=MatMul", *outputs, cwd=tmp_path)
    assert "func matMul<" in (tmp_path / "Ops.swift").read_text()
    assert "MatMul" in (tmp_path / "cc/node_adapters.h").read_text()
    assert json.loads((tmp_path / "report.json").read_text())["generated"] == ["MatMul"]
