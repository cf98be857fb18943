load("//rules:defs.bzl", "tf_swift_binary")
load("//rules/dev:python.bzl", "pytest_test")

tf_swift_binary(
    name = "train",
    srcs = ["main.swift"],
    deps = ["//swift:TensorFlow"],
)

pytest_test(
    name = "train_test",
    srcs = ["train_test.py"],
    data = [":train"],
    env = {"TRAIN": "$(rootpath :train)"},
    deps = ["@pip//:tensorflow"],
)
