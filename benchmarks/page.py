"""Writes results as Markdown."""

from collections.abc import Iterable, Mapping, Sequence

from benchmarks.figures import format_cost, format_ratio
from benchmarks.record import SuiteRun
from benchmarks.result import Result


def render_page(introduction: str, methods: Mapping[str, str], runs: Mapping[str, SuiteRun]) -> str:
    """`methods` has each suite's heading, on its first line, and its text."""
    results = [result for run in runs.values() for result in run.results]
    targets = [result for result in results if result.target is not None]
    met = sum(not result.is_missed for result in targets)
    blocks = [introduction.strip().replace("{score}", f"{met} of {len(targets)}")]
    for suite, run in runs.items():
        heading, method = methods[suite].split("\n", 1)
        blocks += [heading, render_summary(run.results), method.strip()]
        blocks.append(f"Suite `{suite}`, measured on {run.machine}.")
        for title in dict.fromkeys(result.table for result in run.results if result.table):
            rows = [result for result in run.results if result.table == title]
            blocks.append(f"<details><summary>{title}</summary>\n\n{_details(rows)}\n\n</details>")
    return "\n\n".join(blocks) + "\n"


def render_summary(results: Sequence[Result]) -> str:
    rows = [
        [result.work, _ours(result), result.peer, *_theirs(result), _verdict(result)]
        for result in results
        if not result.table
    ]
    return _table(["Work", "Ours", "Peer", "Theirs", "Ratio", "Target"], rows)


def _details(results: Sequence[Result]) -> str:
    """One row for each piece of work, and two columns for each peer."""
    peers = dict.fromkeys(result.peer for result in results)
    rows: dict[str, list[str]] = {}
    for result in results:
        rows.setdefault(result.work, [result.work, _ours(result)]).extend(_theirs(result))
    header = ["Work", "Ours", *(cell for peer in peers for cell in (peer, "Ratio"))]
    return _table(header, rows.values())


def _ours(result: Result) -> str:
    return format_cost(result.ours, result.unit)


def _theirs(result: Result) -> list[str]:
    return [format_cost(result.theirs, result.unit), format_ratio(result.ratio)]


def _verdict(result: Result) -> str:
    if result.target is None:
        return "none"
    return f"{format_ratio(result.target)}: {'**missed**' if result.is_missed else 'met'}"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    escaped = ([cell.replace("|", r"\|") for cell in cells] for cells in lines)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in escaped)
