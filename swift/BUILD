load("//rules:defs.bzl", "tf_swift_library")

package(default_visibility = ["//visibility:public"])

# Like TensorFlow itself, the runtime is optimized in every build mode.
COPTS = ["-O"]

filegroup(
    name = "types_srcs",
    srcs = glob(["types/*.swift"]),
)

filegroup(
    name = "runtime_srcs",
    srcs = glob(["runtime/*.swift"]),
)

tf_swift_library(
    name = "TensorFlowTypes",
    srcs = [":types_srcs"],
    copts = COPTS,
)

tf_swift_library(
    name = "TensorFlowRuntime",
    srcs = [":runtime_srcs"],
    copts = COPTS,
    deps = [
        ":TensorFlowTypes",
        "//cc/call:CTensorFlowOps",
    ],
)

alias(
    name = "TensorFlow",
    actual = "//:ops_swift",
)
