"""Finds the host's Swift compiler."""

load("//rules/private:build_file.bzl", "keyword_arguments")

_BUILD = """\
load("{toolchain_bzl}", "swift_toolchain")

swift_toolchain(name = "swift", identity = "identity.txt", {attributes})

toolchain(name = "toolchain", toolchain = ":swift", toolchain_type = "{toolchain_type}")
"""

def _inspect(repository_ctx):
    """Returns the attributes of `swift_toolchain` and the compiler's `version`, or a `problem`."""
    repository_ctx.getenv("PATH")  # `which` reads it; this declares that.
    swiftc = repository_ctx.getenv("TFOPS_SWIFTC") or repository_ctx.which("swiftc")
    if not swiftc:
        return {"problem": "swiftc is missing: install Swift 6 from swift.org and put it on PATH, or set " +
                           "TFOPS_SWIFTC; if it is there by now, run `bazel fetch --configure --force`"}
    repository_ctx.watch(swiftc)
    result = repository_ctx.execute([swiftc, "-print-target-info"])
    if result.return_code:
        return {"problem": "{} does not run; mend it, then run `bazel fetch --configure --force`: {}".format(
            swiftc,
            result.stderr.strip(),
        )}
    info = json.decode(result.stdout)
    version = info["compilerVersion"]
    if int(version.split("Swift version ")[1].split(".")[0]) < 6:
        return {"problem": "{} is {}: install Swift 6 from swift.org".format(swiftc, version)}

    # swiftc may be a version manager's shim, so the toolchain behind it is what is watched and run.
    library_directory = info["paths"]["runtimeLibraryPaths"][0]
    repository_ctx.watch(library_directory + "/libswiftCore.so")
    return {
        "library_directory": library_directory,
        "swiftc": info["paths"]["runtimeResourcePath"].removesuffix("lib/swift") + "bin/swiftc",
        "version": "{} {}\n".format(version, info["target"]["triple"]),
    }

def _swift_toolchain_repository_impl(repository_ctx):
    # Generating needs no Swift, so a problem is reported only when a Swift target is analyzed.
    attributes = _inspect(repository_ctx)
    repository_ctx.file("identity.txt", attributes.pop("version", ""))
    repository_ctx.file("BUILD", _BUILD.format(
        attributes = keyword_arguments(attributes),
        toolchain_bzl = Label(":toolchain.bzl"),
        toolchain_type = Label(":toolchain_type"),
    ))

swift_toolchain_repository = repository_rule(
    implementation = _swift_toolchain_repository_impl,
    configure = True,
)
