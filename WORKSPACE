workspace(name = "rules_tensorflow_ops")

load("@bazel_skylib//:workspace.bzl", "bazel_skylib_workspace")
load("//rules:repositories.bzl", "tensorflow_release")
load("//rules/dev:repositories.bzl", "dev_repositories")

tensorflow_release(
    name = "tf",
    version = "2.22.1",
)

tensorflow_release(
    name = "tf_2_18",
    version = "2.18.1",
)

dev_repositories()

bazel_skylib_workspace()
