"""Rewrites the table of TensorFlow releases from the package index that pip is configured with."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

TABLE = "rules/private/release/versions.bzl"
HEADER = '''"""The SHA-256 of each release's CPython 3.12 wheel. //rules/dev:update_versions writes this."""'''  # noqa: E501
OLDEST = (2, 16)
FINAL_VERSION = r"(?P<version>\d+\.\d+\.\d+)-cp312-cp312"
WHEEL_NAMES = {
    "linux_aarch64": rf"tensorflow-{FINAL_VERSION}-manylinux.*_aarch64\.whl",
    "linux_x86_64": rf"tensorflow_cpu-{FINAL_VERSION}-manylinux.*_x86_64\.whl",
    "macos_aarch64": rf"tensorflow-{FINAL_VERSION}-macosx.*_arm64\.whl",
}


def published_files() -> Iterator[tuple[str, str]]:
    """The name and SHA-256 of each file. No command of pip lists them without downloading them."""
    from pip._internal.commands import create_command
    from pip._internal.index.collector import parse_links

    command: Any = create_command("download")
    options, _ = command.parse_args([])
    with command.main_context():
        session = command.get_default_session(options)
        collector = command._build_package_finder(options, session)._link_collector
        for package in ("tensorflow", "tensorflow-cpu"):
            sources = collector.collect_sources(
                package, lambda page: parse_links(collector.fetch_response(page))
            )
            for source in sources.index_urls:
                for link in source.page_candidates():
                    if link.hash_name == "sha256":
                        yield link.filename, link.hash


def table_source(files: Iterable[tuple[str, str]]) -> str:
    hashes: dict[tuple[int, ...], dict[str, str]] = {}
    for name, sha256 in files:
        for platform, pattern in WHEEL_NAMES.items():
            if match := re.fullmatch(pattern, name):
                version = tuple(map(int, match["version"].split(".")))
                hashes.setdefault(version, {})[platform] = sha256
    table = {
        ".".join(map(str, version)): dict(sorted(hashes[version].items()))
        for version in sorted(hashes)
        if version >= OLDEST
    }
    if not table:
        raise SystemExit("the package index lists no TensorFlow wheel with a hash")
    with_trailing_commas = re.sub(r'(["}])\n', r"\1,\n", json.dumps(table, indent=4))
    return f"{HEADER}\n\nWHEEL_HASHES = {with_trailing_commas}\n"


if __name__ == "__main__":
    Path(os.environ["BUILD_WORKSPACE_DIRECTORY"], TABLE).write_text(table_source(published_files()))
