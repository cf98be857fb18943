"""Packs the running CPython into few files, and prints where they are.

A sandbox is set up file by file for every action. With the standard library compiled into one zip
archive, the interpreter is under a hundred files instead of thousands.
"""

import py_compile
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from fetch_wheel import cache_entry

PREFIX = Path(sys.base_prefix)
STDLIB = Path(sysconfig.get_path("stdlib"))
LEFT_OUT = {"ensurepip", "idlelib", "lib2to3", "site-packages", "test", "tkinter", "turtledemo"}
LEFT_OUT_EXTENSIONS = ("_test", "_tkinter", "_xx", "xx", "_ctypes_test")


def pack_stdlib(archive_path: Path) -> None:
    bytecode = archive_path.with_suffix(".pyc")
    with zipfile.ZipFile(archive_path, "w") as archive:
        for source in sorted(STDLIB.rglob("*.py")):
            name = source.relative_to(STDLIB)
            if name.parts[0] not in LEFT_OUT:
                py_compile.compile(
                    str(source),
                    cfile=str(bytecode),
                    dfile=str(name),
                    doraise=True,
                    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
                )
                archive.writestr(zipfile.ZipInfo(f"{name}c"), bytecode.read_bytes())
    bytecode.unlink()


def own_libraries(binaries: list[Path]) -> set[Path]:
    """The shared libraries that these binaries load from the interpreter's own prefix."""
    listing = subprocess.run(["ldd", *binaries], capture_output=True, text=True, check=True).stdout
    loaded = (Path(path) for path in re.findall(r"=> (.+) \(0x", listing))
    return {PREFIX / "lib" / path.name for path in loaded if path.resolve().is_relative_to(PREFIX)}


def pack(directory: Path) -> None:
    interpreter = PREFIX / "bin/python3"
    extensions = [
        path
        for path in STDLIB.glob("lib-dynload/*.so")
        if not path.name.startswith(LEFT_OUT_EXTENSIONS)
    ]
    binaries = [interpreter, *extensions]
    for source in [*binaries, *own_libraries(binaries)]:
        target = directory / source.relative_to(PREFIX)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target)
    pack_stdlib(directory / f"lib/python{sys.version_info.major}{sys.version_info.minor}.zip")


if __name__ == "__main__":
    print(cache_entry("runtimes", f"{PREFIX} {sys.version} {Path(__file__).read_text()}", pack))
