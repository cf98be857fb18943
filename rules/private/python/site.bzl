"""Precompiled Python packages, which an action can import without compiling anything."""

load(":actions.bzl", "PYTHON_TOOLCHAIN", "run_python")

PythonSiteInfo = provider(
    doc = "Python packages and all that they import.",
    fields = {"directories": "A depset of directories for `sys.path`."},
)

def _python_site_impl(ctx):
    directory = ctx.actions.declare_directory(ctx.label.name + ".site")
    root = "/".join([part for part in [ctx.label.workspace_root, ctx.label.package, ctx.attr.root] if part])
    arguments = ctx.actions.args()
    arguments.add_all([root, directory.path])
    arguments.add_all(ctx.files.srcs)
    run_python(
        ctx,
        ctx.file._compile_site,
        [arguments],
        depset(ctx.files.srcs),
        outputs = [directory],
        mnemonic = "PythonPrecompile",
        progress_message = "Precompiling %{label}",
    )
    directories = depset([directory], transitive = [dep[PythonSiteInfo].directories for dep in ctx.attr.deps])
    return [DefaultInfo(files = depset([directory])), PythonSiteInfo(directories = directories)]

python_site = rule(
    doc = "Copies source files into a directory, with their bytecode.",
    implementation = _python_site_impl,
    attrs = {
        "deps": attr.label_list(providers = [PythonSiteInfo]),
        "root": attr.string(doc = "The directory, under the package, that imports start from."),
        "srcs": attr.label_list(doc = "Modules and their data.", allow_files = True),
        "_compile_site": attr.label(default = ":compile_site.py", allow_single_file = True),
    },
    toolchains = [PYTHON_TOOLCHAIN],
)
