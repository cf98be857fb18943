"""A user's workspace, outside the checkout."""

import json
import os
import shutil
import subprocess
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
GENERATED = ["ops/RawOpsGenerated.swift", "ops/node_adapters.h", "ops/node_adapters.cc"]

# The tests' own PYTHONPATH is not part of a user's shell.
SHELL_ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}


class Workspace:
    """A copy of examples/consumer and of bazelw, with an output base of its own."""

    def __init__(self, directory, files):
        self.root = directory / "workspace"
        self.output_base = directory / "output"
        self.environment = dict(SHELL_ENVIRONMENT)
        self.launcher = ["./bazelw"]
        ignore = shutil.ignore_patterns("MODULE.*", "bazel-*")
        shutil.copytree(CHECKOUT / "examples/consumer", self.root, ignore=ignore)
        shutil.copy(CHECKOUT / "bazelw", self.root)
        self.write(files)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.run("clean", "--expunge")

    def write(self, files):
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text)

    def start(self, *arguments):
        startup = ["--nohome_rc", "--nosystem_rc", f"--output_base={self.output_base}"]
        startup += ["--max_idle_secs=300", "--host_jvm_args=-XX:TieredStopAtLevel=1"]
        return subprocess.Popen(
            [*self.launcher, *startup, *arguments],
            cwd=self.root,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments):
        process = self.start(*arguments)
        output, errors = process.communicate()
        assert process.returncode == 0, output + errors
        return output

    def refusal(self, *arguments):
        process = self.start("build", *arguments)
        errors = process.communicate()[1]
        assert process.returncode != 0, errors
        return errors

    def build(self, *arguments):
        """Returns the mnemonic and the runner of each action that ran or came from a cache."""
        log = self.root.parent / "actions.json"
        self.run("build", f"--execution_log_json_file={log}", *arguments)
        actions = json.loads("[" + log.read_text().replace("\n}{", "\n},{") + "]")
        return sorted((action["mnemonic"], action["runner"]) for action in actions)

    def output(self, name):
        return (self.root / "bazel-bin" / name).read_bytes()

    def report(self, target="ops"):
        return json.loads(self.output(f"{target}/report.json"))


def mnemonics(actions):
    return {mnemonic for mnemonic, _ in actions}


def runners(actions):
    return {runner for _, runner in actions}
