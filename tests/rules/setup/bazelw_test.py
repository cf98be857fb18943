"""How bazelw copes with faults. A stand-in for micromamba makes them happen on demand.

Every other test shows that it provisions the real tools, since they run under it.
"""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

BAZELW = Path("bazelw").absolute()
BASIC_TOOLS = [
    "bash",
    "cat",
    "chmod",
    "cksum",
    "flock",
    "mkdir",
    "realpath",
    "rm",
    "sleep",
    "touch",
]

# It counts its runs, leaves half an installation while `hold` exists, and fails if `fail` does.
MICROMAMBA = """#!/bin/bash
prefix=$5
echo >>"$HOME/runs"
[[ -e $prefix/partial ]] && exit 9
mkdir -p "$prefix/bin" && touch "$prefix/partial" "$HOME/started"
while [[ -e $HOME/hold ]]; do sleep 0.02; done
[[ -e $HOME/fail ]] && exit 1
printf '#!/bin/bash\\nprintf "<%%s>" "$@"' >"$prefix/bin/buildifier"
chmod +x "$prefix/bin/buildifier"
"""


class Machine:
    def __init__(self, home):
        self.home = home
        self.bin = home / "bin"
        self.bin.mkdir(parents=True)
        for tool in BASIC_TOOLS:
            (self.bin / tool).symlink_to(shutil.which(tool))
        (self.bin / "micromamba").write_text(MICROMAMBA)
        (self.bin / "micromamba").chmod(0o755)

    def start(self, *arguments, **env):
        return subprocess.Popen(
            [BAZELW, *(arguments or ["--tool", "buildifier", "a b", "*"])],
            env={"HOME": str(self.home), "PATH": str(self.bin), **env},
            cwd=self.home,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def start_and_hold(self):
        (self.home / "hold").touch()
        process = self.start()
        while not (self.home / "started").exists():
            assert process.poll() is None
            time.sleep(0.01)
        return process

    def refusal(self, *arguments, **env):
        process = self.start(*arguments, **env)
        _, errors = process.communicate()
        assert process.returncode == 1
        return errors.splitlines()[-1]

    def installations(self):
        return (self.home / "runs").read_text().count("\n")


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path / "a home")


def test_installs_once_says_so_and_passes_arguments_unchanged(machine):
    output, errors = machine.start().communicate()
    assert output == "<a b><*>"
    assert f"installing buildifier into {machine.home}/.cache/" in errors
    assert machine.start().communicate() == ("<a b><*>", "")
    assert machine.installations() == 1


def test_recovers_from_a_kill(machine):
    process = machine.start_and_hold()
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    (machine.home / "hold").unlink()
    assert machine.start().communicate()[0] == "<a b><*>"


def test_recovers_from_a_failed_installation(machine):
    (machine.home / "fail").touch()
    assert machine.refusal().startswith("bazelw: micromamba could not install buildifier=")
    (machine.home / "fail").unlink()
    assert machine.start().communicate()[0] == "<a b><*>"


def test_a_second_run_waits_for_the_first(machine):
    first = machine.start_and_hold()
    second = machine.start()
    assert "waiting for another bazelw" in second.stderr.readline()
    (machine.home / "hold").unlink()
    assert first.communicate()[0] == second.communicate()[0] == "<a b><*>"
    assert machine.installations() == 1


@pytest.mark.parametrize("tool", ["flock", "micromamba"])
def test_names_a_missing_prerequisite(machine, tool):
    (machine.bin / tool).unlink()
    assert machine.refusal().startswith(f"bazelw: {tool} is missing: install")


def test_names_apt_when_it_is_missing(machine):
    assert machine.refusal("version").startswith("bazelw: apt-get is missing")


@pytest.mark.parametrize("name", ["micromamba/under a file", "it's"])
def test_refuses_a_cache_that_it_cannot_use(machine, name):
    cache = str(machine.bin / name)
    assert "set TFOPS_CACHE_DIR" in machine.refusal(TFOPS_CACHE_DIR=cache)


def test_refuses_an_unknown_tool(machine):
    assert "--tool takes" in machine.refusal("--tool", "make")
