"""The targets of //cc/kernel that are built once for each TensorFlow release."""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_import", "cc_library")
load("//rules/private:custom_op_runtime.bzl", "COPTS", "kernel_files")
load("//rules/private:weak_references.bzl", "weak_references")

_PRIVATE = ["//visibility:private"]

def _stub(soname):
    """An empty library to link with. The real one's symbol versions are not in older releases."""
    name = soname.partition(".")[0] + "_stub"
    cc_binary(name = name + ".so", linkopts = ["-Wl,-soname," + soname], linkshared = True, visibility = _PRIVATE)
    cc_import(name = name, interface_library = name + ".so", system_provided = True, visibility = _PRIVATE)
    return name

def kernel_targets(version, sonames):
    """Defines them in the release's repository, beside its headers and libraries.

    Args:
      version: The TensorFlow version.
      sonames: The names of its shared libraries, if they come from a wheel.
    """
    cc_library(
        name = "kernel_shim_strong",
        srcs = kernel_files(["tensorflow_kernel.cc", "tensorflow_library.h"]) + [Label("//cc/graph:proto_attr.h")],
        copts = COPTS + ["-fno-plt"],
        linkstatic = True,
        visibility = _PRIVATE,
        deps = [":headers", Label("//cc/kernel")],
    )

    # A library must load into any TensorFlow, or it could not say which one it was built for.
    weak_references(
        name = "kernel_shim_weak",
        library = ":kernel_shim_strong",
        namespaces = ["absl", "google", "tensorflow", "tsl"],
        visibility = _PRIVATE,
    )
    cc_library(
        name = "kernel_shim",
        srcs = kernel_files(["tensorflow_library.cc"]) + [":kernel_shim_weak"],
        hdrs = kernel_files(["tensorflow_library.h"]),
        copts = COPTS,
        implementation_deps = [":headers"] + [_stub(soname) for soname in sonames],
        linkstatic = True,
        local_defines = ["TFOPS_TENSORFLOW_VERSION='\"{}\"'".format(version)],
        deps = [Label("//cc/kernel")],
    )
