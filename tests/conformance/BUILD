load("//rules:defs.bzl", "tf_swift_binary", "tf_swift_library")
load("//rules/dev:python.bzl", "pytest_test", "python_binary", "python_library")

python_library(
    name = "forms",
    srcs = ["forms.py"],
)

python_binary(
    name = "write_calls",
    srcs = ["write_calls.py"],
    deps = [
        ":forms",
        "//tools/codegen:tfopgen",
    ],
)

genrule(
    name = "calls",
    srcs = ["@tf//:registry"],
    outs = ["Calls.swift"],
    cmd = "$(location :write_calls) $< $@",
    tools = [":write_calls"],
)

tf_swift_library(
    name = "ConformanceCall",
    srcs = glob(
        ["driver/*.swift"],
        exclude = ["driver/main.swift"],
    ),
    deps = ["//swift:TensorFlow"],
)

tf_swift_library(
    name = "ConformanceOps",
    srcs = ["Calls.swift"],
    # Deprecated ops are called too.
    copts = ["-suppress-warnings"],
    deps = [
        ":ConformanceCall",
        "//swift:TensorFlow",
    ],
)

tf_swift_binary(
    name = "replay",
    srcs = ["driver/main.swift"],
    copts = ["-O"],
    deps = [
        ":ConformanceCall",
        ":ConformanceOps",
        "//swift:TensorFlow",
    ],
)

python_library(
    name = "suite",
    srcs = glob(
        ["**/*.py"],
        exclude = [
            "conformance_test.py",
            "uncovered.py",
            "write_calls.py",
        ],
    ),
    deps = ["@pip//:tensorflow"],
)

DATA = [
    ":replay",
    "//:ops/report.json",
]

ENV = {
    "REPLAY": "$(rootpath :replay)",
    "REPORT": "$(rootpath //:ops/report.json)",
}

pytest_test(
    name = "conformance_test",
    size = "large",
    srcs = ["conformance_test.py"],
    data = DATA + ["//docs:conformance.md"],
    env = ENV | {"DOCUMENT": "$(rootpath //docs:conformance.md)"},
    deps = [":suite"],
)

python_binary(
    name = "uncovered",
    srcs = ["uncovered.py"],
    data = DATA,
    env = ENV,
    deps = [":suite"],
)
