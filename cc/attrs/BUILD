load("@rules_cc//cc:defs.bzl", "cc_library")

# The attr code that node adapters and kernel shims share. It needs the standard library alone.
cc_library(
    name = "attrs",
    hdrs = glob(["*.h"]),
    visibility = ["//visibility:public"],
)
