"""Links Swift modules and C++ libraries into a program."""

load(":toolchain.bzl", "run_swiftc", "swiftc_flags")

def _runtime_paths(executable, shared_libraries):
    """Where the loader finds the libraries: from the output tree, and from a runfiles tree."""
    depths = [
        executable.path.count("/") - executable.root.path.count("/") - 1,
        executable.short_path.count("/"),
    ]
    prefixes = ["../" * depths[0], "../" * depths[1]]
    if executable.short_path.startswith("../"):
        prefixes[1] = "../" * (depths[1] - 1) + "_main/"
    return [
        "$ORIGIN/" + prefix + library.short_path.rpartition("/")[0]
        for library in shared_libraries
        for prefix in prefixes
    ]

def link_program(ctx, info, linkopts):
    """Links the rule's executable.

    Args:
      ctx: The rule's context.
      info: The `SwiftInfo` of the program's modules.
      linkopts: Further flags for swiftc.

    Returns:
      The executable, and the shared libraries that it loads.
    """
    executable = ctx.actions.declare_file(ctx.label.name)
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
        _runtime_paths(executable, shared_libraries),
        before_each = "-Xlinker",
        format_each = "-rpath=%s",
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
    return executable, shared_libraries
