"""How the page and the chart write numbers."""

from decimal import ROUND_DOWN, ROUND_HALF_UP, Context


def _three_digits(number: float, rounding: str) -> str:
    return f"{Context(3, rounding).create_decimal(f'{number:.9g}').normalize():,f}"


def format_cost(cost: float, unit: str) -> str:
    return f"{_three_digits(cost, ROUND_HALF_UP)} {unit}"


def format_ratio(ratio: float) -> str:
    """Rounds down, so that a near miss does not read as its target."""
    return f"{_three_digits(ratio, ROUND_DOWN)}x"
