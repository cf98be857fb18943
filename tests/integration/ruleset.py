"""The checkout as users get it, and the lines with which they depend on it."""

import shutil
import subprocess

from workspace import CHECKOUT

NAME = "rules_tensorflow_ops"
LOAD_RELEASE = f'load("@{NAME}//rules:repositories.bzl", "tensorflow_release")\n'
USE_EXTENSION = f'tensorflow = use_extension("@{NAME}//rules:extensions.bzl", "tensorflow")\n'
DEFAULT_RELEASE = 'name = "tf", version = "2.22.1"'


def git(directory, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=directory, text=True)


class Ruleset:
    """A Git repository and a release archive of the working tree, uncommitted changes included."""

    def __init__(self, directory):
        self.repository = directory / "repository"
        self.archive = directory / f"{NAME}.tar.gz"
        listing = git(CHECKOUT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        for name in listing.split("\0"):
            if (CHECKOUT / name).is_file():
                (self.repository / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(CHECKOUT / name, self.repository / name)
        git(self.repository, "init", "--quiet")
        git(self.repository, "add", ".")
        git(self.repository, "commit", "--quiet", "--message=Release")
        git(self.repository, "archive", f"--prefix={NAME}/", f"--output={self.archive}", "HEAD")
        commit = git(self.repository, "rev-parse", "HEAD").strip()
        self.sources = {
            "archive": f'urls = ["{self.archive.as_uri()}"], strip_prefix = "{NAME}"',
            "git": f'remote = "{self.repository.as_uri()}", commit = "{commit}"',
        }

    def workspace_file(self, source, *releases):
        module, rule = ("git", "git_repository") if source == "git" else ("http", "http_archive")
        text = f'load("@bazel_tools//tools/build_defs/repo:{module}.bzl", "{rule}")\n'
        text += f'{rule}(name = "{NAME}", {self.sources[source]})\n{LOAD_RELEASE}'
        calls = (f"tensorflow_release({release})\n" for release in releases or [DEFAULT_RELEASE])
        return {"WORKSPACE": text + "".join(calls)}

    def module_file(self, source, more=""):
        text = f'bazel_dep(name = "{NAME}", version = "0.1.0")\n'
        text += f'{source}_override(module_name = "{NAME}", {self.sources[source]})\n'
        text += f"{USE_EXTENSION}tensorflow.release({DEFAULT_RELEASE})\n"
        return {"MODULE.bazel": text + more}
