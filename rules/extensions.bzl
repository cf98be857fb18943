"""Set-up for MODULE.bazel files."""

load("//rules/private/release:index.bzl", "release_index")
load("//rules/private/release:repository.bzl", "RELEASE_ATTRS", "release_repository")

def _tensorflow_impl(module_ctx):
    releases = {}
    for module in module_ctx.modules:
        for tag in module.tags.release:
            attrs = {key: getattr(tag, key) for key in RELEASE_ATTRS}
            if releases.setdefault(tag.name, attrs) != attrs:
                fail("module '{}' declares a second, different TensorFlow release named '{}'".format(
                    module.name,
                    tag.name,
                ))

    for name, attrs in releases.items():
        release_repository(name = name, **attrs)
    release_index(name = "tfops_releases", releases = list(releases))
    return module_ctx.extension_metadata(reproducible = True)

tensorflow = module_extension(
    doc = "Makes TensorFlow versions available. The rules find a release by its name; a BUILD file " +
          "that names one of its targets, such as `@tf//:libtensorflow`, needs `use_repo` too.",
    implementation = _tensorflow_impl,
    tag_classes = {
        "release": tag_class(
            doc = "One TensorFlow version.",
            attrs = {"name": attr.string(doc = "The repository's name.", mandatory = True)} | RELEASE_ATTRS,
        ),
    },
)
