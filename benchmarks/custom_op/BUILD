load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//rules:defs.bzl", "tf_custom_op_library")
load("//rules/dev:python.bzl", "python_binary")

tf_custom_op_library(
    name = "scale",
    srcs = ["scale.cc"],
    op_defs = ["scale.pbtxt"],
    tags = ["manual"],
    tensorflow = "@tf",
)

cc_binary(
    name = "libhandwritten.so",
    srcs = ["handwritten.cc"],
    copts = ["-falign-loops=32"],  # As for kernels on the shim.
    linkshared = True,
    tags = ["manual"],
    deps = ["@tf//:framework"],
)

cc_binary(
    name = "compute",
    srcs = ["compute.cc"],
    tags = ["manual"],
    deps = ["@tf//:libtensorflow"],
)

python_binary(
    name = "custom_op",
    srcs = ["main.py"],
    data = [
        ":compute",
        ":libhandwritten.so",
        ":scale",
        "//tests/custom_op:addresses",
    ],
    tags = [
        "benchmark",
        "manual",
    ],
    deps = ["//benchmarks:support"],
)
