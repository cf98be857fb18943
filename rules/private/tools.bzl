"""The repositories that the rules need whichever TensorFlow version is in use."""

load("//rules/private/python:generator_deps.bzl", "generator_deps_repository")
load("//rules/private/python:runtime.bzl", "python_runtime_repository")
load("//rules/private/swift:configure.bzl", "swift_toolchain_repository")
load(":tflite_headers.bzl", "tflite_headers_repository")

def tool_repositories():
    generator_deps_repository(name = "tfops_generator_deps")
    python_runtime_repository(name = "tfops_python")
    swift_toolchain_repository(name = "tfops_swift")
    tflite_headers_repository(name = "tfops_tflite")

def _tools_impl(module_ctx):
    tool_repositories()
    return module_ctx.extension_metadata(reproducible = True)

tools = module_extension(implementation = _tools_impl)
