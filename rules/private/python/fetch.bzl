"""What repository rules need in order to run Python and pip."""

_FETCH_WHEEL = Label(":fetch_wheel.py")

def run_host_python(repository_ctx, script, arguments):
    """Runs a script with bazelw's interpreter, or else the host's, and fails if it does.

    Args:
      repository_ctx: The repository rule's context.
      script: The script's label. The repository is fetched again when it changes.
      arguments: Its command line.

    Returns:
      What it printed.
    """
    python = repository_ctx.getenv("TFOPS_PYTHON") or repository_ctx.which("python3")
    if not python:
        fail("python3 is missing: install Python 3.11 or later with pip, or build with bazelw")
    repository_ctx.watch(script)
    repository_ctx.getenv("TFOPS_CACHE_DIR")  # The scripts read it; this declares that.
    result = repository_ctx.execute([python, "-B", script] + arguments, timeout = 3600)
    if result.return_code:
        fail(result.stderr.strip() or "{} ended with status {}".format(script.name, result.return_code))
    return result.stdout.strip()

def link_cache_entry(repository_ctx, entry, name):
    """Links a directory of the shared cache into the repository, as `name`."""

    # If the cache is emptied, the repository is fetched again.
    repository_ctx.watch(entry + "/.complete")
    repository_ctx.symlink(entry, name)

def fetch_wheel(repository_ctx, requirement, hashes, extra_arguments = []):
    """Returns the cache directory that holds a wheel, verified and unpacked."""
    repository_ctx.report_progress("Fetching " + requirement)
    arguments = [requirement] + ["--sha256=" + sha256 for sha256 in hashes] + extra_arguments
    return run_host_python(repository_ctx, _FETCH_WHEEL, arguments)

def unpack_wheel(repository_ctx, wheel, sha256):
    """Returns the cache directory that holds a wheel file, unpacked, and verified if there is a hash."""
    repository_ctx.watch(wheel)
    arguments = ["--file", repository_ctx.path(wheel)] + (["--sha256=" + sha256] if sha256 else [])
    return run_host_python(repository_ctx, _FETCH_WHEEL, arguments)
