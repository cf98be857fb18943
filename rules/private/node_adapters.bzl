"""The part of tf_op_bindings that writes and compiles C++ node adapters and Swift node views."""

load("@rules_cc//cc:cc_library.bzl", "cc_library")

_HEADER = "/node_adapters.h"
_SOURCE = "/node_adapters.cc"

def node_adapter_outputs(name):
    """Returns the names of the generated files, each under `name/`."""
    return [name + _HEADER, name + _SOURCE]

def generate_node_adapters(ctx, generate):
    """Registers the actions that write `ctx.outputs.node_adapters`.

    Args:
      ctx: The rule's context.
      generate: `generate(flags, outputs, mnemonic, progress_message)` runs the generator on the
        target's inputs, with a list of further flags.
    """
    header, source = ctx.outputs.node_adapters
    generate(
        ["--cc_output_dir=" + header.dirname],
        outputs = [header, source],
        mnemonic = "TfOpsCc",
        progress_message = "Generating C++ node adapters for %{label}",
    )

def node_adapter_targets(name, release, common):
    """Defines the targets that compile the generated files.

    Args:
      name: The name of the tf_op_bindings target.
      release: The release's label; `release.same_package_label` gives its other targets.
      common: Attributes for each target defined.
    """
    cc_library(
        name = name + "_cc",
        srcs = [name + _SOURCE],
        hdrs = [name + _HEADER],
        copts = ["-std=c++17"],
        deps = [release.same_package_label("graph")],
        **common
    )
