"""The tf_op_bindings macro."""

load("//rules/private/release:label.bzl", "release_label")
load("//rules/private/swift:rules.bzl", "tf_swift_library")
load(":generator.bzl", "GENERATOR_ATTRS", "GENERATOR_TOOLCHAINS", "generator_flags", "run_generator")
load(":node_adapters.bzl", "generate_node_adapters", "node_adapter_outputs", "node_adapter_targets")
load(":op_libraries.bzl", "OP_LIBRARIES_ATTRS", "op_library_deps", "op_library_inputs")
load(":providers.bzl", "ApiDefsInfo", "OpBindingsInfo", "TensorFlowInfo")

_SAVED_MODEL_FILES = ["saved_model.pb", "saved_model.pbtxt"]

def _model_files(target):
    """A model's graph. A SavedModel's variables and assets have no bearing on its ops."""
    files = target[DefaultInfo].files.to_list()
    return [file for file in files if file.basename in _SAVED_MODEL_FILES] or files

def _input_flags(ctx):
    """Returns the flags that all of a target's actions share, and the files that they name."""
    tensorflow = ctx.attr.tensorflow[TensorFlowInfo]
    custom = op_library_inputs(ctx)
    docs = [layer[ApiDefsInfo] for layer in ctx.attr.api_defs] or [tensorflow.api_defs]
    files_by_flag = {
        "--registry_path=%s": [depset([tensorflow.registry] + custom.registries)],
        "--api_def_path=%s": [layer.files for layer in docs] + [depset(custom.api_defs)],
        "--override_path=%s": [layer[ApiDefsInfo].files for layer in ctx.attr.overrides],
        "--model_path=%s": [depset(_model_files(model)) for model in ctx.attr.models],
    }
    flags = generator_flags(ctx)
    flags.add(tensorflow.version, format = "--tensorflow_version=%s")
    flags.add_joined(ctx.attr.ops, join_with = ",", format_joined = "--ops=%s")
    inputs = []
    for flag, groups in files_by_flag.items():
        for files in groups:
            flags.add_all(files, format_each = flag, expand_directories = False)
            inputs.append(files)
    return flags, depset(transitive = inputs)

def _op_bindings_impl(ctx):
    for model in ctx.attr.models:
        if not model[DefaultInfo].files:
            fail("{} has no files".format(model.label), attr = "models")
    input_flags, inputs = _input_flags(ctx)

    def generate(flags, **kwargs):
        run_generator(ctx, "generate", [input_flags] + flags, inputs, **kwargs)

    swift_outputs = [ctx.outputs.swift, ctx.outputs.report]
    generate(
        ["--output_path=" + ctx.outputs.swift.path, "--report_path=" + ctx.outputs.report.path],
        outputs = swift_outputs,
        mnemonic = "TfOpsSwift",
        progress_message = "Generating Swift ops for %{label}",
    )
    generate_node_adapters(ctx, generate)
    return [
        DefaultInfo(files = depset(swift_outputs + ctx.outputs.node_adapters)),
        OpBindingsInfo(flags = input_flags, inputs = inputs),
    ]

_op_bindings = rule(
    implementation = _op_bindings_impl,
    attrs = {
        "api_defs": attr.label_list(providers = [ApiDefsInfo]),
        "models": attr.label_list(allow_files = True),
        "node_adapters": attr.output_list(),
        "ops": attr.string_list(),
        "overrides": attr.label_list(providers = [ApiDefsInfo]),
        "report": attr.output(mandatory = True),
        "swift": attr.output(mandatory = True),
        "tensorflow": attr.label(mandatory = True, providers = [TensorFlowInfo]),
    } | GENERATOR_ATTRS | OP_LIBRARIES_ATTRS,
    toolchains = GENERATOR_TOOLCHAINS,
)

def tf_op_bindings(
        name,
        tensorflow,
        api_defs = [],
        overrides = [],
        ops = [],
        models = [],
        op_libraries = [],
        **kwargs):
    """Generates typed Swift and C++ for the ops of one TensorFlow version.

    `:<name>` builds the generated files and compiles nothing. Each file has a label of its own, such
    as `<name>/RawOpsGenerated.swift` and `<name>/report.json`. `:<name>_swift` is the compiled Swift
    module `TensorFlow`.

    Args:
      name: The target's name, and the directory of its outputs.
      tensorflow: A release's repository, such as `"@tf"`.
      api_defs: `tf_api_defs` layers, in order, that give documentation and deprecation. The default
        is the documentation that is recovered from the wheel.
      overrides: `tf_api_defs` layers that come last and apply in full: visibility, names, argument
        order and defaults.
      ops: Names and patterns, such as `"Conv*"`, of the ops to generate. With neither `ops` nor
        `models`, all ops are generated.
      models: SavedModels or GraphDefs. The ops that they use are generated too.
      op_libraries: `tf_custom_op_library` targets, and prebuilt shared libraries of custom ops.
        `ops` and `models` select among their ops too. Programs load them when they start.
      **kwargs: Attributes that all rules have, such as `visibility`, for each target defined.
    """
    release = release_label(tensorflow)
    swift = name + "/RawOpsGenerated.swift"
    _op_bindings(
        name = name,
        tensorflow = release,
        api_defs = api_defs,
        overrides = overrides,
        ops = ops,
        models = models,
        op_libraries = op_libraries,
        swift = swift,
        report = name + "/report.json",
        node_adapters = node_adapter_outputs(name),
        **kwargs
    )

    # Nothing is compiled until a target depends on it, so `//...` needs no compiler.
    compiled = kwargs | {"tags": kwargs.get("tags", []) + ["manual"]}
    libraries = op_library_deps(name, release, op_libraries, compiled)
    tf_swift_library(
        name = name + "_swift",
        module_name = "TensorFlow",
        srcs = [swift],
        copts = ["-Onone"],  # Its functions are all emitted into their callers and optimized there.
        deps = [
            Label("//swift:TensorFlowRuntime"),
            release.same_package_label("call_shim"),
        ] + libraries,
        **compiled
    )
    node_adapter_targets(name, release, compiled, libraries)
