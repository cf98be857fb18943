load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library")

cc_binary(
    name = "inspect_model",
    srcs = [
        "main.cc",
        "summary.cc",
        "summary.h",
    ],
    visibility = ["//tests/graph:__subpackages__"],
    deps = [
        ":json",
        "//:ops_cc",
    ],
)

cc_library(
    name = "json",
    srcs = ["json.cc"],
    hdrs = ["json.h"],
    visibility = ["//tests/graph:__subpackages__"],
    deps = ["@tf//:graph"],
)
