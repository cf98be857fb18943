"""The targets of a release's repository."""

load("@rules_cc//cc:defs.bzl", "CcInfo", "cc_import", "cc_library")
load("//cc/call:targets.bzl", "call_targets")
load("//cc/graph:targets.bzl", "graph_targets")
load("//cc/kernel:targets.bzl", "kernel_targets")
load("//rules/private:api_defs.bzl", "tf_api_defs")
load(":inputs.bzl", "file_inputs", "release_inputs", "wheel_inputs")

_PACKAGE = "wheel/tensorflow"

# Every header is a link in the sandbox of every compile. These are two thirds of the wheel's: second
# copies, and the headers of LLVM, gRPC and the like, which TensorFlow's API does not include.
_UNUSED_HEADERS = [
    "external",
    "tensorflow/compiler/mlir",
    "tensorflow/compiler/xla",
    "tensorflow/python",
]

# What the wheel was built with, wherever it decides the layout of a type.
_ABI_DEFINES = [
    "EIGEN_MAX_ALIGN_BYTES=64",
    "NDEBUG",
    "NDEBUG_SANITIZER",  # Or Abseil's containers gain fields under AddressSanitizer.
    "_GLIBCXX_USE_CXX11_ABI=1",
]

_PRIVATE = ["//visibility:private"]

def _common_targets(name, version, sonames = []):
    """What follows from `:inputs` and the three libraries, wherever those come from."""
    release_inputs(name = name, inputs = ":inputs")
    native.filegroup(name = "registry", srcs = [name], output_group = "registry")
    call_targets()
    graph_targets()
    kernel_targets(version, sonames)

def wheel_targets(name, version, framework, kernels):
    """Defines a release that comes from a wheel.

    Args:
      name: The repository's name, so that `@name` is a label of the generator's inputs.
      version: The TensorFlow version.
      framework: The file name of libtensorflow_framework.
      kernels: The file name of libtensorflow_cc.
    """
    include = _PACKAGE + "/include"
    farmhash = include + "/external/farmhash_archive/src"  # Included as "farmhash.h".
    cc_library(
        name = "headers",
        defines = _ABI_DEFINES,
        includes = [include, farmhash],
        textual_hdrs = native.glob(
            [include + "/**"],
            exclude = ["{}/{}/**".format(include, directory) for directory in _UNUSED_HEADERS],
        ) + native.glob([farmhash + "/*.h"]),
    )
    libraries = {"framework_import": _PACKAGE + "/" + framework, "kernels_import": _PACKAGE + "/" + kernels}
    for target, file in libraries.items():
        cc_import(name = target, shared_library = file, visibility = _PRIVATE)
    cc_library(name = "framework", deps = [":framework_import", ":headers"])
    cc_library(name = "libtensorflow", deps = [":kernels_import", ":framework"])

    wheel_inputs(
        name = "inputs",
        build_stamp = _PACKAGE + "/python/client/_pywrap_tf_session.so",
        libraries = libraries.values(),
        version = version,
        visibility = _PRIVATE,
        wrappers = native.glob([_PACKAGE + "/**/gen_*.py"]),
    )
    native.filegroup(name = "api_def_directory", srcs = [name], output_group = "api_defs", visibility = _PRIVATE)
    tf_api_defs(name = "api_defs", srcs = [":api_def_directory"])
    _common_targets(name, version, [kernels, framework])

def _missing_library_impl(ctx):
    fail("compiling needs TensorFlow's headers and libraries: give `libtensorflow` beside `registry` in the release " + ctx.attr.release)

_missing_library = rule(implementation = _missing_library_impl, attrs = {"release": attr.string()}, provides = [CcInfo])

def registry_targets(name, version, registry, libtensorflow):
    """Defines a release that comes from a file with an op list.

    Args:
      name: The repository's name.
      version: The TensorFlow version.
      registry: The file.
      libtensorflow: The label of the user's own build of TensorFlow, or None.
    """
    _missing_library(name = "missing_library", release = name, tags = ["manual"], visibility = _PRIVATE)
    for library in ["framework", "headers", "libtensorflow"]:
        native.alias(name = library, actual = libtensorflow or ":missing_library")
    file_inputs(name = "inputs", registry = registry, version = version, visibility = _PRIVATE)
    _common_targets(name, version)
