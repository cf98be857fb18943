load("//rules/private/python:site.bzl", "python_site")

python_site(
    name = "tfopgen",
    srcs = glob(
        ["tfopgen/**"],
        exclude = ["**/__pycache__/**"],
    ),
    visibility = ["//visibility:public"],
    deps = [
        "@tfops_generator_deps//:absl",
        "@tfops_generator_deps//:protobuf",
    ],
)

exports_files(["tfopgen/__main__.py"])
