exports_files(glob(["*.py"]))

filegroup(
    name = "bzl",
    srcs = glob(["*.bzl"]),
    visibility = ["//rules/private:__pkg__"],
)

toolchain_type(
    name = "toolchain_type",
    visibility = ["//visibility:public"],
)
