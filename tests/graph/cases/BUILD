load("@rules_cc//cc:defs.bzl", "cc_library", "cc_test")
load("//rules:defs.bzl", "tf_swift_library", "tf_swift_test")
load("//rules/dev:python.bzl", "python_binary")

python_binary(
    name = "tfopgen",
    srcs = ["//tools/codegen:tfopgen/__main__.py"],
    deps = ["//tools/codegen:tfopgen"],
)

# The command, not the rule, because the rule takes only ops that some library implements.
[
    genrule(
        name = "generate_" + release,
        srcs = [
            "testdata/awkward_ops.pbtxt",
            "testdata/overrides.pbtxt",
            "@%s//:registry" % release,
        ],
        outs = [
            release + "/NodeViewsGenerated.swift",
            release + "/node_adapters.cc",
            release + "/node_adapters.h",
        ],
        cmd = " ".join([
            "$(execpath :tfopgen) --cc_output_dir=$(RULEDIR)/" + release,
            "--swift_nodes_path=$(RULEDIR)/%s/NodeViewsGenerated.swift" % release,
            "--registry_path=$(execpath @%s//:registry)" % release,
            "--registry_path=$(execpath testdata/awkward_ops.pbtxt)",
            "--override_path=$(execpath testdata/overrides.pbtxt)",
            "'--ops=Ns*,Self,Attrs,Int,_Arg,_Retval,AddV2,ConcatV2,Const,Conv2D,Conv3D,Dilation2D'",
            "--ops=Identity,IdentityN,ImageSummary,MaxPool,Merge,NextIteration,NoOp,Placeholder",
            "--ops=RaggedGather,Split,StopGradient,Unique",
        ]),
        tools = [":tfopgen"],
    )
    for release in [
        "tf",
        "tf_2_18",
    ]
]

[
    cc_library(
        name = "adapters_" + release,
        srcs = [release + "/node_adapters.cc"],
        hdrs = [release + "/node_adapters.h"],
        copts = [
            "-Wall",
            "-Wextra",
            "-Wtrigraphs",
            "-Werror",
        ],
        includes = [release],
        deps = ["@%s//:graph" % release],
    )
    for release in [
        "tf",
        "tf_2_18",
    ]
]

CASES = [
    "attrs_test.cc",
    "constants_test.cc",
    "graphs_test.cc",
    "support.cc",
    "support.h",
]

# The runtime's sources are compiled here, so that the sanitizers see into them.
cc_test(
    name = "sanitized_test",
    srcs = CASES + [
        "properties_test.cc",
        "tf/node_adapters.cc",
        "tf/node_adapters.h",
        "//cc/graph:sources",
    ],
    copts = ["-fsanitize=address"],
    # TensorFlow is not instrumented, so it does not keep the marks that protobuf's headers set.
    env = {"ASAN_OPTIONS": "detect_container_overflow=0:allow_user_poisoning=0"},
    includes = ["tf"],
    linkopts = ["-fsanitize=address"],
    deps = [
        "//cc/attrs",
        "@tf//:framework",
    ],
)

cc_test(
    name = "tf_2_18_test",
    srcs = CASES,
    deps = [":adapters_tf_2_18"],
)

tf_swift_library(
    name = "TensorFlowGraph",
    srcs = ["tf/NodeViewsGenerated.swift"],
    copts = ["-warnings-as-errors"],
    deps = [
        ":adapters_tf",
        "//swift/graph:TensorFlowGraphRuntime",
        "@tf//:graph_c_api",
    ],
)

tf_swift_test(
    name = "swift_test",
    srcs = ["GraphTests.swift"],
    deps = [":TensorFlowGraph"],
)
