load("//rules:defs.bzl", "tf_custom_op_library", "tf_op_bindings", "tf_swift_binary")
load("//rules/dev:python.bzl", "pytest_test")

package(default_visibility = ["//visibility:public"])

tf_custom_op_library(
    name = "text_ops",
    srcs = ["word_ngrams.cc"],
    op_defs = ["word_ngrams.pbtxt"],
    tensorflow = "@tf",
)

tf_op_bindings(
    name = "ops",
    op_libraries = [":text_ops"],
    ops = ["WordNgrams"],
    tensorflow = "@tf",
)

tf_swift_binary(
    name = "ngrams",
    srcs = ["main.swift"],
    deps = [":ops_swift"],
)

pytest_test(
    name = "word_ngrams_test",
    srcs = ["word_ngrams_test.py"],
    data = [
        ":ngrams",
        ":text_ops",
        ":text_ops_tflite",
    ],
    deps = [
        "@pip//:litert",
        "@pip//:tensorflow",
    ],
)
