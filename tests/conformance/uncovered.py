"""Runs the suite, and prints what disagrees and which ops with a CPU kernel it does not cover.

Usage: uncovered [PATTERN...]   The patterns, such as 'Sparse*', choose ops; the default is all.
"""

import fnmatch
import sys
import tempfile
from pathlib import Path

from tests.conformance.suite import PATHS, Suite


def main(patterns):
    with tempfile.TemporaryDirectory() as directory:
        suite = Suite(Path(directory), patterns)
        differences = [f"{path}: {text}" for path in PATHS for text in suite.differences(path)]
        chosen = {
            op for pattern in patterns for op in fnmatch.filter(suite.runnable_ops(), pattern)
        }
        uncovered = sorted(chosen - suite.covered_ops())
    for op in uncovered:
        print(op)
    summary = f"{len(chosen) - len(uncovered)} of {len(chosen)} ops are covered."
    print(*differences, summary, sep="\n", file=sys.stderr)
    return bool(differences)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["*"]))
