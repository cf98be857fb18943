"""Writes the shell script that a small test or tool consists of."""

def _quoted(text):
    return "'" + text.replace("'", "'\\''") + "'"

def write_script(ctx, template, **values):
    """Returns the `DefaultInfo` of a script.

    Args:
      ctx: The context of an executable rule.
      template: The script, with `{name}` for each value.
      **values: Strings, or files to put in the runfiles. Each becomes one quoted word.
    """
    files = [value for value in values.values() if type(value) == "File"]
    words = {key: _quoted("./" + value.short_path if value in files else value) for key, value in values.items()}
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    ctx.actions.write(script, "#!/bin/sh\nset -eu\n" + template.format(**words) + "\n", is_executable = True)
    return DefaultInfo(executable = script, runfiles = ctx.runfiles(files))
