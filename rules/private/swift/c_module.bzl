"""The tf_swift_c_module rule."""

load("@rules_cc//cc:defs.bzl", "CcInfo")
load(":providers.bzl", "SwiftInfo", "deps_info", "merge", "runfiles_of")

def _clang_flags(context):
    return (
        ["-D" + define for define in context.defines.to_list()] +
        ["-I" + path for path in context.includes.to_list()] +
        ["-iquote" + path for path in context.quote_includes.to_list()] +
        ["-isystem" + path for path in context.system_includes.to_list()]
    )

def _tf_swift_c_module_impl(ctx):
    contexts = [dep[CcInfo].compilation_context for dep in ctx.attr.deps]
    headers = [header for context in contexts for header in context.direct_public_headers]
    if not headers:
        fail("none of these libraries has hdrs", attr = "deps")

    module_map = ctx.actions.declare_file(ctx.label.name + ".modulemap")
    to_root = "../" * module_map.path.count("/")
    ctx.actions.write(module_map, "module {} {{\n{}  export *\n}}\n".format(
        ctx.attr.module_name or ctx.label.name,
        "".join(["  header {}\n".format(repr(to_root + header.path)) for header in headers]),
    ))
    flags = [flag for context in contexts for flag in _clang_flags(context)]
    return [
        DefaultInfo(files = depset([module_map]), runfiles = runfiles_of(ctx, ctx.attr.deps)),
        merge(
            deps_info(ctx.attr.deps),
            clang_flags = depset(flags + ["-fmodule-map-file=" + module_map.path]),
            headers = depset([module_map], transitive = [context.headers for context in contexts]),
        ),
    ]

tf_swift_c_module = rule(
    doc = "Lets Swift targets import the headers of C libraries as a module, and links the libraries.",
    implementation = _tf_swift_c_module_impl,
    attrs = {
        "deps": attr.label_list(
            doc = "The libraries. Their own `hdrs`, which must be valid C, make up the module.",
            mandatory = True,
            providers = [CcInfo],
        ),
        "module_name": attr.string(doc = "The name to import. The default is the target's name."),
    },
    provides = [SwiftInfo],
)
