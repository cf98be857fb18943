filegroup(
    name = "bzl",
    srcs = glob(["*.bzl"]) + ["//rules/private:bzl"],
    visibility = ["//visibility:public"],
)

exports_files(glob(["*.bzl"]))
