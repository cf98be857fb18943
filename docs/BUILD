load("@bazel_skylib//rules:diff_test.bzl", "diff_test")
load("//rules/dev:python.bzl", "python_binary")

MODULES = [
    "defs",
    "extensions",
    "repositories",
]

[
    starlark_doc_extract(
        name = module,
        src = "//rules:{}.bzl".format(module),
        deps = [
            "//rules:bzl",
            "@rules_cc//cc:bzl_srcs",
            "@rules_cc//cc/common",
            "@rules_cc//cc/toolchains:toolchain_rules",
            "@tfops_releases//:releases.bzl",
        ],
    )
    for module in MODULES
]

TEXTS = [module + ".textproto" for module in MODULES]

python_binary(
    name = "update_rules",
    srcs = ["//rules/dev:write_reference.py"],
    args = ["docs/rules.md"] + ["docs/" + text for text in TEXTS],
    data = TEXTS,
)

genrule(
    name = "generated_rules",
    srcs = TEXTS,
    outs = ["generated_rules.md"],
    cmd = "$(execpath :update_rules) $@ $(SRCS)",
    tools = [":update_rules"],
)

diff_test(
    name = "rules_test",
    failure_message = "docs/rules.md is stale: ./bazelw run //docs:update_rules",
    file1 = "rules.md",
    file2 = ":generated_rules",
)

exports_files(glob(["*.md"]))
