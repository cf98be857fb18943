load("//rules/dev:python.bzl", "python_binary", "python_library")

python_library(
    name = "support",
    srcs = [
        "bazel.py",
        "process.py",
        "reference.py",
        "result.py",
    ],
    visibility = [":__subpackages__"],
)

python_library(
    name = "report",
    srcs = [
        "chart.py",
        "figures.py",
        "page.py",
        "record.py",
    ],
    visibility = ["//tests/benchmarks:__pkg__"],
    deps = [":support"],
)

python_binary(
    name = "benchmarks",
    srcs = [
        "main.py",
        "setting.py",
    ],
    tags = ["manual"],
    deps = [
        ":report",
        "@pip//:tensorflow",
    ],
)
