"""Set-up for WORKSPACE files."""

load("//rules/private:tools.bzl", "tool_repositories")
load("//rules/private/release:index.bzl", "release_index")
load("//rules/private/release:repository.bzl", "release_repository")

def tensorflow_release(name, **kwargs):
    """Makes one TensorFlow version available as `@name`, and registers the rules' toolchains.

    Args:
      name: The repository's name. `tf_op_bindings` takes it as `tensorflow = "@name"`.
      **kwargs: `version`, and the other attributes of the module extension's `release` tag.
    """
    if not native.existing_rule("tfops_python"):
        tool_repositories()
        release_index(name = "tfops_releases")  # Empty: under WORKSPACE all repositories are visible.
        native.register_toolchains("@tfops_python//:all", "@tfops_swift//:all")
    release_repository(name = name, **kwargs)
