load("@rules_cc//cc:defs.bzl", "cc_library")
load("//rules:defs.bzl", "tf_swift_c_module")

package(default_visibility = ["//visibility:public"])

exports_files([
    "shim.cc",
    "tfops.h",
])

cc_library(
    name = "header",
    hdrs = ["tfops.h"],
)

tf_swift_c_module(
    name = "CTensorFlowOps",
    deps = [":header"],
)

# What shim.cc includes. Each release compiles it; see targets.bzl.
cc_library(
    name = "parts",
    textual_hdrs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = ["shim.cc"],
    ),
)
