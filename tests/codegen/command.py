"""Runs the generator as a user does."""

import json
import os
import subprocess
import sys
from pathlib import Path

REGISTRY = os.path.abspath(os.environ["REGISTRY"])


def run(*flags, module="tfopgen", env=None):
    return subprocess.run(
        [sys.executable, "-m", module, *map(str, flags)],
        capture_output=True,
        text=True,
        env=os.environ | (env or {}),
    )


class Generator:
    """Generates into one directory, from the real registry unless another is given."""

    def __init__(self, directory: Path):
        self.directory = directory
        self.output = directory / "out/Ops.swift"

    def files(self, name, /, **contents):
        """Writes `<key>.pbtxt` files into a new folder and returns it."""
        folder = self.directory / name
        folder.mkdir(exist_ok=True)
        for stem, content in contents.items():
            data = content.encode() if isinstance(content, str) else content
            (folder / f"{stem}.pbtxt").write_bytes(data)
        return folder

    def _run(self, flags, registry, env):
        sources = [f"--registry_path={registry}"] if registry else []
        outputs = [f"--output_path={self.output}", f"--report_path={self.output}.json"]
        return run(*sources, *outputs, *flags, env=env)

    def swift(self, *flags, registry=REGISTRY, env=None):
        result = self._run(flags, registry, env)
        assert (result.returncode, result.stderr) == (0, "")
        return self.output.read_text()

    def report(self, *flags, **options):
        self.swift(*flags, **options)
        return json.loads(Path(f"{self.output}.json").read_text())

    def error(self, *flags, registry=REGISTRY):
        """The one line that a refusal prints. It must leave the outputs as they were."""
        before = {path: path.read_bytes() for path in self.output.parent.glob("*")}
        result = self._run(flags, registry, None)
        assert result.returncode == 1
        assert result.stderr.startswith("tfopgen: error: ") and result.stderr.count("\n") == 1
        assert {path: path.read_bytes() for path in self.output.parent.glob("*")} == before
        return result.stderr


def op(name, fields=""):
    return f'op {{\n  graph_op_name: "{name}"\n  {fields}\n}}\n'
