load("//rules:defs.bzl", "tf_swift_test")
load("//rules/dev:directory.bzl", "generated_directory")
load("//rules/dev:python.bzl", "python_binary")

python_binary(
    name = "save_models",
    srcs = ["save_models.py"],
    deps = ["@pip//:tensorflow"],
)

generated_directory(
    name = "models",
    tool = ":save_models",
)

[
    tf_swift_test(
        name = name,
        srcs = glob(["*.swift"]),
        copts = copts,
        data = [
            "tensorflow_leaks.txt",
            ":models",
        ],
        env = {
            # TensorFlow is not instrumented, so it does not keep protobuf's container marks.
            "ASAN_OPTIONS": "detect_container_overflow=0",
            "LSAN_OPTIONS": "suppressions=$(rootpath tensorflow_leaks.txt)",
            "MODELS": "$(rootpath :models)",
            "TF_CPP_MIN_LOG_LEVEL": "2",
        },
        sanitize = sanitize,
        deps = ["//swift:TensorFlow"],
    )
    for name, sanitize, copts in [
        ("runtime_test", "", []),
        # The optimizer is what could free a borrowed input too early.
        (
            "runtime_asan_test",
            "address",
            ["-O"],
        ),
    ]
]

tf_swift_test(
    name = "memory_test",
    srcs = ["memory/main.swift"],
    env = {"TF_CPP_MIN_LOG_LEVEL": "2"},
    deps = ["//swift:TensorFlow"],
)
