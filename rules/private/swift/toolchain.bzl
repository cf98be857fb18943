"""The Swift toolchain, and the one place where swiftc is run."""

SWIFT_TOOLCHAIN = Label(":toolchain_type")

def _swift_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(
        identity = ctx.file.identity,
        library_directory = ctx.attr.library_directory,
        problem = ctx.attr.problem,
        swiftc = ctx.attr.swiftc,
    )]

swift_toolchain = rule(
    implementation = _swift_toolchain_impl,
    attrs = {
        "identity": attr.label(doc = "A file that changes with the compiler.", allow_single_file = True),
        "library_directory": attr.string(doc = "Where the Swift runtime's shared libraries are."),
        "problem": attr.string(doc = "Why there is no usable compiler."),
        "swiftc": attr.string(doc = "The compiler's absolute path."),
    },
)

def swiftc_flags(ctx):
    """Returns an `Args` with the flags that both compiling and linking take."""
    flags = ctx.actions.args()
    flags.use_param_file("@%s")
    if "asan" in ctx.features:
        flags.add("-sanitize=address")
    return flags

def run_swiftc(ctx, flags, inputs, **kwargs):
    """Runs swiftc.

    Args:
      ctx: The context of a rule that has `SWIFT_TOOLCHAIN`.
      flags: What `swiftc_flags` returned, added to.
      inputs: A list of depsets.
      **kwargs: Passed to `actions.run`.
    """
    toolchain = ctx.toolchains[SWIFT_TOOLCHAIN]
    if toolchain.problem:
        fail(toolchain.problem)
    ctx.actions.run(
        executable = toolchain.swiftc,
        arguments = [flags],
        inputs = depset([toolchain.identity], transitive = inputs),
        env = {"PATH": "/usr/bin:/bin", "SWIFT_DETERMINISTIC_HASHING": "1"},
        toolchain = SWIFT_TOOLCHAIN,
        **kwargs
    )
