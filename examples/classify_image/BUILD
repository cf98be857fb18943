load("//rules:defs.bzl", "tf_swift_binary")
load("//rules/dev:directory.bzl", "generated_directory")
load("//rules/dev:python.bzl", "pytest_test", "python_binary")

tf_swift_binary(
    name = "classify_image",
    srcs = ["main.swift"],
    args = ["$(rootpath :model)"],
    data = [":model"],
    deps = ["//swift:TensorFlow"],
)

generated_directory(
    name = "model",
    tool = ":save_model",
)

python_binary(
    name = "save_model",
    srcs = [
        "save_model.py",
        "shapes.py",
    ],
    deps = ["@pip//:tensorflow"],
)

pytest_test(
    name = "classify_image_test",
    srcs = [
        "classify_image_test.py",
        "shapes.py",
    ],
    data = [
        ":classify_image",
        ":model",
    ],
    env = {
        "CLASSIFY": "$(rootpath :classify_image)",
        "MODEL": "$(rootpath :model)",
    },
    deps = ["@pip//:tensorflow"],
)
