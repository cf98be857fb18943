load("//rules:defs.bzl", "tf_swift_library", "tf_swift_test")
load("//rules/dev:python.bzl", "python_binary")

python_binary(
    name = "tfopgen",
    srcs = ["//tools/codegen:tfopgen/__main__.py"],
    deps = ["//tools/codegen:tfopgen"],
)

# The command, not the rule, because the rule takes only ops that some library implements.
genrule(
    name = "generate",
    srcs = [
        "testdata/ops.pbtxt",
        "testdata/overrides.pbtxt",
        "@tf//:registry",
    ],
    outs = ["RawOpsGenerated.swift"],
    cmd = " ".join([
        "$(execpath :tfopgen) --output_path=$@",
        "--registry_path=$(execpath @tf//:registry)",
        "--registry_path=$(execpath testdata/ops.pbtxt)",
        "--override_path=$(execpath testdata/overrides.pbtxt)",
        "'--ops=Ns*,Self,Repeat,Tensor,StringJoin,ReduceJoin,LeakyRelu,Bucketize,ApproximateEqual'",
        "--ops=StringToHashBucketFast,Sub,TopKV2,EnsureShape",
    ]),
    tools = [":tfopgen"],
)

tf_swift_library(
    name = "TensorFlow",
    srcs = ["RawOpsGenerated.swift"],
    copts = ["-warnings-as-errors"],
    deps = [
        "//swift:TensorFlowRuntime",
        "@tf//:call_shim",
    ],
)

tf_swift_test(
    name = "awkward_test",
    srcs = ["AwkwardTests.swift"],
    deps = [":TensorFlow"],
)
