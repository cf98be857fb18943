"""The upgrade test and the checked-in file's pair, where they fail or write."""

import json
import os
import subprocess
from pathlib import Path

HERE = Path("tests/rules/upgrade")


def run(name, **env):
    return subprocess.run(
        [HERE / f"{name}.sh"], capture_output=True, text=True, env=os.environ | env
    )


def test_a_diff_has_the_selected_ops_changes():
    report = json.loads((HERE / "upgrade.json").read_text())
    assert (report["from"], report["to"], report["breaking"]) == ("2.18.1", "2.22.1", False)
    assert {change["op"] for change in report["changes"]} == {"BatchFunction"}
    assert "`num_warmup_batch_threads` is new" in (HERE / "upgrade.md").read_text()


def test_losing_a_selected_op_fails():
    result = run("downgrade_test")
    assert result.returncode == 1 and "| `DecodeJxl` | The op is gone." in result.stdout


def test_a_stale_or_missing_copy_fails_and_says_what_to_run():
    for name in ("stale", "missing"):
        result = run(f"{name}_test")
        assert result.returncode == 1 and f"bazel run //{HERE}:{name}_update" in result.stdout


def test_the_update_writes_the_copy(tmp_path):
    assert run("missing_update", BUILD_WORKSPACE_DIRECTORY=str(tmp_path)).returncode == 0
    copy = tmp_path / HERE / "it's $(new)/report.json"
    assert copy.read_text() == (HERE / "old_ops/report.json").read_text()
