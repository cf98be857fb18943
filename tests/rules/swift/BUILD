load("@rules_cc//cc:defs.bzl", "cc_library")
load("//rules:defs.bzl", "tf_swift_binary", "tf_swift_c_module", "tf_swift_library", "tf_swift_package", "tf_swift_test")
load("//rules/dev:python.bzl", "pytest_test")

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

cc_library(
    name = "overflow",
    srcs = ["overflow.c"],
    hdrs = ["overflow.h"],
)

tf_swift_c_module(
    name = "COverflow",
    deps = [":overflow"],
)

tf_swift_test(
    name = "sanitized",
    srcs = ["sanitized/main.swift"],
    sanitize = "address",
    tags = ["manual"],
    deps = [":COverflow"],
)

tf_swift_binary(
    name = "greeter",
    srcs = ["Greeter.swift"],
    data = ["greeting.txt"],
    deps = [":Version"],
)

tf_swift_package(
    name = "greeter_package",
    binary = ":greeter",
    tags = ["no-cache"],
)

pytest_test(
    name = "programs_test",
    srcs = ["programs_test.py"],
    data = [
        ":frameworks_test",
        ":greeter_package",
        ":sanitized",
    ],
)
