"""The repository of one TensorFlow release."""

load("//rules/private/python:fetch.bzl", "fetch_wheel", "link_cache_entry")
load(":versions.bzl", "WHEEL_HASHES")

RELEASE_ATTRS = {
    "version": attr.string(doc = "The TensorFlow version, such as `2.22.1`.", mandatory = True),
}

_CPUS = {"amd64": "x86_64", "arm64": "aarch64"}

_BUILD = """\
load("{targets_bzl}", "release_targets")

package(default_visibility = ["//visibility:public"])

release_targets(name = "{name}", version = "{version}")
"""

def _host_platform(repository_ctx):
    system = "macos" if repository_ctx.os.name.startswith("mac") else repository_ctx.os.name
    return "{}_{}".format(system, _CPUS.get(repository_ctx.os.arch, repository_ctx.os.arch))

def fetch_tensorflow(repository_ctx, version):
    """Returns the cache directory that holds the official wheel of `version` for this machine.

    Args:
      repository_ctx: The repository rule's context.
      version: The TensorFlow version.
    """
    platform = _host_platform(repository_ctx)
    known = [known for known, hashes in WHEEL_HASHES.items() if platform in hashes]
    if version not in known:
        fail("TensorFlow {} for {} is not known. The known versions are: {}.".format(
            repr(version),
            platform,
            ", ".join(known) or "none",
        ))
    package = "tensorflow-cpu" if platform.endswith("x86_64") else "tensorflow"

    # The libraries need no Python, so one wheel serves whichever interpreter runs pip.
    return fetch_wheel(
        repository_ctx,
        "{}=={}".format(package, version),
        [WHEEL_HASHES[version][platform]],
        ["--python-version=3.12"],
    )

def _release_repository_impl(repository_ctx):
    link_cache_entry(repository_ctx, fetch_tensorflow(repository_ctx, repository_ctx.attr.version), "wheel")
    repository_ctx.file("BUILD", _BUILD.format(
        targets_bzl = Label(":targets.bzl"),
        # Under Bzlmod, the name that the user gave is the last part of the canonical one.
        name = repository_ctx.name.replace("+", "~").split("~")[-1],
        version = repository_ctx.attr.version,
    ))

release_repository = repository_rule(implementation = _release_repository_impl, attrs = RELEASE_ATTRS)
