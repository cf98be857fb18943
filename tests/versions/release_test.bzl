"""A short test of everything that is built for each TensorFlow version."""

load("@rules_tensorflow_ops//rules:defs.bzl", "tf_op_bindings", "tf_swift_test")

def release_test(name, tensorflow, version):
    tf_op_bindings(
        name = name + "_ops",
        tensorflow = tensorflow,
        models = ["graph.pbtxt"],
        ops = ["*VariableOp", "AddV2", "If", "MatMul", "StringLength", "TopKV2", "VarHandleOp"],
    )
    tf_swift_test(
        name = name,
        srcs = ["ReleaseTests.swift"],
        data = ["graph.pbtxt"],
        env = {"GRAPH": "$(rootpath graph.pbtxt)", "VERSION": version},
        deps = [name + "_ops_swift", name + "_ops_swift_graph"],
    )
