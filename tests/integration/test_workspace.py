"""A WORKSPACE user on a machine with no Swift and no Python: what reruns, and what goes wrong."""

import os
import signal
import time
import zipfile
from pathlib import Path

import pytest

from ruleset import DEFAULT_RELEASE
from servers import remote_executor
from workspace import GENERATED, Workspace, mnemonics, runners

OLD_RELEASE = 'name = "old", version = "2.18.1"'
FILE_RELEASE = 'name = "own", version = "2.99.0", registry = "//other:ops.pbtxt"'
LOAD = 'load("@rules_tensorflow_ops//rules:defs.bzl", "tf_op_bindings")\n'
OP_LIST = """op {
  name: "MyOp"
  input_arg { name: "x" type: DT_FLOAT }
  output_arg { name: "y" type: DT_FLOAT }
}
"""


def other_package(tensorflow):
    build = f'{LOAD}tf_op_bindings(name = "ops", tensorflow = "{tensorflow}", ops = ["M*"])\n'
    return {"other/BUILD": build, "other/ops.pbtxt": OP_LIST}


@pytest.fixture(scope="module")
def shared_workspace(ruleset, tmp_path_factory):
    tools = tmp_path_factory.mktemp("bin")
    for tool in Path("/usr/bin").iterdir():
        if not tool.name.startswith(("python", "swift")):
            (tools / tool.name).symlink_to(tool)
    with Workspace(tmp_path_factory.mktemp("user"), ruleset.workspace_file("archive")) as workspace:
        workspace.run("version")  # Provisions the tools while micromamba is on PATH.
        workspace.environment["PATH"] = str(tools)
        yield workspace


@pytest.fixture
def workspace(shared_workspace, ruleset):
    releases = [DEFAULT_RELEASE, OLD_RELEASE, FILE_RELEASE]
    shared_workspace.write(ruleset.workspace_file("archive", *releases))
    return shared_workspace


def test_a_registry_file_needs_no_wheel(ruleset, tmp_path):
    files = ruleset.workspace_file("git", FILE_RELEASE) | other_package("@own")
    with Workspace(tmp_path, files) as workspace:
        assert "TfOpsRegistry" not in mnemonics(workspace.build("//other:ops"))
        report = workspace.report("other/ops")
        assert (report["tensorflow_version"], report["generated"]) == ("2.99.0", ["MyOp"])
        assert not list(workspace.output_base.glob("external/*/wheel"))
        assert "give `libtensorflow` beside `registry`" in workspace.refusal("//other:ops_cc")


def test_an_edit_reruns_generation_alone(workspace):
    assert runners(workspace.build(":ops")) == {"linux-sandbox"}
    assert workspace.build(":ops") == []
    docs = 'op { graph_op_name: "TopKV2" summary: "Edited." }'
    workspace.write({"api_def/api_def_TopKV2.pbtxt": docs})
    rerun = mnemonics(workspace.build(":ops"))
    assert "TfOpsSwift" in rerun
    assert not rerun & {"PythonPrecompile", "TfOpsApiDefs", "TfOpsRegistry"}
    assert b"Edited." in workspace.output("ops/RawOpsGenerated.swift")
    assert "TfOpsRegistry" not in mnemonics(workspace.build("-c", "opt", ":ops"))


def test_two_versions_side_by_side(workspace):
    workspace.write(other_package("@old"))
    workspace.build(":ops", "//other:ops")
    assert workspace.report()["tensorflow_version"] == "2.22.1"
    assert workspace.report("other/ops")["tensorflow_version"] == "2.18.1"
    assert workspace.build(":ops") == workspace.build("//other:ops") == []


def test_switching_a_version_back_runs_nothing(workspace, ruleset, tmp_path):
    for version in ["2.18.1", "2.22.1", "2.18.1"]:
        release = f'name = "switched", version = "{version}"'
        workspace.write(ruleset.workspace_file("archive", release) | other_package("@switched"))
        actions = workspace.build(f"--disk_cache={tmp_path}", "//other:ops")
        assert workspace.report("other/ops")["tensorflow_version"] == version
    assert runners(actions) == {"disk cache hit"}


def test_a_real_registry_file_with_the_users_own_libraries(workspace, ruleset):
    release = FILE_RELEASE + ', libtensorflow = "@tf//:libtensorflow"'
    files = ruleset.workspace_file("archive", DEFAULT_RELEASE, release) | other_package("@own")
    registry = Path(os.environ["TFOPS_SHARED_DIR"], "data/ops-2.21.0.pbtxt")
    workspace.write(files | {"other/ops.pbtxt": registry.read_text()})
    workspace.build("//other:ops")
    assert {"MatMul", "MaxPool"} <= set(workspace.report("other/ops")["generated"])
    assert "libtensorflow_cc" in workspace.run("cquery", "deps(//other:ops_cc)")


def test_compiling_says_how_to_get_swift(workspace):
    assert "swiftc is missing: install Swift 6" in workspace.refusal(":app")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ('version = "2.22"', "The known versions are: 2.16.1, 2.16.2, 2.17.0"),
        ('version = "1.0", wheel = "//other:empty.whl"', "has no libtensorflow_framework"),
        ('version = "1.0", wheel = "//other:own.whl"', "is version 2.99.0+own, but `version` is"),
        ('version = "2.99.0", wheel = "//other:own.whl", sha256 = "1"', "has the SHA-256"),
        ('version = "1.0", registry = "//other:absent.pb"', "absent.pb does not exist"),
        ('version = "1.0", registry = "//other:ops.pbtxt", sha256 = "1"', "give either"),
    ],
)
def test_a_bad_release_is_refused(workspace, ruleset, arguments, message):
    release = f'name = "bad", {arguments}'
    workspace.write(ruleset.workspace_file("archive", release) | other_package("@bad"))
    zipfile.ZipFile(workspace.root / "other/empty.whl", "w").close()
    with zipfile.ZipFile(workspace.root / "other/own.whl", "w") as wheel:
        for library in ["cc", "framework"]:
            wheel.writestr(zipfile.ZipInfo(f"tensorflow/libtensorflow_{library}.so.2"), "")
        wheel.writestr(zipfile.ZipInfo("tensorflow-2.99.0+own.dist-info/METADATA"), "")
    assert message in workspace.refusal("//other:ops")


def test_a_kill_during_generation_then_two_builds_at_once(workspace):
    workspace.build(":ops")
    expected = [workspace.output(name) for name in GENERATED]
    workspace.run("clean")
    server = int(workspace.run("info", "server_pid"))
    interrupted = workspace.start("build", ":ops")
    while not list(workspace.output_base.glob("sandbox/linux-sandbox/*/execroot/*/*/tf/wheel")):
        assert interrupted.poll() is None
        time.sleep(0.01)
    os.kill(server, signal.SIGKILL)
    interrupted.communicate()
    assert interrupted.returncode != 0

    for process in [workspace.start("build", ":ops") for _ in range(2)]:
        errors = process.communicate()[1]
        assert process.returncode == 0, errors
    assert [workspace.output(name) for name in GENERATED] == expected


def test_generation_runs_under_remote_execution(workspace, tmp_path):
    workspace.build(":ops", "@tf")
    expected = [workspace.output(name) for name in GENERATED]
    workspace.run("clean")
    with remote_executor(tmp_path) as flag:
        actions = workspace.build(flag, "--spawn_strategy=remote", ":ops", "@tf")
    assert {"TfOpsApiDefs", "TfOpsRegistry", "TfOpsSwift"} <= mnemonics(actions)
    assert runners(actions) == {"remote"}
    assert [workspace.output(name) for name in GENERATED] == expected
