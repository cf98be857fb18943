# These are compiled once for each TensorFlow release: see targets.bzl.
exports_files(glob([
    "*.cc",
    "*.h",
]))
