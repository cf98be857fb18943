load("@rules_tensorflow_ops//rules:defs.bzl", "tf_api_defs", "tf_op_bindings", "tf_swift_binary", "tf_swift_package")

tf_api_defs(
    name = "docs",
    srcs = glob(["api_def/*.pbtxt"]),
)

tf_op_bindings(
    name = "ops",
    api_defs = [":docs"],
    ops = [
        "MatMul",
        "TopK*",
    ],
    tensorflow = "@tf",
    visibility = ["//visibility:public"],
)

tf_swift_binary(
    name = "app",
    srcs = ["main.swift"],
    deps = [":ops_swift"],
)

tf_swift_package(
    name = "release",
    binary = ":app",
    tags = ["no-cache"],
)
