"""Python tests and tools for this repository's own use.

`deps` takes `python_library` targets, `//tools/codegen:tfopgen`, and sets of packages such as
`@pip//:tensorflow`. A set has tens of thousands of files, too many to link into every sandbox. It
is read in place, and stands in action keys as a marker file that holds its pinned versions.
"""

load("//rules/private/python:site.bzl", "PythonSiteInfo")

_PythonInfo = provider(
    doc = "Where to import from.",
    fields = {
        "imports": "A depset of directories in the runfiles.",
        "markers": "A depset of the marker files of installed packages.",
    },
)

def _pip_site_impl(ctx):
    return [
        DefaultInfo(files = depset([ctx.file.marker]), runfiles = ctx.runfiles([ctx.file.marker])),
        _PythonInfo(imports = depset(), markers = depset([ctx.file.marker.short_path])),
    ]

pip_site = rule(implementation = _pip_site_impl, attrs = {"marker": attr.label(allow_single_file = True)})

def _collect(ctx, deps):
    """Returns the `_PythonInfo` and the runfiles of a target and its dependencies."""
    infos = [dep[_PythonInfo] for dep in deps if _PythonInfo in dep]
    sites = depset(transitive = [dep[PythonSiteInfo].directories for dep in deps if PythonSiteInfo in dep])
    imports = ["./{}/{}".format(ctx.label.package, path) for path in ctx.attr.imports]
    info = _PythonInfo(
        imports = depset(
            imports + [site.short_path for site in sites.to_list()],
            transitive = [info.imports for info in infos],
        ),
        markers = depset(transitive = [info.markers for info in infos]),
    )
    runfiles = ctx.runfiles(ctx.files.srcs + ctx.files.data, transitive_files = sites)
    return info, runfiles.merge_all([target[DefaultInfo].default_runfiles for target in deps + ctx.attr.data])

def _quoted(words):
    return " ".join(["'{}'".format(word) for word in words])

def _program(ctx, arguments, inherited_environment = []):
    info, runfiles = _collect(ctx, ctx.attr.deps + [ctx.attr._pytest])
    launcher = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.expand_template(
        template = ctx.file._launcher,
        output = launcher,
        substitutions = {
            "%arguments%": arguments,
            "%imports%": _quoted(info.imports.to_list() + ["."]),
            "%markers%": _quoted(info.markers.to_list()),
            "%workspace%": ctx.workspace_name,
        },
        is_executable = True,
    )
    return [
        DefaultInfo(executable = launcher, runfiles = runfiles),
        RunEnvironmentInfo(
            environment = {key: ctx.expand_location(value, ctx.attr.data) for key, value in ctx.attr.env.items()},
            inherited_environment = inherited_environment,
        ),
    ]

def _python_library_impl(ctx):
    info, runfiles = _collect(ctx, ctx.attr.deps)
    return [DefaultInfo(files = depset(ctx.files.srcs), runfiles = runfiles), info]

def _python_binary_impl(ctx):
    return _program(ctx, '"$root"/' + _quoted([ctx.files.srcs[0].short_path]))

def _pytest_test_impl(ctx):
    tests = [
        file.short_path
        for file in ctx.files.srcs
        if file.basename.startswith("test_") or file.basename.endswith("_test.py")
    ]
    if not tests:
        fail("no file is named test_*.py or *_test.py", attr = "srcs")
    options = '-m pytest -p no:cacheprovider --basetemp="$TEST_TMPDIR/pytest" -k "${TESTBRIDGE_TEST_ONLY:-}" '
    return _program(ctx, options + _quoted(tests), inherited_environment = ctx.attr.env_inherit)

_LIBRARY_ATTRS = {
    "data": attr.label_list(allow_files = True),
    "deps": attr.label_list(providers = [[_PythonInfo], [PythonSiteInfo]]),
    "imports": attr.string_list(doc = "Directories to import from, beside the repository's root."),
    "srcs": attr.label_list(allow_files = [".py"], allow_empty = False),
}

_PROGRAM_ATTRS = _LIBRARY_ATTRS | {
    "env": attr.string_dict(doc = "Variables for `bazel run` and `bazel test`; `$(rootpath)` is expanded."),
    "_launcher": attr.label(default = ":launcher.sh.tpl", allow_single_file = True),
    "_pytest": attr.label(default = "@pip//:pytest"),
}

python_library = rule(implementation = _python_library_impl, attrs = _LIBRARY_ATTRS)

python_binary = rule(
    doc = "Runs the first of `srcs`, under `bazel run` or as the tool of a genrule.",
    implementation = _python_binary_impl,
    attrs = _PROGRAM_ATTRS,
    executable = True,
)

pytest_test = rule(
    doc = "Runs pytest on the files in `srcs` that are named like tests. `--test_filter` is `-k`.",
    implementation = _pytest_test_impl,
    attrs = _PROGRAM_ATTRS | {"env_inherit": attr.string_list(doc = "Variables to take from the shell.")},
    test = True,
)
