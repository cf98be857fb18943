"""Offers the interpreter that bazelw provisions as Bazel's Python toolchain.

Without bazelw the repository is empty, and the workspace's own Python toolchain is used.
"""

load(":fetch.bzl", "link_cache_entry", "run_host_python")

_BUILD = """\
load("@rules_python//python:py_runtime.bzl", "py_runtime")
load("@rules_python//python:py_runtime_pair.bzl", "py_runtime_pair")

py_runtime(
    name = "runtime",
    files = glob(["python/lib/**"]),
    interpreter = "python/bin/python3",
    python_version = "PY3",
)

py_runtime_pair(
    name = "runtimes",
    py3_runtime = ":runtime",
)

toolchain(
    name = "toolchain",
    toolchain = ":runtimes",
    toolchain_type = "@bazel_tools//tools/python:toolchain_type",
)
"""

def _python_runtime_repository_impl(repository_ctx):
    provisioned = repository_ctx.getenv("TFOPS_PYTHON")
    if provisioned:
        entry = run_host_python(repository_ctx, Label(":pack_runtime.py"), [])
        link_cache_entry(repository_ctx, entry, "python")
    repository_ctx.file("BUILD", _BUILD if provisioned else "")

python_runtime_repository = repository_rule(implementation = _python_runtime_repository_impl)
