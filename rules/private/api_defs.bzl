"""The tf_api_defs rule."""

load(":providers.bzl", "ApiDefsInfo")

def _path(file):
    return file.short_path

def _tf_api_defs_impl(ctx):
    files = [file for file in ctx.files.srcs if file.is_directory or file.extension == "pbtxt"]
    if not files:
        fail("srcs holds no .pbtxt file; check the directory's name in the glob", attr = "srcs")
    layer = depset(sorted(files, key = _path))
    return [DefaultInfo(files = layer), ApiDefsInfo(files = layer)]

tf_api_defs = rule(
    doc = "One layer of api_def files, for the `api_defs` or `overrides` of `tf_op_bindings`.",
    implementation = _tf_api_defs_impl,
    attrs = {
        "srcs": attr.label_list(
            doc = "The `.pbtxt` files, or generated directories of them. They apply in the order " +
                  "of their paths. Files with other names are ignored.",
            allow_files = True,
            mandatory = True,
        ),
    },
    provides = [ApiDefsInfo],
)
