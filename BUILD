load("//rules:defs.bzl", "tf_op_bindings")

exports_files(["pyproject.toml"])

tf_op_bindings(
    name = "ops",
    tensorflow = "@tf",
    visibility = ["//visibility:public"],
)
