load("@rules_cc//cc:defs.bzl", "cc_library")
load("//rules:defs.bzl", "tf_api_defs", "tf_op_bindings", "tf_swift_binary", "tf_swift_c_module", "tf_swift_library")
load(":checks.bzl", "action_test", "failure_test", "optimized_action_test")

[
    tf_api_defs(
        name = name,
        srcs = [
            "testdata/README",
            "testdata/{}.pbtxt".format(name),
        ],
    )
    for name in [
        "docs",
        "more_docs",
        "rename",
    ]
]

tf_op_bindings(
    name = "layered",
    api_defs = [
        # do not sort
        ":more_docs",
        ":docs",
    ],
    models = [":saved_model"],
    ops = [
        "Abs",
        "Conv*",
    ],
    overrides = [":rename"],
    tags = ["manual"],
    tensorflow = "@tf",
)

genrule(
    name = "saved_model",
    outs = [
        "model/saved_model.pb",
        "model/variables/variables.index",
    ],
    cmd = "touch $(OUTS)",
    tags = ["manual"],
)

action_test(
    name = "layers_keep_their_order_test",
    arguments = [
        "python3",
        "-I",
        "-S",
        "--ops=Abs,Conv*",
        "/registry.pb",
        "/more_docs.pbtxt",
        "/docs.pbtxt",
        "--override_path=tests/rules/analysis/testdata/rename.pbtxt",
        "/saved_model.pb",
    ],
    inputs = [
        "/absl.site",
        "/docs.pbtxt",
        "/protobuf.site",
        "/python3",
        "/registry.pb",
        "/rename.pbtxt",
        "/saved_model.pb",
        "/tfopgen.site",
    ],
    mnemonic = "TfOpsSwift",
    target_under_test = ":layered",
    unused = [
        "/api_def",
        "README",
        "libtensorflow_cc.so.2",
        "variables.index",
    ],
)

action_test(
    name = "docs_default_to_the_wheel_test",
    arguments = ["/api_def"],
    inputs = ["/api_def"],
    mnemonic = "TfOpsSwift",
    target_under_test = "//:ops",
)

tf_swift_library(
    name = "2-module",
    srcs = ["testdata/Empty.swift"],
    copts = ["-DLAST"],
    tags = ["manual"],
    deps = ["@tf//:libtensorflow"],
)

optimized_action_test(
    name = "swift_compile_test",
    arguments = [
        "swiftc",
        "-swift-version",
        "6",
        "-whole-module-optimization",
        "_2_module",
        "-O",
        "-DLAST",
    ],
    inputs = ["/identity.txt"],
    mnemonic = "SwiftCompile",
    target_under_test = ":2-module",
    unused = [
        "-Onone",
        "c_api.h",
    ],
    variables = [
        "PATH",
        "SWIFT_DETERMINISTIC_HASHING",
    ],
)

tf_api_defs(
    name = "no_api_defs",
    srcs = ["testdata/README"],
    tags = ["manual"],
)

failure_test(
    name = "layer_without_api_defs_test",
    message = "srcs holds no .pbtxt file",
    target_under_test = ":no_api_defs",
)

filegroup(name = "nothing")

tf_op_bindings(
    name = "empty_model",
    models = [":nothing"],
    tags = ["manual"],
    tensorflow = "@tf",
)

failure_test(
    name = "empty_model_test",
    message = ":nothing has no files",
    target_under_test = ":empty_model",
)

cc_library(name = "no_headers")

tf_swift_c_module(
    name = "CNothing",
    tags = ["manual"],
    deps = [":no_headers"],
)

failure_test(
    name = "c_module_without_headers_test",
    message = "none of these libraries has hdrs",
    target_under_test = ":CNothing",
)

[
    (
        tf_swift_binary(
            name = name,
            srcs = ["testdata/Empty.swift"],
            tags = ["manual"],
            deps = deps,
        ),
        failure_test(
            name = name + "_test",
            message = message,
            target_under_test = name,
        ),
    )
    for name, deps, message in [
        (
            "uncompiled_bindings",
            [":layered"],
            "depend on :layered_swift",
        ),
        (
            "two_selections",
            [
                ":layered_swift",
                "//:ops_swift",
            ],
            "are both the module TensorFlow",
        ),
    ]
]
