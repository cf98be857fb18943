load("//rules/dev:python.bzl", "pytest_test")

HELPERS = [
    "command.py",
    "conftest.py",
]

DEPS = [
    "//tools/codegen:tfopgen",
    "@pip//:tensorflow",
]

ENV = {"REGISTRY": "$(rootpath @tf//:registry)"}

pytest_test(
    name = "generator_test",
    srcs = glob(["test_*.py"]) + HELPERS,
    data = ["@tf//:registry"],
    env = ENV,
    deps = DEPS,
)

pytest_test(
    name = "real_inputs_test",
    srcs = ["real_inputs_test.py"] + HELPERS,
    data = ["@tf//:registry"],
    env = ENV,
    env_inherit = ["PATH"],
    tags = [
        "manual",
        "shared_data",
    ],
    deps = DEPS + ["//tests/swift/compiler:swiftc"],
)
