"""Finds the host's Swift compiler."""

_BUILD = """\
load("{toolchain_bzl}", "swift_toolchain")

swift_toolchain(
    name = "swift",
    identity = "identity.txt",
    problem = {problem},
    swiftc = {swiftc},
)

toolchain(
    name = "toolchain",
    toolchain = ":swift",
    toolchain_type = "{toolchain_type}",
)
"""

def _inspect(repository_ctx):
    """Returns the compiler's path, its version, and why it cannot be used, if it cannot."""
    repository_ctx.getenv("PATH")  # `which` reads it; this declares that.
    swiftc = repository_ctx.getenv("TFOPS_SWIFTC") or repository_ctx.which("swiftc")
    if not swiftc:
        return "", "", "swiftc is missing: install Swift 6 from swift.org and put it on PATH, or set TFOPS_SWIFTC"
    result = repository_ctx.execute([swiftc, "-print-target-info"])
    if result.return_code:
        return "", "", "{} does not run; mend it, then run `bazel fetch --configure --force`: {}".format(swiftc, result.stderr.strip())
    info = json.decode(result.stdout)
    version = info["compilerVersion"]
    if int(version.split("Swift version ")[1].split(".")[0]) < 6:
        return "", "", "{} is {}: install Swift 6 from swift.org".format(swiftc, version)

    # A toolchain that is replaced in place is looked at again. Its standard library is enough to tell.
    for directory in info["paths"]["runtimeLibraryPaths"]:
        repository_ctx.watch(directory + "/libswiftCore.so")
    return str(swiftc), "{} {}\n".format(version, info["target"]["triple"]), ""

def _swift_toolchain_repository_impl(repository_ctx):
    # Generating needs no Swift, so a problem is reported only when a Swift target is analyzed.
    swiftc, identity, problem = _inspect(repository_ctx)
    repository_ctx.file("identity.txt", identity)
    repository_ctx.file("BUILD", _BUILD.format(
        toolchain_bzl = Label(":toolchain.bzl"),
        toolchain_type = Label(":toolchain_type"),
        problem = repr(problem),
        swiftc = repr(swiftc),
    ))

swift_toolchain_repository = repository_rule(
    implementation = _swift_toolchain_repository_impl,
    configure = True,
)
