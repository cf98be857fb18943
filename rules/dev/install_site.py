"""Usage: install_site.py REQUIREMENTS [UNPACKED_WHEEL...]; prints where they are installed.

The directory is precompiled, and its `python` is the interpreter that it was installed for.
"""

import compileall
import os
import re
import shutil
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "private/python"))

from fetch_wheel import cache_entry, pip


def install(requirements: Path, wheels: list[Path], site: Path) -> None:
    options = ["--no-deps", "--no-compile", "--only-binary=:all:", "--root-user-action=ignore"]
    pip("install", *options, f"--target={site}", f"--requirement={requirements}")
    for wheel in wheels:
        ignore = shutil.ignore_patterns(".complete")
        shutil.copytree(wheel, site, ignore=ignore, copy_function=os.link, dirs_exist_ok=True)
    compileall.compile_dir(site, quiet=2, workers=0, rx=re.compile("/tests/"))
    (site / "python").symlink_to(sys.executable)


def main() -> None:
    requirements, *wheels = map(Path, sys.argv[1:])
    contents = [requirements.read_text(), *(wheel.name for wheel in wheels)]
    identity = "\n".join([sys.executable, sys.version, *contents])
    print(cache_entry("sites", identity, lambda site: install(requirements, wheels, site)))


if __name__ == "__main__":
    main()
