"""Runs //tests/versions on each known release. It takes too long for CI, which leaves it out.

.ci/integration all_versions.py [-k 2.16]
"""

import ast
import shutil

import pytest

from workspace import CHECKOUT, Workspace

TABLE = (CHECKOUT / "rules/private/release/versions.bzl").read_text()
BUILD = """load(":release_test.bzl", "release_test")
release_test(name = "test", tensorflow = "@tf", version = "{}")
"""


@pytest.mark.parametrize("version", ast.literal_eval(TABLE.partition(" = ")[2]))
def test_release(ruleset, tmp_path, version):
    files = ruleset.workspace_file("archive", f'name = "tf", version = "{version}"')
    with Workspace(tmp_path, files) as workspace:
        shutil.copytree(CHECKOUT / "tests/versions", workspace.root / "versions")
        workspace.write({"versions/BUILD": BUILD.format(version)})
        workspace.run("test", "--test_output=errors", "//versions:test")
