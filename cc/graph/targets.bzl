"""The targets of //cc/graph that are built once for each TensorFlow release."""

load("@rules_cc//cc:defs.bzl", "cc_library")

# Each is a public header and its source.
_MODULES = [
    "attr_value",
    "constant",
    "descriptor",
    "graph",
    "importer",
    "layout",
    "model",
    "node",
    "tensor_name",
]

_PRIVATE_FILES = [
    "bounded_stream.h",
    "constant_decoder.cc",
    "graph_builder.cc",
    "graph_builder.h",
    "output_ports.h",
    "proto_attr.h",
    "quoted.h",
]

def _files(names):
    return [Label("//cc/graph:" + name) for name in names]

def graph_targets():
    """Defines them in the release's repository, beside its headers and libraries."""
    cc_library(
        name = "graph",
        srcs = _files([module + ".cc" for module in _MODULES] + _PRIVATE_FILES),
        hdrs = _files([module + ".h" for module in _MODULES] + ["status_macros.h", "type_map.h"]),
        copts = ["-std=c++17"],
        deps = [Label("//cc/attrs"), ":framework"],
    )
    cc_library(
        name = "graph_c_api",
        srcs = _files(["c_api.cc"]),
        copts = ["-std=c++17"],
        deps = [Label("//cc/graph:c_api_header"), ":graph"],
    )
