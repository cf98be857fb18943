"""The figures of each suite's last run, as they are kept beside the page."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import Self

from benchmarks.result import Result


@dataclass(frozen=True)
class SuiteRun:
    machine: str
    results: Sequence[Result]

    @classmethod
    def rounded(cls, machine: str, results: Sequence[Result]) -> Self:
        def short(figure: float) -> float:
            return float(f"{figure:.4g}")

        return cls(
            machine, [replace(r, ours=short(r.ours), theirs=short(r.theirs)) for r in results]
        )


def read_runs(path: Path) -> dict[str, SuiteRun]:
    stored = json.loads(path.read_text()) if path.exists() else {}
    return {
        suite: SuiteRun(run["machine"], [Result(*row) for row in run["results"]])
        for suite, run in stored.items()
    }


def write_runs(path: Path, runs: Mapping[str, SuiteRun]) -> None:
    """Writes a result a line, so that a diff shows what changed."""

    def entry(suite: str, run: SuiteRun) -> str:
        rows = ",\n".join(f"  {json.dumps(astuple(result))}" for result in run.results)
        return f'"{suite}": {{"machine": {json.dumps(run.machine)}, "results": [\n{rows}\n]}}'

    path.write_text("{\n" + ",\n".join(entry(*item) for item in runs.items()) + "\n}\n")
