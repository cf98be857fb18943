"""The targets of a release's repository."""

load("@rules_cc//cc:cc_import.bzl", "cc_import")
load("@rules_cc//cc:cc_library.bzl", "cc_library")
load("//cc/call:targets.bzl", "call_targets")
load("//cc/graph:targets.bzl", "graph_targets")
load("//cc/kernel:targets.bzl", "kernel_targets")
load("//rules/private:api_defs.bzl", "tf_api_defs")
load(":inputs.bzl", "extracted_inputs", "release_inputs")

_PACKAGE = "wheel/tensorflow"
_FRAMEWORK = _PACKAGE + "/libtensorflow_framework.so.2"
_KERNELS = _PACKAGE + "/libtensorflow_cc.so.2"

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

def _library_targets():
    include = _PACKAGE + "/include"
    cc_library(
        name = "headers",
        defines = _ABI_DEFINES,
        includes = [include],
        textual_hdrs = native.glob(
            [include + "/**"],
            exclude = ["{}/{}/**".format(include, directory) for directory in _UNUSED_HEADERS],
        ),
    )
    cc_import(name = "framework_import", shared_library = _FRAMEWORK, visibility = ["//visibility:private"])
    cc_import(name = "kernels_import", shared_library = _KERNELS, visibility = ["//visibility:private"])
    cc_library(name = "framework", deps = [":framework_import", ":headers"])
    cc_library(name = "libtensorflow", deps = [":kernels_import", ":framework"])

def release_targets(name, version):
    """Defines a release's libraries, the generator's inputs, and the per-version runtimes.

    Args:
      name: The repository's name, so that `@name` is a label of the generator's inputs.
      version: The TensorFlow version.
    """
    _library_targets()
    extracted_inputs(
        name = "extracted",
        build_stamp = _PACKAGE + "/python/client/_pywrap_tf_session.so",
        libraries = [_KERNELS, _FRAMEWORK],
        wrappers = native.glob([_PACKAGE + "/**/gen_*.py"]),
        version = version,
        visibility = ["//visibility:private"],
    )
    release_inputs(name = name, extracted = ":extracted")
    native.filegroup(name = "registry", srcs = [name], output_group = "registry")
    native.filegroup(name = "api_def_directory", srcs = [name], output_group = "api_defs")
    tf_api_defs(name = "api_defs", srcs = [":api_def_directory"])
    call_targets()
    graph_targets()
    kernel_targets()
