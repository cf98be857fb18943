"""The targets of //cc/graph that are built once for each TensorFlow release."""

def graph_targets():
    """Defines them in the release's repository, beside its headers and libraries."""
    pass
