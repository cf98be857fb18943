"""The Python side of the protocol in ../worker.py."""

import itertools
import sys
import time
from collections.abc import Callable, Mapping
from typing import Any

Case = Callable[[], Any]


def serve(cases: Mapping[str, Case], scalars: Callable[[Any], list[float]]) -> None:
    for line in sys.stdin:
        request, name, *counts = line.rstrip("\n").split("\t")
        call = cases[name]
        if request == "check":
            values = scalars(call())
            print(len(values), float(sum(values)), flush=True)
            continue
        start = time.perf_counter_ns()
        for _ in itertools.repeat(None, int(counts[0])):
            call()
        print(time.perf_counter_ns() - start, flush=True)
