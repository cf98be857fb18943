"""The tf_swift_library, tf_swift_binary and tf_swift_test rules."""

load("@rules_cc//cc:defs.bzl", "CcInfo")
load("//rules/private:providers.bzl", "OpBindingsInfo")
load("//rules/private/python:actions.bzl", "PYTHON_TOOLCHAIN", "run_python")
load(":compile.bzl", "compile_module", "has_top_level_code")
load(":link.bzl", "link_program")
load(":providers.bzl", "SwiftInfo", "SwiftProgramInfo", "deps_info", "runfiles_of")
load(":toolchain.bzl", "SWIFT_TOOLCHAIN")

# The generated main calls test methods whatever their isolation, and whether or not they throw.
_TEST_MAIN_COPTS = ["-swift-version", "5", "-suppress-warnings"]

def _module_name(ctx):
    name = "".join([letter if letter.isalnum() else "_" for letter in ctx.label.name.elems()])
    return ctx.attr.module_name or (name if not name[0].isdigit() else "_" + name)

def _compile(ctx, copts = [], extra_outputs = []):
    return compile_module(
        ctx,
        _module_name(ctx),
        ctx.files.srcs,
        deps_info(ctx.attr.deps),
        copts + ctx.attr.copts,
        extra_outputs,
    )

def _runfiles(ctx, files = []):
    return runfiles_of(ctx, ctx.attr.deps + ctx.attr.data, ctx.files.data + files)

def _program(ctx, info):
    executable = ctx.actions.declare_file(ctx.label.name)
    shared_libraries = link_program(ctx, executable, info, ctx.attr.linkopts)
    environment = {key: ctx.expand_location(value, ctx.attr.data) for key, value in ctx.attr.env.items()}
    return [
        DefaultInfo(executable = executable, runfiles = _runfiles(ctx, shared_libraries)),
        RunEnvironmentInfo(environment = environment),
        SwiftProgramInfo(linkopts = ctx.attr.linkopts, modules = info),
    ]

def _tf_swift_library_impl(ctx):
    info, files = _compile(ctx)
    return [DefaultInfo(files = depset(files), runfiles = _runfiles(ctx)), info]

def _tf_swift_binary_impl(ctx):
    return _program(ctx, _compile(ctx)[0])

def _tf_swift_test_impl(ctx):
    if has_top_level_code(ctx.files.srcs):
        return _tf_swift_binary_impl(ctx)

    # Swift Testing finds its tests when it runs. XCTest cannot, so they are listed from the symbols.
    module_name = _module_name(ctx)
    symbols = ctx.actions.declare_directory(ctx.label.name + ".swiftc/symbols")
    tests, _ = _compile(ctx, extra_outputs = [symbols], copts = [
        "-enable-testing",
        "-emit-symbol-graph",
        "-emit-symbol-graph-dir",
        symbols.path,
        "-symbol-graph-minimum-access-level",
        "internal",
    ])
    main = ctx.actions.declare_file(ctx.label.name + ".swiftc/main.swift")
    run_python(
        ctx,
        ctx.file._write_test_main,
        [module_name, symbols.path, main.path],
        depset([symbols]),
        outputs = [main],
        mnemonic = "SwiftTestMain",
        progress_message = "Listing the tests of %{label}",
    )
    return _program(ctx, compile_module(ctx, module_name + "_Main", [main], [tests], _TEST_MAIN_COPTS)[0])

def _sanitizer_impl(settings, attr):
    features = settings["//command_line_option:features"]
    return {"//command_line_option:features": features + (["asan"] if attr.sanitize and "asan" not in features else [])}

_sanitizer = transition(
    implementation = _sanitizer_impl,
    inputs = ["//command_line_option:features"],
    outputs = ["//command_line_option:features"],
)

_MODULE_ATTRS = {
    "copts": attr.string_list(doc = "Further flags for compiling this module."),
    "data": attr.label_list(doc = "Files that are needed at run time.", allow_files = True),
    "deps": attr.label_list(
        doc = "Swift libraries and C modules to import, and C or C++ libraries to link.",
        providers = [[SwiftInfo], [CcInfo], [OpBindingsInfo]],  # The last, to say what to use instead.
    ),
    "module_name": attr.string(doc = "The module's name. The default is made from the target's name."),
    "srcs": attr.label_list(
        doc = "The module's sources. Only `main.swift` may hold top-level code.",
        allow_empty = False,
        allow_files = [".swift"],
        mandatory = True,
    ),
}

_PROGRAM_ATTRS = _MODULE_ATTRS | {
    "env": attr.string_dict(doc = "Variables for `bazel run` and `bazel test`; `$(rootpath)` is expanded."),
    "linkopts": attr.string_list(doc = "Further flags for swiftc when it links."),
}

tf_swift_library = rule(
    doc = "A Swift module, compiled whole in Swift 6 mode, and with `-O` under `-c opt`.",
    implementation = _tf_swift_library_impl,
    attrs = _MODULE_ATTRS,
    provides = [SwiftInfo],
    toolchains = [SWIFT_TOOLCHAIN],
)

tf_swift_binary = rule(
    doc = "A Swift program. It starts in `main.swift` or in a `@main` type.",
    implementation = _tf_swift_binary_impl,
    attrs = _PROGRAM_ATTRS,
    executable = True,
    toolchains = [SWIFT_TOOLCHAIN],
)

tf_swift_test = rule(
    doc = """Runs the Swift Testing and XCTest tests in its sources, and fails if there are none.

`--test_filter` takes a regular expression. If the sources have a `main.swift`, that is run instead,
and its exit status is the result.
""",
    implementation = _tf_swift_test_impl,
    attrs = _PROGRAM_ATTRS | {
        "sanitize": attr.string(
            doc = "`\"address\"` builds the test and all its dependencies with AddressSanitizer.",
            values = ["", "address"],
        ),
        "_write_test_main": attr.label(default = ":write_test_main.py", allow_single_file = True),
    },
    cfg = _sanitizer,
    test = True,
    toolchains = [PYTHON_TOOLCHAIN, SWIFT_TOOLCHAIN],
)
