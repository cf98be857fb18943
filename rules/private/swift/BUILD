exports_files(glob([
    "*.bzl",
    "*.py",
]))

toolchain_type(
    name = "toolchain_type",
    visibility = ["//visibility:public"],
)
