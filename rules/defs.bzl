"""The rules for BUILD files."""

load("//rules/private:api_defs.bzl", _tf_api_defs = "tf_api_defs")
load("//rules/private:checked_in.bzl", _tf_checked_in_file = "tf_checked_in_file")
load("//rules/private:custom_op_library.bzl", _tf_custom_op_library = "tf_custom_op_library")
load("//rules/private:op_bindings.bzl", _tf_op_bindings = "tf_op_bindings")
load("//rules/private:upgrade.bzl", _tf_op_diff = "tf_op_diff", _tf_op_upgrade_test = "tf_op_upgrade_test")
load("//rules/private/swift:c_module.bzl", _tf_swift_c_module = "tf_swift_c_module")
load("//rules/private/swift:package.bzl", _tf_swift_package = "tf_swift_package")
load(
    "//rules/private/swift:rules.bzl",
    _tf_swift_binary = "tf_swift_binary",
    _tf_swift_library = "tf_swift_library",
    _tf_swift_test = "tf_swift_test",
)

tf_api_defs = _tf_api_defs
tf_custom_op_library = _tf_custom_op_library
tf_checked_in_file = _tf_checked_in_file
tf_op_bindings = _tf_op_bindings
tf_op_diff = _tf_op_diff
tf_op_upgrade_test = _tf_op_upgrade_test
tf_swift_binary = _tf_swift_binary
tf_swift_c_module = _tf_swift_c_module
tf_swift_library = _tf_swift_library
tf_swift_package = _tf_swift_package
tf_swift_test = _tf_swift_test
