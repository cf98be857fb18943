"""The tf_checked_in_file macro."""

load(":script.bzl", "write_script")

_UPDATE = """\
copy=$BUILD_WORKSPACE_DIRECTORY/{path}
mkdir -p "$(dirname "$copy")"
cat {generated} > "$copy.tmp"
mv "$copy.tmp" "$copy"
echo Updated {path}"""

# Git on Windows checks files out with other line ends.
_CHECK = """\
diff -u --strip-trailing-cr {copy} {generated} > "$TEST_TMPDIR/diff" && exit
head -n 60 "$TEST_TMPDIR/diff"
echo {advice}
exit 1"""

def _update_impl(ctx):
    path = "/".join([part for part in (ctx.label.package, ctx.attr.path) if part])
    return write_script(ctx, _UPDATE, generated = ctx.file.generated, path = path)

def _check_impl(ctx):
    return write_script(
        ctx,
        _CHECK if ctx.files.copy else "echo {advice}; exit 1",
        advice = "{} is {}. Run: bazel run {}".format(ctx.attr.path, "out of date" if ctx.files.copy else "missing", ctx.attr.update),
        copy = ctx.files.copy[0] if ctx.files.copy else "",
        generated = ctx.file.generated,
    )

_ATTRS = {
    "generated": attr.label(allow_single_file = True, mandatory = True),
    "path": attr.string(mandatory = True),
}

_update = rule(implementation = _update_impl, attrs = _ATTRS, executable = True)

_check_test = rule(
    implementation = _check_impl,
    attrs = _ATTRS | {"copy": attr.label_list(allow_files = True), "update": attr.string()},
    test = True,
)

def tf_checked_in_file(name, generated, path, **kwargs):
    """Keeps a committed copy of a generated file current.

    `bazel run :<name>_update` writes the copy, and `:<name>_test` fails when it is stale or missing.

    Args:
      name: The stem of the two targets' names.
      generated: The file, such as `":ops/RawOpsGenerated.swift"`.
      path: The copy's path within this package. It must differ from the generated file's.
      **kwargs: Attributes that all rules have.
    """
    update = name + "_update"
    _update(name = update, generated = generated, path = path, **kwargs)
    _check_test(
        name = name + "_test",
        copy = native.glob([path], allow_empty = True),
        generated = generated,
        path = path,
        update = "//{}:{}".format(native.package_name(), update),
        **kwargs
    )
