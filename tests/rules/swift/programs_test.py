"""Runs what tf_swift_test and tf_swift_package build."""

import re
import subprocess
from pathlib import Path

import pytest

HERE = Path("tests/rules/swift").absolute()


def run(*command, cwd=None, **env):
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)


def passed_tests(result):
    output = result.stdout + result.stderr
    return set(re.findall(r"Test (?:Case ')?([\w.]+)(?:'|\(\)) passed", output))


def test_finds_the_tests_of_both_frameworks():
    assert passed_tests(run(HERE / "frameworks_test")) == {
        "BaseCase.testInherited",
        "DerivedCase.testAsync",
        "DerivedCase.testInherited",
        "DerivedCase.testOnMainActor",
        "swiftTesting",
    }


@pytest.mark.parametrize("name", ["swiftTesting", "testInherited", "testAsync", "testOnMainActor"])
def test_one_failure_fails_the_program(name):
    assert run(HERE / "frameworks_test", FAILING_TEST=f"{name}()").returncode == 1


@pytest.mark.parametrize(
    ("pattern", "selected"),
    [("swiftT", {"swiftTesting"}), ("Derived.*Async", {"DerivedCase.testAsync"}), ("none", set())],
)
def test_filter_selects_tests_and_fails_if_it_selects_none(pattern, selected):
    result = run(HERE / "frameworks_test", TESTBRIDGE_TEST_ONLY=pattern)
    assert passed_tests(result) == selected
    assert (result.returncode == 0) == bool(selected)


@pytest.mark.parametrize("language", ["c", "swift"])
def test_sanitizer_covers_the_test_and_its_dependencies(language):
    assert run(HERE / "sanitized", language, "7").returncode == 3
    assert "heap-buffer-overflow" in run(HERE / "sanitized", language, "8").stderr


def test_package_runs_elsewhere_on_its_own_libraries(tmp_path):
    subprocess.run(["tar", "-xf", HERE / "greeter_package.tar", "-C", tmp_path], check=True)
    root = tmp_path / "greeter_package"
    assert run("./greeter", cwd=root).stdout == "Hello from 2.22.1\n"

    listing = run("./greeter", cwd=root, LD_TRACE_LOADED_OBJECTS="1").stdout
    loaded = {Path(path).resolve() for path in re.findall(r"=> (.+) \(0x", listing)}
    packaged = set((root / "lib").resolve().iterdir())
    assert {"libswiftCore.so", "libtensorflow_cc.so.2"} <= {path.name for path in packaged}
    assert packaged <= loaded
    system = {path.name.partition(".")[0] for path in loaded - packaged}
    assert system <= {"libc", "libdl", "libgcc_s", "libm", "libpthread", "librt", "libstdc++"}
    for library in packaged:
        library.unlink()  # A gigabyte that Bazel would otherwise keep.
