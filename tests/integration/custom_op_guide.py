"""Follows docs/custom-ops.md as a new user would. It takes too long for CI, which leaves it out.

.ci/integration custom_op_guide.py [-k 2.16]
"""

import os
import re
import subprocess
import sys
import tarfile

import pytest

from workspace import CHECKOUT, Workspace

GUIDE = (CHECKOUT / "docs/custom-ops.md").read_text()
FILES = dict(re.findall(r"```\w+\n(?:#|//) (\S+)\n(.*?)```", GUIDE, re.DOTALL))
PACKAGE = """load("@rules_tensorflow_ops//rules:defs.bzl", "tf_swift_package")
tf_swift_package(name = "package", binary = ":app")
"""


def test_with_bzlmod_and_as_a_package(ruleset, tmp_path):
    files = ruleset.module_file("archive") | FILES | {"BUILD": FILES["BUILD"] + PACKAGE}
    with Workspace(tmp_path, files) as workspace:
        workspace.run("build", ":my_ops", ":my_ops_tflite", ":my_ops_tflite_static", ":package")
        environment = workspace.environment | {"PYTHONPATH": os.environ["TENSORFLOW_SITE"]}
        printed = subprocess.check_output(
            [sys.executable, "try_it.py"], cwd=workspace.root, env=environment
        )
        assert printed == b"[5. 3.]\n[4. 7.]\n"
        with tarfile.open(workspace.root / "bazel-bin/package.tar") as archive:
            archive.extractall(tmp_path, filter="data")
    assert subprocess.check_output([tmp_path / "package/app"], env={}) == b"[5.0, 3.0]\n"


@pytest.mark.parametrize("version", ["2.16.2", "2.22.1"])
def test_with_a_workspace_file(ruleset, tmp_path, version):
    files = ruleset.workspace_file("archive", f'name = "tf", version = "{version}"') | FILES
    with Workspace(tmp_path, files) as workspace:
        assert workspace.run("run", ":app") == "[5.0, 3.0]\n"
        assert not list(workspace.output_base.glob("external/tfops_tflite/*"))
        workspace.run("build", ":my_ops_tflite")
