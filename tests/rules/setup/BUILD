load("//rules/dev:python.bzl", "pytest_test")

pytest_test(
    name = "bazelw_test",
    srcs = ["bazelw_test.py"],
    data = ["//:bazelw"],
)

pytest_test(
    name = "wheels_test",
    srcs = ["wheels_test.py"],
    data = [
        "//rules/dev:update_versions.py",
        "//rules/private/python:fetch_wheel.py",
    ],
)
