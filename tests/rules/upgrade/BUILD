load("//rules:defs.bzl", "tf_checked_in_file", "tf_op_bindings", "tf_op_diff", "tf_op_upgrade_test")
load("//rules/dev:python.bzl", "pytest_test")

tf_op_bindings(
    name = "old_ops",
    ops = [
        "BatchFunction",
        "MatMul",
    ],
    tensorflow = "@tf_2_18",
)

tf_op_diff(
    name = "upgrade",
    bindings = ":old_ops",
    to = "@tf",
)

tf_op_upgrade_test(
    name = "upgrade_test",
    bindings = ":old_ops",
    to = "@tf",
)

tf_op_bindings(
    name = "new_ops",
    ops = ["DecodeJxl"],
    tensorflow = "@tf",
)

tf_op_upgrade_test(
    name = "downgrade_test",
    bindings = ":new_ops",
    tags = ["manual"],
    to = "@tf_2_18",
)

tf_checked_in_file(
    name = "current",
    generated = ":new_ops/report.json",
    path = "testdata/report.json",
)

tf_checked_in_file(
    name = "stale",
    generated = ":old_ops/report.json",
    path = "testdata/report.json",
    tags = ["manual"],
)

tf_checked_in_file(
    name = "missing",
    generated = ":old_ops/report.json",
    path = "it's $(new)/report.json",
    tags = ["manual"],
)

pytest_test(
    name = "scripts_test",
    srcs = ["scripts_test.py"],
    data = [
        ":downgrade_test",
        ":missing_test",
        ":missing_update",
        ":stale_test",
        ":upgrade",
    ],
)
