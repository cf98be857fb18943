"""Measures what a command costs."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    mebibytes: float  # The peak resident size.


def measure(
    command: Sequence[str], cwd: Path | None = None, environment: Mapping[str, str] | None = None
) -> Cost:
    # A process inherits its parent's peak size, so a small one stands between.
    measurer = [sys.executable, "-I", "-S", __file__, *command]
    done = subprocess.run(measurer, cwd=cwd, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr[-4000:]}\nerror: {command[0]} failed")
    return Cost(*map(float, done.stdout.split()))


def _print_cost(command: Sequence[str]) -> None:
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=sys.stderr)
    _, status, usage = os.wait4(child.pid, 0)
    print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
    sys.exit(status != 0)


if __name__ == "__main__":
    _print_cost(sys.argv[1:])
