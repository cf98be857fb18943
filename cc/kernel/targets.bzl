"""The targets of //cc/kernel that are built once for each TensorFlow release."""

load("@rules_cc//cc:defs.bzl", "cc_library")
load("//rules/private:custom_op_runtime.bzl", "COPTS", "kernel_files")
load("//rules/private:weak_references.bzl", "weak_references")

def kernel_targets(version):
    """Defines them in the release's repository, beside its headers and libraries."""
    private = ["//visibility:private"]
    cc_library(
        name = "kernel_shim_strong",
        srcs = kernel_files(["tensorflow_kernel.cc", "tensorflow_library.h"]) + [Label("//cc/graph:proto_attr.h")],
        copts = COPTS + ["-fno-plt"],
        linkstatic = True,
        visibility = private,
        deps = [":headers", Label("//cc/kernel")],
    )

    # A library must load into any TensorFlow, or it could not say which one it was built for.
    weak_references(
        name = "kernel_shim_weak",
        library = ":kernel_shim_strong",
        namespaces = ["absl", "google", "tensorflow", "tsl"],
        visibility = private,
    )
    cc_library(
        name = "kernel_shim",
        srcs = kernel_files(["tensorflow_library.cc"]) + [":kernel_shim_weak"],
        hdrs = kernel_files(["tensorflow_library.h"]),
        copts = COPTS,
        implementation_deps = [":libtensorflow"],
        linkstatic = True,
        local_defines = ["TFOPS_TENSORFLOW_VERSION='\"{}\"'".format(version)],
        deps = [Label("//cc/kernel")],
    )
