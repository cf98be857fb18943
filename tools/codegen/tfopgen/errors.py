"""The error that commands report to the user without a traceback."""

from collections.abc import Iterable


class InputError(Exception):
    """A fault in the user's input. The message names the place and the cause."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the known names nearest to `name`, or nothing."""
    import difflib  # Only failures pay for the import.

    by_folded = {candidate.lower(): candidate for candidate in sorted(known)}
    nearest = difflib.get_close_matches(name.lower(), by_folded)
    return f" Did you mean {', '.join(by_folded[n] for n in nearest)}?" if nearest else ""
