"""Usage: write_package.py MANIFEST OUTPUT; archives a program with the Swift libraries it loads."""

import json
import os
import re
import subprocess
import sys
import tarfile
from pathlib import Path


def swift_libraries(executable: str, directory: str) -> list[Path]:
    environment = {"LD_LIBRARY_PATH": directory, "PATH": os.defpath}
    listing = subprocess.check_output(["ldd", executable], env=environment, text=True)
    loaded = map(Path, re.findall(r"=> (.+) \(0x", listing))
    return [path for path in loaded if path.is_relative_to(directory)]


def without_host_details(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(mtime=0, mode=0o755, uid=0, gid=0, uname="", gname="", deep=False)


def main() -> None:
    manifest_path, output = sys.argv[1:]
    manifest = json.loads(Path(manifest_path).read_text())
    contents = manifest["contents"]
    for library in swift_libraries(manifest["executable"], manifest["swift_libraries"]):
        contents[f"lib/{library.name}"] = library
    with tarfile.open(output, "w", dereference=True) as archive:
        for name, path in sorted(contents.items()):
            archive.add(path, f"{manifest['root']}/{name}", filter=without_host_details)


if __name__ == "__main__":
    main()
