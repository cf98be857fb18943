"""Runs swiftc against the modules in the test's runfiles."""

import os
import subprocess


def swiftc(*arguments):
    """The compiler's diagnostics."""
    command = [
        *["swiftc", "-swift-version", "6", "-wmo", "-parse-as-library", "-diagnostic-style=llvm"],
        *["-Iswift/TensorFlowTypes.swiftc", "-Iswift/TensorFlowRuntime.swiftc"],
        *["-Xcc", f"-fmodule-map-file={_module_map()}"],
        *["-module-name", "Test", "-module-cache-path", f"{os.environ['TEST_TMPDIR']}/modules"],
        *map(str, arguments),
    ]
    result = subprocess.run(command, capture_output=True, text=True)
    return result.stderr or ("swiftc failed." if result.returncode else "")


def _module_map():
    path = f"{os.environ['TEST_TMPDIR']}/module.modulemap"
    with open(path, "w") as file:
        file.write(f'module CTensorFlowOps {{ header "{os.path.abspath("cc/call/tfops.h")}" }}')
    return path
