"""Set-up for MODULE.bazel files."""

load("//rules/private/release:repository.bzl", "RELEASE_ATTRS", "release_repository")

def _tensorflow_impl(module_ctx):
    releases = {}
    root_names = {False: {}, True: {}}
    for module in module_ctx.modules:
        for tag in module.tags.release:
            attrs = {key: getattr(tag, key) for key in RELEASE_ATTRS}
            if releases.setdefault(tag.name, attrs) != attrs:
                fail("module '{}' declares a second, different TensorFlow release named '{}'".format(
                    module.name,
                    tag.name,
                ))
            if module.is_root:
                root_names[module_ctx.is_dev_dependency(tag)][tag.name] = None

    for name, attrs in releases.items():
        release_repository(name = name, **attrs)
    return module_ctx.extension_metadata(
        root_module_direct_deps = list(root_names[False]),
        root_module_direct_dev_deps = [name for name in root_names[True] if name not in root_names[False]],
        reproducible = True,
    )

tensorflow = module_extension(
    doc = "Makes TensorFlow versions available as repositories. Name each one in `use_repo`.",
    implementation = _tensorflow_impl,
    tag_classes = {
        "release": tag_class(
            doc = "One TensorFlow version.",
            attrs = {"name": attr.string(doc = "The repository's name.", mandatory = True)} | RELEASE_ATTRS,
        ),
    },
)
