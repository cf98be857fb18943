"""Makes users' text safe to put in a comment of any language."""

import re

# Control characters, stray bytes, and the marks that reorder text, of which compilers warn.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Replaces what cannot be shown with its `\\x` escape."""
    if text.replace("\n", "").isprintable():
        return text
    return _UNPRINTABLE.sub(lambda match: f"\\x{ord(match[0]) & 0xFF:02x}", text)
