load("@rules_cc//cc:cc_library.bzl", "cc_library")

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
