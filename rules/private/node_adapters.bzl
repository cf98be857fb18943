"""The part of tf_op_bindings that writes and compiles C++ node adapters and Swift node views."""

# buildifier: disable=unused-variable
def node_adapter_outputs(name):
    """Returns the names of the generated files, each under `name/`."""
    return []

# buildifier: disable=unused-variable
def generate_node_adapters(ctx, generate):
    """Registers the actions that write `ctx.outputs.node_adapters`.

    Args:
      ctx: The rule's context.
      generate: `generate(flags, outputs, mnemonic, progress_message)` runs the generator on the
        target's inputs, with a list of further flags.
    """
    pass

# buildifier: disable=unused-variable
def node_adapter_targets(name, release, common):
    """Defines the targets that compile the generated files.

    Args:
      name: The name of the tf_op_bindings target.
      release: The release's label; `release.same_package_label` gives its other targets.
      common: Attributes for each target defined.
    """
    pass
