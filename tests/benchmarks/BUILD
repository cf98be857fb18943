load("//rules/dev:python.bzl", "pytest_test")

pytest_test(
    name = "report_test",
    size = "small",
    srcs = ["report_test.py"],
    deps = ["//benchmarks:report"],
)
