"""Turns TensorFlow's names into identifiers, as far as all languages agree."""

import functools
import re

_WORD_BREAK = re.compile(r"[^A-Za-z0-9]+")


@functools.cache
def lower_camel(name: str) -> str:
    """`transpose_a` gives `transposeA`, and `FFT` gives `fFT`."""
    joined = upper_camel(name)
    return joined[:1].lower() + joined[1:]


@functools.cache
def upper_camel(name: str) -> str:
    """`transpose_a` gives `TransposeA`. The result may be empty or start with a digit."""
    return "".join([word[:1].upper() + word[1:] for word in _WORD_BREAK.split(name)])


def claim(name: str, taken: set[str]) -> str:
    """Adds `name` to `taken`, with as many trailing underscores as make it new."""
    while name in taken:
        name += "_"
    taken.add(name)
    return name
