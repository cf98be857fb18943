load("@rules_cc//cc:cc_library.bzl", "cc_library")
load("//rules:defs.bzl", "tf_swift_c_module", "tf_swift_library", "tf_swift_test")

cc_library(
    name = "version",
    srcs = ["version.cc"],
    hdrs = ["version.h"],
    implementation_deps = ["@tf//:libtensorflow"],
)

tf_swift_c_module(
    name = "CVersion",
    deps = [":version"],
)

tf_swift_library(
    name = "Version",
    srcs = ["Version.swift"],
    deps = [":CVersion"],
)

tf_swift_test(
    name = "frameworks_test",
    srcs = ["FrameworksTests.swift"],
    deps = [":Version"],
)
