"""Links Swift modules and C++ libraries into a program."""

load(":toolchain.bzl", "run_swiftc", "swiftc_flags")

def _library_directories(ctx, executable, shared_libraries):
    """Where the libraries are, seen from the program in the output tree and in a runfiles tree."""
    depth = executable.short_path.count("/")
    if executable.short_path.startswith("../"):
        roots = ["../" * depth, "../" * (depth - 1) + ctx.workspace_name + "/"]
    else:
        roots = ["../" * depth]
    return [root + library.short_path.rpartition("/")[0] for library in shared_libraries for root in roots]

def _check_module_names(info):
    owners = {}
    for module in info.swiftmodules.to_list():
        if owners.setdefault(module.basename, module.owner) != module.owner:
            fail("{} and {} are both the module {}, and a program can have only one".format(
                owners[module.basename],
                module.owner,
                module.basename.removesuffix(".swiftmodule"),
            ), attr = "deps")

def link_program(ctx, executable, info, linkopts, library_directory = None):
    """Links a program.

    Args:
      ctx: The rule's context.
      executable: The file to write.
      info: The `SwiftInfo` of the program's modules.
      linkopts: Further flags for swiftc.
      library_directory: Where its shared libraries will be, relative to it, if not in Bazel's places.

    Returns:
      The shared libraries that it loads.
    """
    _check_module_names(info)
    flags = swiftc_flags(ctx)
    flags.add_all(["-emit-executable", "-use-ld=lld", "-o", executable])
    flags.add_all(info.objects)

    inputs = []
    shared_libraries = []
    for linker_input in info.linker_inputs.to_list():
        for library in linker_input.libraries:
            archive = library.pic_static_library or library.static_library
            if not archive:
                shared_libraries.append(library.dynamic_library)
                words = ["-L" + library.dynamic_library.dirname, "-l:" + library.dynamic_library.basename]
            elif library.alwayslink:
                words = ["--whole-archive", archive, "--no-whole-archive"]
            else:
                words = [archive]
            flags.add_all(words, before_each = "-Xlinker")
            inputs.append(archive or library.dynamic_library)
        flags.add_all(linker_input.user_link_flags, before_each = "-Xclang-linker")
        inputs.extend(linker_input.additional_inputs)
    flags.add_all(
        [library_directory] if library_directory else _library_directories(ctx, executable, shared_libraries),
        before_each = "-Xlinker",
        format_each = "-rpath=$ORIGIN/%s",
        uniquify = True,
    )
    flags.add_all(["-lstdc++", "-lm"] + linkopts)
    run_swiftc(
        ctx,
        flags,
        [info.objects, depset(inputs)],
        outputs = [executable],
        mnemonic = "SwiftLink",
        progress_message = "Linking %{label}",
    )
    return shared_libraries
