"""Compiles one Swift module."""

load(":providers.bzl", "merge")
load(":toolchain.bzl", "run_swiftc", "swiftc_flags")

_MODE_FLAGS = {
    "dbg": ["-Onone", "-enable-testing", "-g"],
    "fastbuild": ["-Onone", "-enable-testing"],
    "opt": ["-O"],
}

def _directory(file):
    return file.dirname

def compile_module(ctx, module_name, srcs, imports, copts, extra_outputs = []):
    """Compiles a whole module to one object file.

    Args:
      ctx: The rule's context.
      module_name: The module's name.
      srcs: Its source files.
      imports: A list of the `SwiftInfo` that it may import.
      copts: Further flags.
      extra_outputs: The files that those flags make swiftc write.

    Returns:
      The `SwiftInfo` of the module and its imports, and the module's own files.
    """
    stem = "{}.swiftc/{}".format(ctx.label.name, module_name)
    object_file = ctx.actions.declare_file(stem + ".o")
    swiftmodule = ctx.actions.declare_file(stem + ".swiftmodule")
    swiftdoc = ctx.actions.declare_file(stem + ".swiftdoc")
    imported = merge(imports)

    flags = swiftc_flags(ctx)
    flags.add_all(["-swift-version", "6", "-whole-module-optimization", "-module-name", module_name])
    flags.add_all(["-emit-object", "-o", object_file, "-emit-module-path", swiftmodule])
    flags.add("-no-emit-module-separately-wmo")  # Or a second process type-checks it all again.
    flags.add_all(_MODE_FLAGS[ctx.var["COMPILATION_MODE"]])
    if not has_top_level_code(srcs):
        flags.add("-parse-as-library")

    # Keep the user's home and the sandbox's path out of the action and its outputs.
    flags.add("-module-cache-path", object_file.path + ".cache")
    flags.add_all(["-file-compilation-dir", ".", "-avoid-emit-module-source-info"])
    flags.add_all(["-Xfrontend", "-no-serialize-debugging-options"])

    flags.add_all(imported.swiftmodules, before_each = "-I", map_each = _directory, uniquify = True)
    flags.add_all(imported.clang_flags, before_each = "-Xcc")
    flags.add_all(copts)
    flags.add_all(srcs)
    outputs = [object_file, swiftmodule, swiftdoc]
    run_swiftc(
        ctx,
        flags,
        [depset(srcs), imported.swiftmodules, imported.headers],
        outputs = outputs + extra_outputs,
        mnemonic = "SwiftCompile",
        progress_message = "Compiling Swift module {} for %{{label}}".format(module_name),
    )
    return merge([imported], objects = depset([object_file]), swiftmodules = depset([swiftmodule])), outputs

def has_top_level_code(srcs):
    return any([file.basename == "main.swift" for file in srcs])
