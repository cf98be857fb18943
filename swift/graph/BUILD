load("//rules:defs.bzl", "tf_swift_c_module", "tf_swift_library")

package(default_visibility = ["//visibility:public"])

tf_swift_c_module(
    name = "CTensorFlowGraph",
    deps = ["//cc/graph:c_api_header"],
)

# It serves every release. The generated module links the C++ of one.
tf_swift_library(
    name = "TensorFlowGraphRuntime",
    srcs = glob(["*.swift"]),
    deps = [
        ":CTensorFlowGraph",
        "//swift:TensorFlowTypes",
    ],
)
