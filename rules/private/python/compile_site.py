"""Usage: compile_site.py ROOT OUTPUT FILE...; copies files under ROOT to OUTPUT, with bytecode."""

import py_compile
import shutil
import sys
from pathlib import Path


def main() -> None:
    root, output, *sources = map(Path, sys.argv[1:])
    for source in sources:
        name = source.relative_to(root)
        target = output / name
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        if target.suffix == ".py":
            # Bazel already tracks the sources, and does not keep the times that Python would check.
            py_compile.compile(
                str(target),
                dfile=str(name),
                doraise=True,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )


if __name__ == "__main__":
    main()
