load("//rules/dev:python.bzl", "python_library")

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
