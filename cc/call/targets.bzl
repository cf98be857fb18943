"""The targets of //cc/call that are built once for each TensorFlow release."""

load("@rules_cc//cc:defs.bzl", "cc_library")

def call_targets():
    """Defines them in the release's repository, beside its headers and libraries."""
    cc_library(
        name = "call_shim",
        srcs = [Label("//cc/call:shim.cc")],
        # Like TensorFlow itself, it is optimized in every build mode.
        copts = ["-std=c++17", "-O2", "-fno-semantic-interposition", "-Wno-deprecated-declarations"],
        implementation_deps = [":libtensorflow", Label("//cc/call:parts")],
        linkstatic = True,
        deps = [Label("//cc/call:header")],
    )
