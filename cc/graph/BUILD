load("@rules_cc//cc:defs.bzl", "cc_library")

# These are compiled once for each TensorFlow release: see targets.bzl.
exports_files(glob([
    "*.cc",
    "*.h",
]))

cc_library(
    name = "c_api_header",
    hdrs = ["c_api.h"],
    visibility = ["//visibility:public"],
)

# For building the C++ runtime with other flags, such as a sanitizer's.
filegroup(
    name = "sources",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = ["c_api.*"],
    ),
    visibility = ["//tests/graph:__subpackages__"],
)
