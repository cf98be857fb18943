"""Spells 32-bit floats."""

import struct


def shortest_float32(value: float) -> str:
    """The shortest decimal that gives the finite `value` again when rounded to 32 bits."""
    exact = struct.pack("f", value)
    candidates = (float(f"{value:.{digits}g}") for digits in range(1, 10))
    return repr(next(c for c in candidates if struct.pack("f", c) == exact))
