"""The targets of //cc/call that are built once for each TensorFlow release."""

def call_targets():
    """Defines them in the release's repository, beside its headers and libraries."""
    pass
