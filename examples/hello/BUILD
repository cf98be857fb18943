load("//rules:defs.bzl", "tf_swift_binary")

tf_swift_binary(
    name = "hello",
    srcs = ["main.swift"],
    deps = ["//swift:TensorFlow"],
)
