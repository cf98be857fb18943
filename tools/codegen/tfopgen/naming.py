"""Turns TensorFlow's names into identifiers, as far as all languages agree."""

import functools
import re
from collections.abc import Callable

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


def value_names(values: tuple[bytes, ...], spell: Callable[[str], str]) -> dict[bytes, str]:
    """Distinct names for an enum's values. Of two that differ in case, the lower keeps its name."""
    taken: set[str] = set()
    names = {
        value: claim(spell(value.decode("latin-1").lower()), taken)
        for value in sorted(values, key=bytes.swapcase)
    }
    return {value: names[value] for value in values}


def type_names(op_names: frozenset[str], spell: Callable[[str], str]) -> dict[str, str]:
    """Distinct names for all registered ops. One that `spell` leaves alone keeps its own."""
    names = {name: name for name in op_names if spell(name) == name}
    taken = set(names)
    for name in sorted(op_names - taken):
        names[name] = claim(spell(name), taken)
    return names
