"""Analysis tests: what a target's actions are, or why it is refused."""

load("@bazel_skylib//lib:unittest.bzl", "analysistest", "asserts")

def _failure_test_impl(ctx):
    env = analysistest.begin(ctx)
    asserts.expect_failure(env, ctx.attr.message)
    return analysistest.end(env)

failure_test = analysistest.make(_failure_test_impl, expect_failure = True, attrs = {"message": attr.string()})

def _ends_any(suffix, words):
    return any([word.endswith(suffix) for word in words])

def _action_test_impl(ctx):
    env = analysistest.begin(ctx)
    (action,) = [action for action in analysistest.target_actions(env) if action.mnemonic == ctx.attr.mnemonic]

    remaining = action.argv
    for suffix in ctx.attr.arguments:
        matches = [index for index, word in enumerate(remaining) if word.endswith(suffix)]
        asserts.true(env, matches, "{} is missing or out of order in {}".format(suffix, action.argv))
        remaining = remaining[matches[0] + 1:] if matches else remaining

    inputs = [file.path for file in action.inputs.to_list()]
    for suffix in ctx.attr.inputs:
        asserts.true(env, _ends_any(suffix, inputs), suffix + " is not an input")
    for suffix in ctx.attr.unused:
        asserts.false(env, _ends_any(suffix, inputs + action.argv), suffix + " is used")
    asserts.equals(env, sorted(ctx.attr.variables), sorted(action.env))
    return analysistest.end(env)

_ACTION_ATTRS = {
    "arguments": attr.string_list(doc = "Endings of some of the arguments, in order."),
    "inputs": attr.string_list(doc = "Endings of some of the inputs' paths."),
    "mnemonic": attr.string(mandatory = True),
    "unused": attr.string_list(doc = "Endings that no argument or input has."),
    "variables": attr.string_list(doc = "The names in the action's whole environment."),
}

action_test = analysistest.make(_action_test_impl, attrs = _ACTION_ATTRS)

optimized_action_test = analysistest.make(
    _action_test_impl,
    attrs = _ACTION_ATTRS,
    config_settings = {"//command_line_option:compilation_mode": "opt"},
)
