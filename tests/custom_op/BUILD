load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_test")
load("//rules:defs.bzl", "tf_api_defs", "tf_custom_op_library", "tf_op_bindings")
load("//rules/dev:python.bzl", "pytest_test")
load(":headers.bzl", "headers")

WARNINGS = [
    "-Wall",
    "-Werror",
    "-Wextra",
]

tf_api_defs(
    name = "docs",
    srcs = ["api_def_StackCopies.pbtxt"],
)

tf_custom_op_library(
    name = "portable",
    srcs = ["portable_ops.cc"],
    api_defs = [":docs"],
    copts = WARNINGS,
    op_defs = ["portable_ops.pbtxt"],
    tensorflow = "@tf",
)

tf_custom_op_library(
    name = "tensorflow_only",
    srcs = ["tensorflow_ops.cc"],
    copts = WARNINGS,
    op_defs = ["tensorflow_ops.pbtxt"],
    tensorflow = "@tf",
)

tf_custom_op_library(
    name = "addresses",
    srcs = ["addresses.cc"],
    op_defs = ["addresses.pbtxt"],
    tensorflow = "@tf",
    tflite = ["@tfops_tflite//:headers"],
    visibility = ["//benchmarks/custom_op:__pkg__"],
)

tf_custom_op_library(
    name = "for_2_18",
    srcs = ["negate.cc"],
    op_defs = ["negate.pbtxt"],
    tensorflow = "@tf_2_18",
)

cc_binary(
    name = "libstatic_app.so",
    srcs = ["static_app.cc"],
    linkshared = True,
    deps = [
        ":portable_tflite_static",
        "@tf//:libtensorflow",
    ],
)

pytest_test(
    name = "runtimes_test",
    srcs = [
        "faults_test.py",
        "kernels_test.py",
        "loading_test.py",
        "runtimes.py",
    ],
    data = [
        ":addresses",
        ":addresses_tflite",
        ":for_2_18",
        ":libstatic_app.so",
        ":portable",
        ":portable_tflite",
        ":tensorflow_only",
    ],
    deps = [
        "//tools/codegen:tfopgen",
        "@pip//:litert",
        "@pip//:tensorflow",
    ],
)

cc_test(
    name = "attr_buffer_test",
    srcs = [
        "attr_buffer_test.cc",
        "portable_shim.cc",
        "portable_shim.h",
        "//cc/kernel:tflite_attrs.cc",
        "//cc/kernel:tflite_attrs.h",
        "//cc/kernel:tflite_types.h",
    ],
    copts = ["-fsanitize=address"],
    linkopts = ["-fsanitize=address"],
    deps = [
        "//cc/kernel",
        "@tfops_tflite//:headers",
    ],
)

tf_op_bindings(
    name = "bindings",
    op_libraries = [":portable"],
    ops = [
        "EchoAttrs",
        "StackCopies",
    ],
    tensorflow = "@tf",
)

cc_test(
    name = "adapters_test",
    srcs = ["adapters_test.cc"],
    deps = [
        ":bindings_cc",
        "@tf//:libtensorflow",
    ],
)

headers(
    name = "kernel_headers",
    library = "//cc/kernel",
)

pytest_test(
    name = "definitions_test",
    srcs = ["definitions_test.py"],
    data = [
        ":bindings/RawOpsGenerated.swift",
        ":kernel_headers",
        ":portable_shim.h",
        "//cc/kernel:tensorflow_library.h",
    ],
    deps = ["//tools/codegen:tfopgen"],
)
