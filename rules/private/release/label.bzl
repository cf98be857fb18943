"""Resolves the `tensorflow` argument of a macro."""

load("@tfops_releases//:releases.bzl", "RELEASES")

def release_label(tensorflow):
    """Returns the release's label. Its `same_package_label` gives the release's other targets."""
    if type(tensorflow) not in ["string", "Label"]:
        fail("tensorflow must be one repository, such as \"@tf\", not a " + type(tensorflow))
    label = native.package_relative_label(tensorflow)

    # A module sees a release only if it calls use_repo, but the extension's repositories all do.
    return RELEASES.get(tensorflow, label) if "[unknown repo" in str(label) else label
