"""Fetches one wheel through pip, checks its hash, and prints where it is unpacked.

Wheels are kept in a cache that all workspaces share. This runs before any package is available,
so it uses the standard library alone.
"""

import argparse
import fcntl
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path


def cache_entry(kind: str, identity: str, fill: Callable[[Path], None]) -> Path:
    """Returns the cache's directory for `identity`, and has `fill` make it if there is none."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    cache = Path(os.environ.get("TFOPS_CACHE_DIR") or user_cache / "rules_tensorflow_ops")
    entry = cache / kind / hashlib.sha256(identity.encode()).hexdigest()[:32]
    marker = entry / ".complete"
    if marker.exists():
        return entry
    entry.parent.mkdir(parents=True, exist_ok=True)
    with entry.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not marker.exists():
            # The marker is written last, so whatever is here is from an interrupted run.
            shutil.rmtree(entry, ignore_errors=True)
            entry.mkdir()
            fill(entry)
            marker.write_text(identity)
    return entry


def pip(*arguments: str | Path) -> None:
    command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
    if subprocess.run(command, stdout=sys.stderr, check=False).returncode:
        raise OSError("pip failed; its message is above")


def unpack(wheel: Path, directory: Path) -> None:
    with zipfile.ZipFile(wheel) as archive:
        for member in archive.infolist():
            path = archive.extract(member, directory)
            if not member.is_dir():
                # Read-only, since every workspace on the machine links to these files.
                os.chmod(path, 0o555)


def download(requirement: str, hashes: list[str], options: list[str], directory: Path) -> None:
    scratch = directory / ".download"
    scratch.mkdir()
    listing = scratch / "requirements.txt"
    listing.write_text(" ".join([requirement, *(f"--hash=sha256:{value}" for value in hashes)]))
    pip(
        "download",
        "--no-deps",
        "--no-cache-dir",
        "--only-binary=:all:",
        "--require-hashes",
        f"--requirement={listing}",
        f"--dest={scratch}",
        *options,
    )
    (wheel,) = scratch.glob("*.whl")
    unpack(wheel, directory)
    shutil.rmtree(scratch)


def fetch(requirement: str, hashes: list[str], options: list[str]) -> Path:
    identity = " ".join([requirement, platform.machine(), *hashes])
    return cache_entry("wheels", identity, partial(download, requirement, hashes, options))


def take_file(wheel: Path, hashes: list[str]) -> Path:
    with wheel.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if hashes and found not in hashes:
        sys.exit(f"{wheel} has the SHA-256 {found}, not {' or '.join(hashes)}")
    return cache_entry("wheels", found, partial(unpack, wheel))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("wheel", help="name==version; other options go to pip")
    parser.add_argument("--file", action="store_true", help="the wheel is a file's path instead")
    parser.add_argument("--sha256", action="append", default=[], help="a hash to accept")
    flags, pip_options = parser.parse_known_args()
    try:
        if flags.file:
            print(take_file(Path(flags.wheel), flags.sha256))
        else:
            print(fetch(flags.wheel, flags.sha256, pip_options))
    except (OSError, zipfile.BadZipFile) as error:
        sys.exit(f"could not fetch {flags.wheel}: {error}")


if __name__ == "__main__":
    main()
