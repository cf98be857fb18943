"""Times cases in other processes, which take turns so that all meet the same machine.

A worker reads requests and answers each with one line. Tabs separate the words.

    check NAME                 the number of scalars that the case gives, and their sum
    time NAME CALLS THREADS    the nanoseconds in which every thread makes that many calls
"""

import math
import statistics
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple


class Worker:
    def __init__(self, *command: str) -> None:
        self.command = command
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)

    def ask(self, *words: object) -> list[float]:
        assert self._process.stdin and self._process.stdout
        print(*words, sep="\t", file=self._process.stdin, flush=True)
        if answer := self._process.stdout.readline():
            return [float(word) for word in answer.split()]
        sys.exit(f"error: {self.command[0]} ended on {words}")

    def close(self) -> None:
        self._process.communicate()


class Run(NamedTuple):
    worker: Worker
    case: str
    threads: int = 1

    def nanoseconds(self, calls: int) -> float:
        """The time of one call."""
        [total] = self.worker.ask("time", self.case, calls, self.threads)
        return total / calls / self.threads


def require_same_results(runs: Sequence[Run], is_random: bool = False) -> None:
    """Each language has its own copy of a case. This shows that they do the same work."""
    (count, total), *others = answers = [run.worker.ask("check", run.case) for run in runs]
    for other_count, other_total in others:
        is_close = math.isclose(total, other_total, rel_tol=1e-4)
        if count != other_count or not (is_random or is_close):
            sys.exit(f"error: the results of {runs[0].case} differ: {answers}")


def compare(runs: Sequence[Run], turns: int, turn_milliseconds: float) -> list[float]:
    """The median nanoseconds of a call, for each run."""
    calls = [_calls_that_fill(run, turn_milliseconds * 1e6) for run in runs]
    samples: list[list[float]] = [[] for _ in runs]
    order = list(range(len(runs)))
    for _ in range(turns):
        for index in order:
            samples[index].append(runs[index].nanoseconds(calls[index]))
        order.reverse()
    return [statistics.median(times) for times in samples]


def _calls_that_fill(run: Run, nanoseconds: float) -> int:
    run.nanoseconds(1)  # The first call makes the kernel.
    calls = 1
    while (each := run.nanoseconds(calls) * run.threads) * calls < nanoseconds / 2:
        calls *= 4
    return math.ceil(nanoseconds / each)
