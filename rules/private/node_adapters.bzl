"""The part of tf_op_bindings that writes and compiles C++ node adapters and Swift node views."""

load("@rules_cc//cc:defs.bzl", "cc_library")
load("//rules/private/swift:rules.bzl", "tf_swift_library")

_HEADER = "/node_adapters.h"
_SOURCE = "/node_adapters.cc"
_SWIFT = "/NodeViewsGenerated.swift"

def node_adapter_outputs(name):
    """Returns the names of the generated files, each under `name/`."""
    return [name + _HEADER, name + _SOURCE, name + _SWIFT]

def generate_node_adapters(ctx, generate):
    """Registers the actions that write `ctx.outputs.node_adapters`.

    Args:
      ctx: The rule's context.
      generate: `generate(flags, outputs, mnemonic, progress_message)` runs the generator on the
        target's inputs, with a list of further flags.
    """
    header, source, swift = ctx.outputs.node_adapters
    generate(
        ["--cc_output_dir=" + header.dirname],
        outputs = [header, source],
        mnemonic = "TfOpsCc",
        progress_message = "Generating C++ node adapters for %{label}",
    )
    generate(
        ["--swift_nodes_path=" + swift.path],
        outputs = [swift],
        mnemonic = "TfOpsSwiftNodes",
        progress_message = "Generating Swift node views for %{label}",
    )

def node_adapter_targets(name, release, common, deps = []):
    """Defines the targets that compile the generated files.

    Args:
      name: The name of the tf_op_bindings target.
      release: The release's label; `release.same_package_label` gives its other targets.
      common: Attributes for each target defined.
      deps: Further libraries for the C++ adapters to link.
    """
    cc_library(
        name = name + "_cc",
        srcs = [name + _SOURCE],
        hdrs = [name + _HEADER],
        copts = ["-std=c++17"],
        deps = [release.same_package_label("graph")] + deps,
        **common
    )
    tf_swift_library(
        name = name + "_swift_graph",
        module_name = "TensorFlowGraph",
        srcs = [name + _SWIFT],
        deps = [
            name + "_cc",
            Label("//swift/graph:TensorFlowGraphRuntime"),
            release.same_package_label("graph_c_api"),
        ],
        **common
    )
