"""What a suite reports: one JSON object a line."""

import json
from dataclasses import asdict, dataclass


@dataclass(frozen=True)
class Result:
    """The cost of one piece of work to us and to a peer. Less is better."""

    work: str
    unit: str
    ours: float
    peer: str
    theirs: float
    target: float | None = None  # The least ratio that passes.
    table: str = ""  # The title of a table of details, for a row that is not a headline.

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours

    @property
    def is_missed(self) -> bool:
        return self.target is not None and self.ratio < self.target


def report(result: Result) -> None:
    print(json.dumps(asdict(result)), flush=True)
