"""The tf_swift_package rule."""

load("//rules/private/python:actions.bzl", "PYTHON_TOOLCHAIN", "run_python")
load(":link.bzl", "link_program")
load(":providers.bzl", "SwiftProgramInfo")
load(":toolchain.bzl", "SWIFT_TOOLCHAIN")

def _tf_swift_package_impl(ctx):
    program = ctx.attr.binary[SwiftProgramInfo]

    # Linked again, to look for libraries in the package alone.
    executable = ctx.actions.declare_file("{}.swiftc/{}".format(ctx.label.name, ctx.executable.binary.basename))
    linkopts = program.linkopts + ["-no-toolchain-stdlib-rpath"]
    libraries = link_program(ctx, executable, program.modules, linkopts, library_directory = "lib")

    contents = {executable.basename: executable} | {"lib/" + library.basename: library for library in libraries}
    for file in ctx.attr.binary[DefaultInfo].default_runfiles.files.to_list():
        if file != ctx.executable.binary and file not in libraries:
            contents[file.short_path.replace("../", "external/")] = file

    toolchain = ctx.toolchains[SWIFT_TOOLCHAIN]
    archive = ctx.actions.declare_file(ctx.label.name + ".tar")
    manifest = ctx.actions.declare_file(ctx.label.name + ".swiftc/manifest.json")
    ctx.actions.write(manifest, json.encode({
        "contents": {name: file.path for name, file in contents.items()},
        "executable": executable.path,
        "root": ctx.label.name,
        "swift_libraries": toolchain.library_directory,
    }))
    run_python(
        ctx,
        ctx.file._write_package,
        [manifest.path, archive.path],
        depset([manifest, toolchain.identity] + contents.values()),
        outputs = [archive],
        mnemonic = "SwiftPackage",
        progress_message = "Packaging %{label}",
    )
    return [DefaultInfo(files = depset([archive]))]

tf_swift_package = rule(
    doc = """Writes `<name>.tar`: a program that runs with no Bazel, Swift, Python or checkout.

It unpacks to the directory `<name>`, which holds the program, `lib/` with the libraries of
TensorFlow and Swift that it loads, and its `data` at the same paths as in the workspace.
""",
    implementation = _tf_swift_package_impl,
    attrs = {
        "binary": attr.label(
            doc = "A `tf_swift_binary`.",
            cfg = "target",
            executable = True,
            mandatory = True,
            providers = [SwiftProgramInfo],
        ),
        "_write_package": attr.label(default = ":write_package.py", allow_single_file = True),
    },
    toolchains = [PYTHON_TOOLCHAIN, SWIFT_TOOLCHAIN],
)
