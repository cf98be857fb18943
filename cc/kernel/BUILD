load("@rules_cc//cc:defs.bzl", "cc_library")
load("//rules/private:custom_op_runtime.bzl", "COPTS", "tflite_runtime")

package(default_visibility = ["//visibility:public"])

# These are compiled for each TensorFlow release, or for each TFLite.
exports_files(glob([
    "tensorflow_*",
    "tflite_*",
]))

# All that a kernel includes. It needs the standard library alone.
cc_library(
    name = "kernel",
    srcs = [
        "context.cc",
        "node.cc",
        "status.cc",
    ],
    hdrs = glob(
        ["*.h"],
        exclude = [
            "tensorflow_*",
            "tflite_*",
        ],
    ),
    copts = COPTS,
    linkstatic = True,
    deps = ["//cc/attrs"],
)

tflite_runtime(
    name = "tflite",
    headers = ["@tfops_tflite//:headers"],
    tags = ["manual"],
)
