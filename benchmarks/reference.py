"""The peer of the generator: `generate_wrappers.py` of Swift for TensorFlow, unmodified."""

import argparse
import sys
from pathlib import Path

# It was written for TensorFlow 1.
_RUN_ON_V1_API = """
import runpy, sys, tensorflow.compat.v1
sys.modules["tensorflow"] = tensorflow.compat.v1
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def parse_flags(usage: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=usage)
    parser.add_argument("--reference", type=Path, required=True)
    parser.add_argument("--api_defs", type=Path, required=True)
    return parser.parse_args()


def command(flags: argparse.Namespace, output: Path) -> list[str]:
    script = str(flags.reference / "generate_wrappers.py")
    paths = [f"--api_def_path={flags.api_defs}", f"--output_path={output}"]
    return [sys.executable, "-c", _RUN_ON_V1_API, script, *paths]
