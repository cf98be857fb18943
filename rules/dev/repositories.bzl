"""The Python packages of this repository's own tests.

Each name in `_SITES` is `@pip//:NAME`, pinned with its dependencies in requirements/NAME.txt.
The scripts in .ci install the other files there.
"""

load("//rules/private/python:fetch.bzl", "fetch_wheel", "link_cache_entry", "run_host_python")
load("//rules/private/release:repository.bzl", "fetch_tensorflow")

_SITES = ["litert", "pytest", "tensorflow"]
_TENSORFLOW_VERSION = "2.22.1"

_SITE_BUILD = """\
load("{python_bzl}", "pip_site")

pip_site(
    name = "packages",
    marker = "site/.complete",
    visibility = ["//visibility:public"],
)
"""

def _site_repository_impl(repository_ctx):
    repository_ctx.watch(repository_ctx.attr.requirements)
    arguments = [repository_ctx.attr.requirements]
    if repository_ctx.attr.tensorflow_version:
        arguments.append(fetch_tensorflow(repository_ctx, repository_ctx.attr.tensorflow_version))
    repository_ctx.report_progress("Installing " + repository_ctx.attr.requirements.name)
    link_cache_entry(repository_ctx, run_host_python(repository_ctx, Label(":install_site.py"), arguments), "site")
    repository_ctx.file("BUILD", _SITE_BUILD.format(python_bzl = Label(":python.bzl")))

_site_repository = repository_rule(
    implementation = _site_repository_impl,
    attrs = {"requirements": attr.label(), "tensorflow_version": attr.string()},
)

def _hub_repository_impl(repository_ctx):
    alias = 'alias(name = "{0}", actual = "@pip_{0}//:packages", visibility = ["//visibility:public"])\n'
    repository_ctx.file("BUILD", "".join([alias.format(name) for name in _SITES]))

_hub_repository = repository_rule(implementation = _hub_repository_impl)

_TEXT_BUILD = """\
filegroup(
    name = "op_libraries",
    srcs = glob(["wheel/tensorflow_text/python/**/_*.so"]),
    visibility = ["//visibility:public"],
)
"""

def _text_repository_impl(repository_ctx):
    hashes = ["be8fa2c2959ef5828fd8a8a686c34386ec2ade84ec5134bb2116eb0eba1b8f94"]  # Linux x86-64
    entry = fetch_wheel(repository_ctx, "tensorflow-text==2.22.0", hashes, ["--python-version=3.12"])
    link_cache_entry(repository_ctx, entry, "wheel")
    repository_ctx.file("BUILD", _TEXT_BUILD)

_text_repository = repository_rule(implementation = _text_repository_impl)

def dev_repositories():
    """Defines `@pip` and `@tensorflow_text`. Each package is fetched when a target first needs it."""
    for name in _SITES:
        _site_repository(
            name = "pip_" + name,
            requirements = Label(":requirements/{}.txt".format(name)),
            tensorflow_version = _TENSORFLOW_VERSION if name == "tensorflow" else "",
        )
    _hub_repository(name = "pip")
    _text_repository(name = "tensorflow_text")

def _dev_impl(module_ctx):
    dev_repositories()
    return module_ctx.extension_metadata(reproducible = True)

dev = module_extension(implementation = _dev_impl)
