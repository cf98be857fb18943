load("//rules:defs.bzl", "tf_op_bindings")
load("//tests/rules/analysis:checks.bzl", "action_test", "failure_test")

[
    tf_op_bindings(
        name = name,
        op_libraries = libraries,
        tags = ["manual"],
        tensorflow = tensorflow,
    )
    for name, libraries, tensorflow in [
        (
            "ours",
            ["//examples/custom_op:text_ops"],
            "@tf",
        ),
        (
            "other_version",
            ["//examples/custom_op:text_ops"],
            "@tf_2_18",
        ),
        (
            "no_library",
            ["BUILD"],
            "@tf",
        ),
        (
            "same_file_name",
            [
                "//examples/custom_op:text_ops",
                "libtext_ops.so",
            ],
            "@tf",
        ),
    ]
]

action_test(
    name = "generating_compiles_no_kernel_test",
    inputs = ["text_ops_ops.pb"],
    mnemonic = "TfOpsSwift",
    target_under_test = ":ours",
    unused = ["libtext_ops.so"],
)

failure_test(
    name = "other_version_test",
    message = "text_ops is built for TensorFlow 2.22.1, not 2.18.1",
    target_under_test = ":other_version",
)

failure_test(
    name = "no_library_test",
    message = "BUILD is neither a tf_custom_op_library nor a shared library",
    target_under_test = ":no_library",
)

failure_test(
    name = "same_file_name_test",
    message = "a program can load only one of",
    target_under_test = ":same_file_name_op_libraries",
)
