"""The targets of //cc/kernel that are built once for each TensorFlow release."""

def kernel_targets():
    """Defines them in the release's repository, beside its headers and libraries."""
    pass
