"""Runs a command of tfopgen as an action."""

load("//rules/private/python:actions.bzl", "PYTHON_TOOLCHAIN", "run_python")
load("//rules/private/python:site.bzl", "PythonSiteInfo")

# A rule that calls run_generator has these attributes and toolchains.
GENERATOR_ATTRS = {
    "_generator": attr.label(default = "//tools/codegen:tfopgen", cfg = "exec", providers = [PythonSiteInfo]),
    "_run_module": attr.label(default = "//rules/private/python:run_module.py", allow_single_file = True),
}
GENERATOR_TOOLCHAINS = [PYTHON_TOOLCHAIN]

def generator_flags(ctx):
    """Returns an `Args` for the generator's flags, which moves to a file when it is long."""
    flags = ctx.actions.args()
    flags.set_param_file_format("multiline")
    flags.use_param_file("--flagfile=%s")
    return flags

def run_generator(ctx, command, flags, inputs, **kwargs):
    """Runs `python -m tfopgen.commands.<command>`.

    Args:
      ctx: The context of a rule with `GENERATOR_ATTRS` and `GENERATOR_TOOLCHAINS`.
      command: The command's name.
      flags: A list of strings and `Args`.
      inputs: A depset of the files that the flags name.
      **kwargs: `outputs`, `mnemonic` and `progress_message`, for `actions.run`.
    """
    directories = ctx.attr._generator[PythonSiteInfo].directories
    module = ctx.actions.args()
    module.add_joined(directories, join_with = ":", expand_directories = False)
    module.add("tfopgen.commands." + command)
    run_python(ctx, ctx.file._run_module, [module] + flags, depset(transitive = [inputs, directories]), **kwargs)
