"""A directory that a tool writes, such as a SavedModel. A genrule cannot declare one."""

def _generated_directory_impl(ctx):
    directory = ctx.actions.declare_directory(ctx.label.name)
    ctx.actions.run(
        executable = ctx.executable.tool,
        arguments = [directory.path],
        outputs = [directory],
        env = {"TF_CPP_MIN_LOG_LEVEL": "2"},
        use_default_shell_env = True,
        mnemonic = "GenerateDirectory",
    )
    return [DefaultInfo(files = depset([directory]), runfiles = ctx.runfiles([directory]))]

generated_directory = rule(
    doc = "Runs `tool` with the directory's path as its only argument.",
    implementation = _generated_directory_impl,
    attrs = {"tool": attr.label(executable = True, cfg = "target", mandatory = True)},
)
