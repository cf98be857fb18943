load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//rules:defs.bzl", "tf_op_bindings")
load("//rules/dev:python.bzl", "pytest_test")

tf_op_bindings(
    name = "ops",
    ops = [
        "AddV2",
        "AvgPool",
        "BiasAdd",
        "Const",
        "Conv2D",
        "Identity",
        "MatMul",
        "MaxPool",
        "Placeholder",
        "Relu",
        "Reshape",
        "Softmax",
    ],
    tensorflow = "@tf",
)

cc_binary(
    name = "convnet_importer",
    srcs = [
        "loops.cc",
        "loops.h",
        "main.cc",
        "network.cc",
        "network.h",
    ],
    deps = [":ops_cc"],
)

pytest_test(
    name = "convnet_importer_test",
    srcs = ["convnet_importer_test.py"],
    data = [":convnet_importer"],
    env = {"IMPORTER": "$(rootpath :convnet_importer)"},
    deps = ["@pip//:tensorflow"],
)
