"""The tf_custom_op_library macro."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library")
load("//rules/private/release:label.bzl", "release_label")
load(":custom_op_runtime.bzl", "COPTS", "tflite_runtime")
load(":generator.bzl", "GENERATOR_ATTRS", "GENERATOR_TOOLCHAINS", "generator_flags", "run_generator")
load(":providers.bzl", "ApiDefsInfo", "OpLibraryInfo", "TensorFlowInfo")

def _api_def_files(ctx):
    return [file for layer in ctx.attr.api_defs for file in layer[ApiDefsInfo].files.to_list()]

def _kernel_shim_impl(ctx):
    api_defs = _api_def_files(ctx)
    for outputs, mode, what in [(ctx.outputs.shim, [], "kernel shims"), (ctx.outputs.tflite, ["--tflite"], "TFLite registrations")]:
        flags = generator_flags(ctx)
        flags.add_all(ctx.files.op_defs, format_each = "--op_def_path=%s")
        flags.add_all(api_defs, format_each = "--api_def_path=%s", expand_directories = False)
        flags.add("--output_prefix=" + outputs[0].path.rpartition("_")[0])
        run_generator(
            ctx,
            "kernel_shim",
            [flags] + mode,
            depset(ctx.files.op_defs + api_defs),
            outputs = outputs,
            mnemonic = "TfOpsKernelShim",
            progress_message = "Generating " + what + " for %{label}",
        )
    return [DefaultInfo(files = depset(ctx.outputs.shim))]

_kernel_shim = rule(
    implementation = _kernel_shim_impl,
    attrs = {
        "api_defs": attr.label_list(providers = [ApiDefsInfo]),
        "op_defs": attr.label_list(allow_empty = False, allow_files = True),
        "shim": attr.output_list(),
        "tflite": attr.output_list(),
    } | GENERATOR_ATTRS,
    toolchains = GENERATOR_TOOLCHAINS,
)

def _op_library_impl(ctx):
    return [
        DefaultInfo(files = depset([ctx.file.library]), runfiles = ctx.runfiles([ctx.file.library])),
        OpLibraryInfo(
            api_defs = _api_def_files(ctx),
            registry = ctx.file.registry,
            version = ctx.attr.tensorflow[TensorFlowInfo].version,
        ),
    ]

_op_library = rule(
    implementation = _op_library_impl,
    attrs = {
        "api_defs": attr.label_list(providers = [ApiDefsInfo]),
        "library": attr.label(allow_single_file = True),
        "registry": attr.label(allow_single_file = True),
        "tensorflow": attr.label(providers = [TensorFlowInfo]),
    },
)

def _shared_library(name, source, deps, common):
    """Defines `lib<name>.so`."""
    directory, slash, base = name.rpartition("/")
    file = "{}{}lib{}.so".format(directory, slash, base)
    cc_binary(name = file, srcs = [source], copts = COPTS, linkshared = True, deps = deps, **common)
    return file

def tf_custom_op_library(name, tensorflow, op_defs, srcs, api_defs = [], copts = [], deps = [], tflite = None, **kwargs):
    """Builds custom ops for TensorFlow and TFLite from one kernel each.

    The kernels include the generated header `<name>_shim.h`.

    `:<name>` is `lib<name>.so`, for `tf.load_op_library` and for `op_libraries`. `:<name>_tflite` is
    `lib<name>_tflite.so`, an external delegate. `:<name>_tflite_static` is a `cc_library` whose
    header `<name>_tflite.h` registers the ops in an app's own TFLite.

    Args:
      name: The library's name.
      tensorflow: A release's repository, such as `"@tf"`. The TFLite targets do not use it.
      op_defs: Files in protobuf text, each with one `OpDef` or with any number as `op { ... }`.
      srcs: The kernels' C++ sources and private headers.
      api_defs: `tf_api_defs` layers that document the ops.
      copts: Further flags for compiling the kernels, after `-std=c++17 -O2`.
      deps: C++ libraries that the kernels use.
      tflite: C++ libraries that have `tensorflow/lite/c/common.h`, `tensorflow/lite/builtin_ops.h`
        and `flatbuffers/flexbuffers.h`. By default those headers are fetched from Debian.
      **kwargs: Attributes that all rules have, such as `visibility`, for each target defined.
    """
    release = release_label(tensorflow)

    # `//...` builds the TensorFlow library alone, so it needs no TFLite.
    manual = kwargs | {"tags": kwargs.get("tags", []) + ["manual"]}
    _kernel_shim(
        name = name + "_shim",
        api_defs = api_defs,
        op_defs = op_defs,
        shim = [name + suffix for suffix in ["_shim.h", "_shim.cc", "_tensorflow.cc", "_ops.pb"]],
        tflite = [name + suffix for suffix in ["_tflite.h", "_tflite.cc", "_delegate.cc"]],
        **manual
    )
    kernels = name + "_kernels"
    cc_library(
        name = kernels,
        srcs = srcs + [name + "_shim.cc"],
        hdrs = [name + "_shim.h"],
        copts = COPTS + copts,
        linkstatic = True,
        deps = deps + [Label("//cc/kernel")],
        **manual
    )
    _op_library(
        name = name,
        api_defs = api_defs,
        library = _shared_library(name, name + "_tensorflow.cc", [kernels, release.same_package_label("kernel_shim")], manual),
        registry = name + "_ops.pb",
        tensorflow = release,
        **kwargs
    )

    runtime = Label("//cc/kernel:tflite")
    if tflite:
        runtime = name + "_tflite_runtime"
        tflite_runtime(name = runtime, headers = tflite, **manual)
    native.alias(
        name = name + "_tflite",
        actual = _shared_library(name + "_tflite", name + "_delegate.cc", [kernels, runtime], manual),
        **manual
    )
    cc_library(
        name = name + "_tflite_static",
        srcs = [name + "_tflite.cc"],
        hdrs = [name + "_tflite.h"],
        copts = COPTS,
        linkstatic = True,
        deps = [kernels, runtime],
        **manual
    )
