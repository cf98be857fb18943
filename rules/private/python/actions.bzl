"""Hermetic Python actions."""

PYTHON_TOOLCHAIN = "@bazel_tools//tools/python:toolchain_type"

def run_python(ctx, script, arguments, inputs, **kwargs):
    """Runs a script with the toolchain's interpreter, isolated from the host's packages.

    Args:
      ctx: The context of a rule that has `PYTHON_TOOLCHAIN`.
      script: The script's file.
      arguments: A list of strings and `Args`.
      inputs: A depset of the other files that it reads.
      **kwargs: Passed to `actions.run`.
    """
    runtime = ctx.toolchains[PYTHON_TOOLCHAIN].py3_runtime
    ctx.actions.run(
        executable = runtime.interpreter or runtime.interpreter_path,
        arguments = ["-I", "-S", "-B", "-Xutf8", script.path] + arguments,
        inputs = depset([script], transitive = [inputs, runtime.files or depset()]),
        toolchain = PYTHON_TOOLCHAIN,
        **kwargs
    )
