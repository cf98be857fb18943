filegroup(
    name = "bzl",
    srcs = glob(["*.bzl"]),
    visibility = ["//rules/private:__pkg__"],
)
