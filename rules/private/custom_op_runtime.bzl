"""How kernels, and the runtime in //cc/kernel, are compiled."""

load("@rules_cc//cc:defs.bzl", "cc_library")

# Like TensorFlow itself, kernels are optimized in every build mode. Their symbols are hidden, so
# that libraries which share a process do not bind to each other's. A short loop that straddles two
# cache lines can run at half speed, so loops are aligned.
COPTS = ["-std=c++17", "-O2", "-falign-loops=32", "-fvisibility=hidden"]

def kernel_files(names):
    return [Label("//cc/kernel:" + name) for name in names]

def tflite_runtime(name, headers, **kwargs):
    """Defines the library that runs kernels in TFLite, given TFLite's and FlatBuffers' headers."""
    parts = ["tflite_attrs", "tflite_node", "tflite_tensor"]
    cc_library(
        name = name,
        srcs = kernel_files([part + suffix for part in parts for suffix in [".cc", ".h"]] + ["tflite_library.cc", "tflite_types.h"]),
        hdrs = kernel_files(["tflite_library.h"]),
        copts = COPTS,
        implementation_deps = headers,
        linkstatic = True,
        deps = [Label("//cc/kernel")],
        **kwargs
    )
