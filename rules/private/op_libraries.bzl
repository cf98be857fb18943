"""The part of tf_op_bindings that takes libraries of custom ops."""

OP_LIBRARIES_ATTRS = {"op_libraries": attr.label_list()}

# buildifier: disable=unused-variable
def op_library_inputs(ctx):
    """Returns the lists of files that the libraries add: `registries` and `api_defs`."""
    return struct(registries = [], api_defs = [])

# buildifier: disable=unused-variable
def op_library_swift_deps(name, release, op_libraries, common):
    """Returns what the Swift module must depend on for the libraries to be loaded.

    Args:
      name: The name of the tf_op_bindings target.
      release: The release's label; `release.same_package_label` gives its other targets.
      op_libraries: The libraries' labels.
      common: Attributes for each target defined.
    """
    return []
