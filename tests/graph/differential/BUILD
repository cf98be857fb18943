load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//rules:defs.bzl", "tf_swift_binary")
load("//rules/dev:python.bzl", "pytest_test", "python_binary")

python_binary(
    name = "write_members",
    srcs = ["write_members.py"],
    deps = ["//tools/codegen:tfopgen"],
)

genrule(
    name = "members",
    srcs = ["@tf//:registry"],
    outs = [
        "members.inc",
        "Members.swift",
    ],
    cmd = "$(execpath :write_members) $< $(OUTS)",
    tools = [":write_members"],
)

cc_binary(
    name = "dump_cc",
    srcs = [
        "dump.cc",
        "members.inc",
    ],
    deps = [
        "//:ops_cc",
        "//examples/inspect_model:json",
    ],
)

tf_swift_binary(
    name = "dump_swift",
    srcs = [
        "Members.swift",
        "main.swift",
    ],
    deps = ["//:ops_swift_graph"],
)

[
    pytest_test(
        name = name,
        srcs = [
            name + ".py",
            "oracle.py",
            "synthesize.py",
        ],
        data = [
            ":dump_cc",
            ":dump_swift",
            "//examples/inspect_model",
            "@tf//:registry",
        ],
        env = {
            "DUMP_CC": "$(rootpath :dump_cc)",
            "DUMP_SWIFT": "$(rootpath :dump_swift)",
            "INSPECT_MODEL": "$(rootpath //examples/inspect_model)",
            "REGISTRY": "$(rootpath @tf//:registry)",
        },
        tags = tags,
        deps = ["@pip//:tensorflow"],
    )
    for name, tags in {
        "saved_models_test": [],
        "shared_models_test": [
            "manual",
            "shared_data",
        ],
    }.items()
]
