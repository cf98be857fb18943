"""The repository of one TensorFlow release."""

load("//rules/private:build_file.bzl", "keyword_arguments")
load("//rules/private/python:fetch.bzl", "fetch_wheel", "link_cache_entry", "unpack_wheel")
load(":versions.bzl", "WHEEL_HASHES")

RELEASE_ATTRS = {
    "libtensorflow": attr.label(
        doc = "With `registry`: a public `cc_library` with the headers and libraries of your " +
              "TensorFlow build. Only compiling needs it.",
    ),
    "registry": attr.label(
        doc = "A file with an `OpList`, binary or `.pbtxt`, to generate from. No wheel is fetched.",
    ),
    "sha256": attr.string(
        doc = "The hash of the wheel. A version that the ruleset does not know needs it: give " +
              "that of the CPython 3.12 wheel for the build machine.",
    ),
    "version": attr.string(doc = "The TensorFlow version, such as `2.22.1`.", mandatory = True),
    "wheel": attr.label(doc = "A wheel file to use instead of the official one."),
}

_CPUS = {"amd64": "x86_64", "arm64": "aarch64"}

_BUILD = """\
load("{targets_bzl}", "{macro}")

package(default_visibility = ["//visibility:public"])

{macro}({arguments})
"""

def _host_platform(repository_ctx):
    system = "macos" if repository_ctx.os.name.startswith("mac") else repository_ctx.os.name
    return "{}_{}".format(system, _CPUS.get(repository_ctx.os.arch, repository_ctx.os.arch))

def fetch_tensorflow(repository_ctx, version, sha256 = ""):
    """Returns the cache directory that holds the official wheel of `version` for this machine."""
    platform = _host_platform(repository_ctx)
    known = {known: hashes[platform] for known, hashes in WHEEL_HASHES.items() if platform in hashes}
    if not sha256 and version not in known:
        fail("TensorFlow {} for {} is not known. The known versions are: {}. For another, give `sha256` or `wheel`.".format(
            repr(version),
            platform,
            ", ".join(known) or "none",
        ))
    package = "tensorflow-cpu" if platform.endswith("x86_64") else "tensorflow"

    # The libraries need no Python, so one wheel serves whichever interpreter runs pip.
    requirement = "{}=={}".format(package, version)
    return fetch_wheel(repository_ctx, requirement, [sha256 or known[version]], ["--python-version=3.12"])

def _link_wheel(repository_ctx):
    """Links the unpacked wheel as `wheel`, and returns the arguments of `wheel_targets`."""
    attrs = repository_ctx.attr
    if attrs.libtensorflow:
        fail("`libtensorflow` goes with `registry`; a wheel has its own libraries")
    if attrs.wheel:
        entry = unpack_wheel(repository_ctx, attrs.wheel, attrs.sha256)
    else:
        entry = fetch_tensorflow(repository_ctx, attrs.version, attrs.sha256)
    link_cache_entry(repository_ctx, entry, "wheel")

    origin = attrs.wheel or "the wheel of TensorFlow " + attrs.version
    pattern = "libtensorflow_{}.2.dylib" if _host_platform(repository_ctx).startswith("macos") else "libtensorflow_{}.so.2"
    libraries = {"framework": pattern.format("framework"), "kernels": pattern.format("cc")}
    for library in libraries.values():
        if not repository_ctx.path("wheel/tensorflow/" + library).exists:
            fail("{} has no {}; a wheel of TensorFlow 2.16 or later for this machine is needed".format(origin, library))
    for path in repository_ctx.path("wheel").readdir():
        found = path.basename.removesuffix(".dist-info").partition("-")[2]
        if path.basename.endswith(".dist-info") and attrs.version not in [found, found.partition("+")[0]]:
            fail("{} is version {}, but `version` is {}".format(origin, found, attrs.version))
    return libraries

def _link_registry(repository_ctx):
    """Links the registry's file, and returns the arguments of `registry_targets`."""
    attrs = repository_ctx.attr
    if attrs.wheel or attrs.sha256:
        fail("give either `registry`, or `wheel` and `sha256`")
    repository_ctx.watch(attrs.registry)
    if not repository_ctx.path(attrs.registry).exists:
        fail("the registry {} does not exist".format(attrs.registry))
    file = "file/" + repository_ctx.path(attrs.registry).basename
    repository_ctx.symlink(attrs.registry, file)
    return {"libtensorflow": attrs.libtensorflow and str(attrs.libtensorflow), "registry": file}

def _release_repository_impl(repository_ctx):
    attrs = repository_ctx.attr
    arguments = _link_registry(repository_ctx) if attrs.registry else _link_wheel(repository_ctx)
    repository_ctx.file("BUILD", _BUILD.format(
        targets_bzl = Label(":targets.bzl"),
        macro = "registry_targets" if attrs.registry else "wheel_targets",
        arguments = keyword_arguments(arguments | {"name": attrs.apparent_name, "version": attrs.version}),
    ))

_release_repository = repository_rule(
    implementation = _release_repository_impl,
    attrs = RELEASE_ATTRS | {"apparent_name": attr.string()},
)

def release_repository(name, **kwargs):
    """Defines the repository. Bzlmod changes its `name`, which its main target must keep."""
    _release_repository(name = name, apparent_name = name, **kwargs)
