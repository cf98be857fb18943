"""Helps repository rules write BUILD files."""

def keyword_arguments(values):
    """Returns a dict as the source text of a call's arguments."""
    return ", ".join(["{} = {}".format(key, repr(value)) for key, value in values.items()])
