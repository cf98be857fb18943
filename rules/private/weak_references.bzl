"""Lets a shared library load even where some of the C++ symbols that it uses are missing."""

load("@rules_cc//cc:defs.bzl", "CcInfo")
load("@rules_cc//cc:find_cc_toolchain.bzl", "find_cc_toolchain", "use_cc_toolchain")

def _weak_references_impl(ctx):
    toolchain = find_cc_toolchain(ctx)
    linker_inputs = ctx.attr.library[CcInfo].linking_context.linker_inputs.to_list()
    (library,) = [input.libraries[0] for input in linker_inputs if input.owner == ctx.attr.library.label]
    (strong,) = library.pic_objects or library.objects
    weak = ctx.actions.declare_file(ctx.label.name + (".pic.o" if library.pic_objects else ".o"))
    patterns = ["--weaken-symbol=_Z*{}{}*".format(len(name), name) for name in ctx.attr.namespaces]
    ctx.actions.run(
        executable = toolchain.objcopy_executable,
        arguments = ["--wildcard"] + patterns + [strong.path, weak.path],
        inputs = depset([strong], transitive = [toolchain.all_files]),
        outputs = [weak],
        mnemonic = "WeakenReferences",
    )
    return [DefaultInfo(files = depset([weak]))]

weak_references = rule(
    doc = "The object of a `cc_library` with one source, with the symbols of some namespaces weak.",
    implementation = _weak_references_impl,
    attrs = {"library": attr.label(providers = [CcInfo]), "namespaces": attr.string_list()},
    toolchains = use_cc_toolchain(),
)
