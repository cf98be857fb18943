filegroup(
    name = "bzl",
    srcs = glob(["*.bzl"]) + [
        "//rules/private/{}:bzl".format(package)
        for package in subpackages(include = ["*"])
    ],
    visibility = ["//rules:__pkg__"],
)
