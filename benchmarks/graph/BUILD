load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library")
load("//rules/dev:directory.bzl", "generated_directory")
load("//rules/dev:python.bzl", "python_binary")

python_binary(
    name = "graph",
    srcs = ["main.py"],
    data = [
        ":MobileNetV2",
        ":reading",
        "@tf//:registry",
    ],
    env = {
        "MODEL": "$(rootpath :MobileNetV2)",
        "READING": "$(rootpath :reading)",
        "REGISTRY": "$(rootpath @tf//:registry)",
    },
    tags = [
        "benchmark",
        "manual",
    ],
    deps = ["//benchmarks:support"],
)

cc_binary(
    name = "reading",
    srcs = ["reading.cc"],
    tags = ["manual"],
    deps = ["//:ops_cc"],
)

generated_directory(
    name = "MobileNetV2",
    tags = ["manual"],
    tool = ":save_model",
)

python_binary(
    name = "save_model",
    srcs = ["save_model.py"],
    tags = ["manual"],
    deps = ["@pip//:tensorflow"],
)

[
    cc_library(
        name = name,
        srcs = [name + ".cc"],
        tags = ["manual"],
        deps = ["//:ops_cc"],
    )
    for name in [
        "five_ops",
        "node_def_only",
    ]
]
