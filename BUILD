load("//rules:defs.bzl", "tf_op_bindings")

exports_files([
    "MODULE.bazel",
    "bazelw",
    "pyproject.toml",
])

tf_op_bindings(
    name = "ops",
    tensorflow = "@tf",
    visibility = ["//visibility:public"],
)
