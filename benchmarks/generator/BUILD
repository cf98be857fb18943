load("//rules/dev:python.bzl", "python_binary")

python_binary(
    name = "generator",
    srcs = [
        "main.py",
        "tenfold.py",
    ],
    tags = [
        "benchmark",
        "manual",
    ],
    deps = [
        "//benchmarks:support",
        "//tools/codegen:tfopgen",
        "@pip//:tensorflow",
    ],
)
