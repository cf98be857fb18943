load("//rules/dev:python.bzl", "pytest_test", "python_library")

python_library(
    name = "swiftc",
    srcs = ["swiftc.py"],
    data = [
        "//cc/call:tfops.h",
        "//swift:TensorFlowRuntime",
        "//swift:TensorFlowTypes",
    ],
    imports = ["."],
    visibility = ["//tests:__subpackages__"],
)

pytest_test(
    name = "constraints_test",
    srcs = ["constraints_test.py"],
    data = ["//swift:TensorFlow"],
    env_inherit = ["PATH"],
    deps = [":swiftc"],
)
