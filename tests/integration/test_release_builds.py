"""Two Bzlmod users build one program: one from the release archive, one from a Git URL."""

import filecmp
import subprocess
from pathlib import Path

import pytest

from servers import remote_cache
from workspace import GENERATED, Workspace, mnemonics, runners

OPTIMIZED = ["-c", "opt", ":app", ":ops"]
ANOTHER_USER_OFFLINE = ["unshare", "--map-user=65534", "--map-group=65534", "--net"]


@pytest.fixture(scope="module")
def cache_flag(tmp_path_factory):
    with remote_cache(tmp_path_factory.mktemp("nginx")) as flag:
        yield flag


@pytest.fixture(scope="module")
def first(ruleset, cache_flag, tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("first"), ruleset.module_file("archive")) as workspace:
        workspace.actions = workspace.build(cache_flag, *OPTIMIZED)
        workspace.build(*OPTIMIZED, ":release")
        yield workspace


@pytest.fixture(scope="module")
def second(ruleset, tmp_path_factory):
    directory = tmp_path_factory.mktemp("second") / "at/another/depth"
    with Workspace(directory, ruleset.module_file("git")) as workspace:
        yield workspace


def test_the_package_runs_from_another_folder(first, tmp_path):
    subprocess.run(["tar", "-xf", first.root / "bazel-bin/release.tar"], cwd=tmp_path, check=True)
    output = subprocess.check_output([tmp_path / "release/app"], cwd="/", env={})
    assert output == b"[5.0, 11.0, 11.0, 25.0]\n"


def test_another_user_builds_the_same_bytes_with_no_network(first, second):
    second.run("fetch", *OPTIMIZED, ":release")
    second.run("shutdown")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(second, "launcher", [*ANOTHER_USER_OFFLINE, "./bazelw", "--batch"])
        for name, value in {"LC_ALL": "C", "TZ": "Asia/Kathmandu", "USER": "nobody"}.items():
            patch.setitem(second.environment, name, value)
        assert runners(second.build(*OPTIMIZED, ":release")) == {"linux-sandbox"}
    outputs = [*GENERATED, "ops/report.json", "app", "release.tar"]
    directories = [workspace.root / "bazel-bin" for workspace in (first, second)]
    assert filecmp.cmpfiles(*directories, outputs, shallow=False)[0] == outputs


def test_a_clean_checkout_gets_every_action_from_the_remote_cache(first, second, cache_flag):
    second.run("clean")
    actions = second.build(cache_flag, *OPTIMIZED)
    assert {"CppCompile", "SwiftCompile", "SwiftLink", "TfOpsRegistry"} <= mnemonics(actions)
    assert actions == [(mnemonic, "remote cache hit") for mnemonic, _ in first.actions]


def test_another_cpp_compiler_changes_the_action_keys(second, tmp_path):
    compiler = tmp_path / "gcc"
    keys = set()
    for version in ["1", "2"]:
        compiler.write_text(f'#!/bin/sh\n[ "$1" = --version ] && echo {version}\nexec gcc "$@"\n')
        compiler.chmod(0o755)
        second.environment["CC"] = str(compiler)
        listing = second.run("aquery", 'mnemonic("CppCompile", deps(:app))')
        keys.add(next(line for line in listing.splitlines() if "ActionKey" in line))
    assert len(keys) == 2


def test_the_swift_compiler_is_named_in_an_input(first):
    (identity,) = first.output_base.glob("external/*tfops_swift/identity.txt")
    version = Path(identity).read_text().split(" (")[0]
    assert version in subprocess.check_output(["swiftc", "--version"], text=True)
    assert "tfops_swift/identity.txt" in first.run("aquery", "-c", "opt", ":app")
