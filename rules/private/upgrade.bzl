"""The tf_op_diff and tf_op_upgrade_test macros."""

load("//rules/private/release:label.bzl", "release_label")
load(":generator.bzl", "GENERATOR_ATTRS", "GENERATOR_TOOLCHAINS", "run_generator")
load(":providers.bzl", "OpBindingsInfo", "TensorFlowInfo")
load(":script.bzl", "write_script")

def _compare(ctx, markdown, json):
    bindings = ctx.attr.bindings[OpBindingsInfo]
    to = ctx.attr.to[TensorFlowInfo]
    flags = [
        bindings.flags,
        "--to=" + to.registry.path,
        "--to_version=" + to.version,
        "--markdown_path=" + markdown.path,
        "--json_path=" + json.path,
    ]
    run_generator(
        ctx,
        "diff",
        flags,
        depset([to.registry], transitive = [bindings.inputs]),
        outputs = [markdown, json],
        mnemonic = "TfOpsDiff",
        progress_message = "Comparing TensorFlow versions for %{label}",
    )

def _diff_impl(ctx):
    _compare(ctx, ctx.outputs.markdown, ctx.outputs.json)

def _upgrade_test_impl(ctx):
    markdown = ctx.actions.declare_file(ctx.label.name + ".md")
    json = ctx.actions.declare_file(ctx.label.name + ".json")
    _compare(ctx, markdown, json)
    return write_script(
        ctx,
        "cat {markdown}\ngrep -qx '  \"breaking\": false,' {json}",
        json = json,
        markdown = markdown,
    )

_ATTRS = GENERATOR_ATTRS | {
    "bindings": attr.label(mandatory = True, providers = [OpBindingsInfo]),
    "to": attr.label(mandatory = True, providers = [TensorFlowInfo]),
}

_op_diff = rule(
    implementation = _diff_impl,
    attrs = _ATTRS | {"json": attr.output(), "markdown": attr.output()},
    toolchains = GENERATOR_TOOLCHAINS,
)

_op_upgrade_test = rule(
    implementation = _upgrade_test_impl,
    attrs = _ATTRS,
    test = True,
    toolchains = GENERATOR_TOOLCHAINS,
)

def tf_op_diff(name, bindings, to, **kwargs):
    """Writes `<name>.md` and `<name>.json`: what another TensorFlow version changes for callers.

    Args:
      name: The target's name.
      bindings: The `tf_op_bindings` whose version, selection and overrides to compare.
      to: The other release's repository, such as `"@tf_next"`.
      **kwargs: Attributes that all rules have.
    """
    _op_diff(
        name = name,
        bindings = bindings,
        to = release_label(to),
        json = name + ".json",
        markdown = name + ".md",
        **kwargs
    )

def tf_op_upgrade_test(name, bindings, to, **kwargs):
    """Prints what `tf_op_diff` writes, and fails if a change breaks one of the selected ops.

    Args:
      name: The target's name.
      bindings: The `tf_op_bindings` whose version, selection and overrides to compare.
      to: The other release's repository, such as `"@tf_next"`.
      **kwargs: Attributes that all tests have.
    """
    _op_upgrade_test(name = name, bindings = bindings, to = release_label(to), **kwargs)
