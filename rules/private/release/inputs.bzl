"""The generator's inputs for one release."""

load("//rules/private:generator.bzl", "GENERATOR_ATTRS", "GENERATOR_TOOLCHAINS", "run_generator")
load("//rules/private:providers.bzl", "ApiDefsInfo", "TensorFlowInfo")

def _wheel_inputs_impl(ctx):
    package_flag = "--package_dir=" + ctx.files.libraries[0].dirname
    registry = ctx.actions.declare_file("registry.pb")
    run_generator(
        ctx,
        "extract",
        [package_flag, "--registry_path=" + registry.path],
        depset(ctx.files.libraries + ctx.files.build_stamp),
        outputs = [registry],
        mnemonic = "TfOpsRegistry",
        progress_message = "Reading the op registry of TensorFlow " + ctx.attr.version,
    )
    api_defs = ctx.actions.declare_directory("api_def")
    run_generator(
        ctx,
        "extract",
        [package_flag, "--from_registry=" + registry.path, "--api_def_dir=" + api_defs.path],
        depset([registry] + ctx.files.wrappers),
        outputs = [api_defs],
        mnemonic = "TfOpsApiDefs",
        progress_message = "Recovering the op documentation of TensorFlow " + ctx.attr.version,
    )
    return [TensorFlowInfo(
        api_defs = ApiDefsInfo(files = depset([api_defs])),
        libraries = ctx.files.libraries,
        registry = registry,
        version = ctx.attr.version,
    )]

wheel_inputs = rule(
    implementation = _wheel_inputs_impl,
    attrs = {
        "build_stamp": attr.label(doc = "The file that holds the Git version.", allow_files = True),
        "libraries": attr.label_list(allow_files = True),
        "version": attr.string(),
        "wrappers": attr.label_list(allow_files = True),
    } | GENERATOR_ATTRS,
    toolchains = GENERATOR_TOOLCHAINS,
)

def _file_inputs_impl(ctx):
    no_docs = ApiDefsInfo(files = depset())
    return [TensorFlowInfo(api_defs = no_docs, libraries = [], registry = ctx.file.registry, version = ctx.attr.version)]

file_inputs = rule(
    implementation = _file_inputs_impl,
    attrs = {"registry": attr.label(allow_single_file = True), "version": attr.string()},
)

def _release_inputs_impl(ctx):
    tensorflow = ctx.attr.inputs[TensorFlowInfo]
    registry = depset([tensorflow.registry])
    return [
        tensorflow,
        DefaultInfo(files = depset(transitive = [registry, tensorflow.api_defs.files])),
        OutputGroupInfo(registry = registry, api_defs = tensorflow.api_defs.files),
    ]

release_inputs = rule(
    doc = "Takes the inputs from the exec configuration, so that all compilation modes share them.",
    implementation = _release_inputs_impl,
    attrs = {"inputs": attr.label(cfg = "exec", providers = [TensorFlowInfo])},
)
