"""For tests that run the compiler themselves."""

load("@rules_cc//cc:defs.bzl", "CcInfo")

def _headers_impl(ctx):
    return [DefaultInfo(files = ctx.attr.library[CcInfo].compilation_context.headers)]

headers = rule(
    doc = "All the headers that a library offers.",
    implementation = _headers_impl,
    attrs = {"library": attr.label(providers = [CcInfo])},
)
