load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//rules:defs.bzl", "tf_swift_binary")
load("//rules/dev:directory.bzl", "generated_directory")
load("//rules/dev:python.bzl", "python_binary")

python_binary(
    name = "calls",
    srcs = [
        "main.py",
        "python/serve.py",
        "python/tensorflow_worker.py",
        "python/torch_worker.py",
        "worker.py",
    ],
    data = [
        ":c_worker",
        ":model",
        ":swift_worker",
    ],
    env = {
        "C_WORKER": "$(rootpath :c_worker)",
        "MODEL": "$(rootpath :model)",
        "SWIFT_WORKER": "$(rootpath :swift_worker)",
    },
    tags = [
        "benchmark",
        "manual",
    ],
    deps = [
        "//benchmarks:support",
        "@pip//:tensorflow",
    ],
)

tf_swift_binary(
    name = "swift_worker",
    srcs = glob(["swift/*.swift"]),
    tags = ["manual"],
    deps = ["//swift:TensorFlow"],
)

cc_binary(
    name = "c_worker",
    srcs = glob(["eager/*"]),
    tags = ["manual"],
    deps = ["@tf//:libtensorflow"],
)

python_binary(
    name = "save_model",
    srcs = ["python/save_model.py"],
    tags = ["manual"],
    deps = ["@pip//:tensorflow"],
)

generated_directory(
    name = "model",
    tags = ["manual"],
    tool = ":save_model",
)
