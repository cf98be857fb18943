"""Fetching wheels and listing releases, with the real pip against an index on loopback."""

import ast
import hashlib
import http.server
import io
import os
import signal
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import pytest

FETCH = "rules/private/python/fetch_wheel.py"
WHEEL_NAME = "sample-1.0-py3-none-any.whl"
PAYLOAD = bytes(range(256)) * 1000


def make_wheel():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("sample/payload", PAYLOAD)
        metadata = "Metadata-Version: 2.1\nName: sample\nVersion: 1.0\n"
        archive.writestr("sample-1.0.dist-info/METADATA", metadata)
        archive.writestr("sample-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    return buffer.getvalue()


WHEEL = make_wheel()
SHA256 = hashlib.sha256(WHEEL).hexdigest()


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        index = self.server
        is_wheel = self.path.endswith(".whl")
        links = "".join(f'<a href="/{link}">file</a>' for link in index.links)
        body = WHEEL if is_wheel else links.encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/zip" if is_wheel else "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if is_wheel:
            index.downloads += 1
            index.download_started.set()
            index.may_send.wait()
        self.wfile.write(body[:1000] if is_wheel and index.cuts_off else body)


class Index(http.server.ThreadingHTTPServer):
    def __init__(self, directory):
        super().__init__(("127.0.0.1", 0), Handler)
        self.directory = directory
        self.links = [WHEEL_NAME]
        self.downloads = 0
        self.cuts_off = False
        self.download_started = threading.Event()
        self.may_send = threading.Event()
        self.may_send.set()

    def start(self, *arguments):
        return subprocess.Popen(
            [sys.executable, "-B", *arguments],
            env={
                "BUILD_WORKSPACE_DIRECTORY": str(self.directory),
                "HOME": str(self.directory),
                "PIP_CONFIG_FILE": os.devnull,
                "PIP_INDEX_URL": f"http://127.0.0.1:{self.server_port}/simple",
                "PIP_RESUME_RETRIES": "0",
            },
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def fetch(self, sha256=SHA256):
        return self.start(FETCH, "sample==1.0", f"--sha256={sha256}")


@pytest.fixture
def index(tmp_path):
    with Index(tmp_path) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.may_send.set()
        server.shutdown()


def assert_fetched(process):
    output, errors = process.communicate()
    assert process.returncode == 0, errors
    assert Path(output.strip(), "sample/payload").read_bytes() == PAYLOAD


def refusal(process):
    output, errors = process.communicate()
    assert (process.returncode, output) == (1, "")
    assert "Traceback" not in errors
    return errors


def test_a_wrong_hash_is_refused_even_when_the_wheel_is_cached(index):
    assert_fetched(index.fetch())
    errors = refusal(index.fetch("0" * 64))
    assert "0" * 64 in errors
    assert SHA256 in errors


def test_recovers_from_a_cut_off_download(index):
    index.cuts_off = True
    assert "could not fetch sample==1.0" in refusal(index.fetch())
    index.cuts_off = False
    assert_fetched(index.fetch())


def test_recovers_from_a_kill(index):
    index.may_send.clear()
    process = index.fetch()
    assert index.download_started.wait(60)
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    index.may_send.set()
    assert_fetched(index.fetch())


def test_concurrent_and_later_fetches_share_one_download(index):
    for process in [index.fetch(), index.fetch()]:
        assert_fetched(process)
    assert_fetched(index.fetch())
    assert index.downloads == 1


def test_a_wheel_file_is_checked(index):
    wheel = index.directory / WHEEL_NAME
    wheel.write_bytes(WHEEL)
    assert_fetched(index.start(FETCH, "--file", wheel))
    assert f"has the SHA-256 {SHA256}" in refusal(index.start(FETCH, "--file", wheel, "--sha256=1"))
    wheel.write_bytes(WHEEL[:1000])
    assert "not a zip file" in refusal(index.start(FETCH, "--file", wheel))


def test_the_table_holds_final_releases_in_numeric_order(index):
    names = [
        "tensorflow_cpu-2.100.0-cp312-cp312-manylinux_2_27_x86_64.whl",
        "tensorflow-2.16.1-cp312-cp312-macosx_12_0_arm64.whl",
        "tensorflow-2.16.1-cp312-cp312-manylinux_2_17_aarch64.manylinux2014_aarch64.whl",
        "tensorflow-2.16.1-cp312-cp312-manylinux_2_27_x86_64.whl",
        "tensorflow_cpu-2.16.1-cp311-cp311-manylinux_2_27_x86_64.whl",
        "tensorflow_cpu-2.17.0rc1-cp312-cp312-manylinux_2_27_x86_64.whl",
        "tensorflow_cpu-2.9.0-cp312-cp312-manylinux_2_27_x86_64.whl",
    ]
    index.links = [f"{name}#sha256={number}" for number, name in enumerate(names)]
    table = index.directory / "rules/private/release/versions.bzl"
    table.parent.mkdir(parents=True)
    assert index.start("rules/dev/update_versions.py").communicate() == ("", "")
    assert list(ast.literal_eval(table.read_text().partition(" = ")[2]).items()) == [
        ("2.16.1", {"linux_aarch64": "2", "macos_aarch64": "1"}),
        ("2.100.0", {"linux_x86_64": "0"}),
    ]
