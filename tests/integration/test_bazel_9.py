"""Generation on plain Bazel 9, with no bazelw and with the host's Python as the toolchain.

No package mirror has the rule sets that Bazel 9 needs. Generation loads them but builds nothing
with them, so they have stand-ins. With autoloading off, an API that Bazel removed is an error.
"""

import os
import re
import shutil
import sys
from pathlib import Path

from workspace import Workspace, runners

EMPTY_RULE = "def _empty(name, **_):\n    native.filegroup(name = name)\n"
STAND_INS = {
    "rules_cc/cc/BUILD": "",
    "rules_cc/cc/cc_binary.bzl": f"{EMPTY_RULE}cc_binary = _empty\n",
    "rules_cc/cc/cc_library.bzl": f"{EMPTY_RULE}cc_library = _empty\n",
    "rules_cc/cc/defs.bzl": EMPTY_RULE
    + "cc_binary, cc_import, cc_library, cc_common, CcInfo = [_empty] * 4 + [provider()]\n",
    "rules_cc/cc/find_cc_toolchain.bzl": "find_cc_toolchain, use_cc_toolchain = None, list\n",
    "rules_shell/shell/BUILD": "",
    "rules_shell/shell/sh_binary.bzl": f"{EMPTY_RULE}sh_binary = _empty\n",
}
TOOLCHAIN_BZL = f"""
def _impl(ctx):
    runtime = struct(interpreter = None, interpreter_path = "{sys.executable}", files = None)
    return [platform_common.ToolchainInfo(py3_runtime = runtime)]

host_python = rule(implementation = _impl)
"""
TOOLCHAIN_BUILD = """
load(":python.bzl", "host_python")
host_python(name = "python")
toolchain(
    name = "toolchain",
    toolchain = ":python",
    toolchain_type = "@bazel_tools//tools/python:toolchain_type",
)
"""
HOST_PLATFORM = (
    'use_repo(use_extension("//host:extension.bzl", "host_platform"), "host_platform")\n'
)


def stand_in_modules(install_base):
    bazel_tools = (install_base / "embedded_tools/MODULE.bazel").read_text()
    modules = re.findall(r'name = "(.+?)", version(?!.*None)', bazel_tools)
    files = {f"{name}/MODULE.bazel": f'module(name = "{name}")\n' for name in modules} | STAND_INS
    files["platforms/MODULE.bazel"] += HOST_PLATFORM
    flags = "".join(f"common --override_module={name}=modules/{name}\n" for name in modules)
    return {f"modules/{name}": text for name, text in files.items()}, flags


def test_generates(ruleset, tmp_path):
    prefix = Path(os.environ["BAZEL_9_PREFIX"])
    (install_base,) = prefix.glob("share/bazel/install/*/")
    files, flags = stand_in_modules(install_base)
    files |= ruleset.module_file("archive", 'register_toolchains("//python:toolchain")\n')
    files |= {"python/BUILD": TOOLCHAIN_BUILD, "python/python.bzl": TOOLCHAIN_BZL}
    files[".bazelrc"] = (
        f"startup --install_base={install_base} --server_javabase={prefix}/lib/jvm\n"
        f"common --registry={tmp_path.as_uri()} --incompatible_autoload_externally=\n{flags}"
    )
    with Workspace(tmp_path, files) as workspace:
        workspace.launcher = [prefix / "bin/bazel-real"]
        workspace.environment["PATH"] = f"{Path(sys.executable).parent}:{os.defpath}"
        platforms = workspace.root / "modules/platforms"
        shutil.copytree(install_base / "platforms", platforms, dirs_exist_ok=True)
        assert workspace.run("info", "release") == "release 9.0.0- (@non-git)\n"
        assert runners(workspace.build(":ops")) == {"linux-sandbox"}
        assert workspace.report()["generated"][0] == "MatMul"
