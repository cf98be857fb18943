"""Draws every ratio that has a target as a bar on a logarithmic scale."""

import html
import math
from collections.abc import Sequence

from benchmarks.figures import format_ratio
from benchmarks.result import Result

_TICKS = (0.5, 1, 2, 5, 10, 20, 50, 100)
_WIDTH, _LEFT, _RIGHT, _TOP, _ROW = 960, 470, 880, 64, 22
_MET, _MISSED, _INK, _FAINT = "#2f7fb8", "#d1603d", "#1f2328", "#656d76"


def render_chart(suites: Sequence[Sequence[Result]]) -> str:
    rows, y = [], _TOP
    for results in suites:
        for result in results:
            if result.target is not None:
                rows += _row(result, result.target, y + _ROW // 2)
                y += _ROW
        y += _ROW // 2
    title = "The peer's cost over ours, cut off at 100x. Black marks are targets; orange misses."
    elements = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {y}" width="{_WIDTH}"'
        f' height="{y}" font-family="Helvetica, Arial, sans-serif" font-size="12">',
        f'<rect width="{_WIDTH}" height="{y}" fill="white"/>',
        _text(_WIDTH / 2, 20, title, "middle", _INK),
    ]
    for tick in _TICKS:
        elements.append(_box(_x(tick), _TOP, 1, y - _TOP, _FAINT if tick == 1 else "#e4e7eb"))
        elements.append(_text(_x(tick), _TOP - 12, format_ratio(tick), "middle", _FAINT))
    return "\n".join([*elements, *rows, "</svg>\n"])


def _row(result: Result, target: float, y: int) -> list[str]:
    start, end = sorted([_x(1), _x(result.ratio)])
    return [
        _text(_LEFT - 8, y, f"{result.work} vs {result.peer}", "end", _INK),
        _box(start, y - 7, end - start, 14, _MISSED if result.is_missed else _MET),
        _box(_x(target) - 1, y - 9, 2, 18, _INK),
        _text(max(end, _x(target)) + 6, y, format_ratio(result.ratio), "start", _INK),
    ]


def _x(ratio: float) -> float:
    """A ratio that is off the scale stands at its end."""
    share = math.log(ratio / _TICKS[0]) / math.log(_TICKS[-1] / _TICKS[0])
    return _LEFT + min(max(share, 0), 1) * (_RIGHT - _LEFT)


def _box(x: float, y: float, width: float, height: float, color: str) -> str:
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}" fill="{color}"/>'


def _text(x: float, middle: float, text: str, anchor: str, color: str) -> str:
    place = f'x="{x:.1f}" y="{middle + 4}" text-anchor="{anchor}"'
    return f'<text {place} fill="{color}">{html.escape(text)}</text>'
