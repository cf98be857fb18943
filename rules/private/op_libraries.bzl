"""The part of tf_op_bindings that takes libraries of custom ops."""

load("@rules_cc//cc:defs.bzl", "CcInfo", "cc_common")
load("@rules_cc//cc:find_cc_toolchain.bzl", "find_cc_toolchain", "use_cc_toolchain")
load(":generator.bzl", "generator_flags", "run_generator")
load(":providers.bzl", "OpLibraryInfo", "TensorFlowInfo")

OP_LIBRARIES_ATTRS = {"op_libraries": attr.label_list(allow_files = True)}

def _shared_libraries(target):
    files = [
        file
        for file in target[DefaultInfo].files.to_list()
        if file.extension in ["so", "dylib"] or ".so." in file.basename
    ]
    if not files:
        fail("{} is neither a tf_custom_op_library nor a shared library".format(target.label), attr = "op_libraries")
    return files

def _list_ops(ctx, libraries):
    """Returns the file with the `OpList` of prebuilt libraries."""
    tensorflow = ctx.attr.tensorflow[TensorFlowInfo]
    if not tensorflow.libraries:
        fail("a prebuilt library can be read only with a release that comes from a wheel", attr = "op_libraries")
    registry = ctx.actions.declare_file(ctx.label.name + "/prebuilt_libraries.pb")
    flags = generator_flags(ctx)
    flags.add("--package_dir=" + tensorflow.libraries[0].dirname)
    flags.add_all(libraries, format_each = "--op_library=%s")
    flags.add(registry, format = "--registry_path=%s")
    run_generator(
        ctx,
        "list_ops",
        [flags],
        depset(libraries + tensorflow.libraries),
        outputs = [registry],
        mnemonic = "TfOpsListOps",
        progress_message = "Reading the ops of the prebuilt libraries of %{label}",
    )
    return registry

def op_library_inputs(ctx):
    """Returns the lists of files that the libraries add: `registries` and `api_defs`."""
    version = ctx.attr.tensorflow[TensorFlowInfo].version
    registries, api_defs, prebuilt = [], [], []
    for target in ctx.attr.op_libraries:
        if OpLibraryInfo not in target:
            prebuilt += _shared_libraries(target)
            continue
        library = target[OpLibraryInfo]
        if library.version != version:
            fail("{} is built for TensorFlow {}, not {}".format(target.label, library.version, version), attr = "op_libraries")
        registries.append(library.registry)
        api_defs += library.api_defs
    if prebuilt:
        registries.append(_list_ops(ctx, depset(prebuilt).to_list()))
    return struct(registries = registries, api_defs = api_defs)

def _linked_libraries_impl(ctx):
    files = {}
    for target in ctx.attr.op_libraries:
        for file in _shared_libraries(target):
            if files.setdefault(file.basename, file) != file:
                fail("a program can load only one of {} and {}: rename one".format(files[file.basename].short_path, file.short_path), attr = "op_libraries")
    toolchain = find_cc_toolchain(ctx)
    features = cc_common.configure_features(ctx = ctx, cc_toolchain = toolchain)
    libraries = [
        cc_common.create_library_to_link(actions = ctx.actions, cc_toolchain = toolchain, dynamic_library = file, feature_configuration = features)
        for file in files.values()
    ]
    linker_input = cc_common.create_linker_input(owner = ctx.label, libraries = depset(libraries))
    return [CcInfo(linking_context = cc_common.create_linking_context(linker_inputs = depset(
        [linker_input],
        order = "topological",
        transitive = [ctx.attr.libtensorflow[CcInfo].linking_context.linker_inputs],
    )))]

_linked_libraries = rule(
    doc = "Has the dynamic linker load the libraries, and so register their ops, before `main`.",
    implementation = _linked_libraries_impl,
    attrs = OP_LIBRARIES_ATTRS | {"libtensorflow": attr.label(providers = [CcInfo])},
    fragments = ["cpp"],
    provides = [CcInfo],
    toolchains = use_cc_toolchain(),
)

def op_library_deps(name, release, op_libraries, common):
    """Returns what compiled bindings must depend on for the libraries to be loaded.

    Args:
      name: The name of the tf_op_bindings target.
      release: The release's label; `release.same_package_label` gives its other targets.
      op_libraries: The libraries' labels.
      common: Attributes for each target defined.
    """
    if not op_libraries:
        return []
    _linked_libraries(
        name = name + "_op_libraries",
        libtensorflow = release.same_package_label("libtensorflow"),
        op_libraries = op_libraries,
        **common
    )
    return [name + "_op_libraries"]
