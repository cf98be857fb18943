"""The targets of //cc/graph that are built once for each TensorFlow release."""

load("@rules_cc//cc:cc_library.bzl", "cc_library")

def _files(names):
    return [Label("//cc/graph:" + name) for name in names]

def graph_targets():
    """Defines them in the release's repository, beside its headers and libraries."""
    cc_library(
        name = "graph",
        srcs = _files([
            "attr_value.cc",
            "node.cc",
            "proto_attr.h",
            "quoted.h",
            "tensor_name.cc",
        ]),
        hdrs = _files([
            "attr_value.h",
            "node.h",
            "op_spec.h",
            "tensor_name.h",
        ]),
        copts = ["-std=c++17"],
        deps = [Label("//cc/attrs"), ":framework"],
    )
