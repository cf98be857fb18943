load(":python.bzl", "python_binary")

exports_files([
    "launcher.sh.tpl",
    "update_versions.py",
    "write_reference.py",
])

python_binary(
    name = "update_versions",
    srcs = ["update_versions.py"],
)
