"""What Swift targets hand to each other."""

load("@rules_cc//cc:defs.bzl", "CcInfo")
load("//rules/private:providers.bzl", "OpBindingsInfo")

SwiftInfo = provider(
    doc = "What it takes to import and link a module, and all that it depends on. Each is a depset.",
    fields = {
        "clang_flags": "Flags for reading the C modules' headers.",
        "headers": "The C modules' headers and module maps.",
        "linker_inputs": "The `LinkerInput`s of C and C++ libraries.",
        "objects": "Compiled Swift code.",
        "swiftmodules": "The Swift modules' interfaces.",
    },
)

SwiftProgramInfo = provider(
    doc = "What it takes to link a program again.",
    fields = {
        "linkopts": "Its flags for linking.",
        "modules": "The `SwiftInfo` of all its code.",
    },
)

_FIELDS = ["clang_flags", "headers", "linker_inputs", "objects", "swiftmodules"]

def deps_info(deps):
    """Returns one `SwiftInfo` for each of a list of Swift and C++ targets."""
    for dep in deps:
        if OpBindingsInfo in dep:
            fail("{0} only generates files; depend on {0}_swift or {0}_swift_graph".format(":" + dep.label.name), attr = "deps")
    return [
        dep[SwiftInfo] if SwiftInfo in dep else merge([], linker_inputs = dep[CcInfo].linking_context.linker_inputs)
        for dep in deps
    ]

def merge(infos, **own):
    """Returns the union of a list of `SwiftInfo` and the depsets in `own`."""
    return SwiftInfo(**{
        field: depset(
            transitive = ([own[field]] if field in own else []) + [getattr(info, field) for info in infos],
            # A static library must come before the libraries that it needs.
            order = "topological" if field == "linker_inputs" else "default",
        )
        for field in _FIELDS
    })

def runfiles_of(ctx, targets, files = []):
    """Returns the runfiles of some targets, and further files."""
    return ctx.runfiles(files).merge_all([target[DefaultInfo].default_runfiles for target in targets])
