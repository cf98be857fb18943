"""Libraries that do not fit the process say why."""

import os
import shutil
import subprocess
import sys

import pytest
import tensorflow as tf

from tests.custom_op.runtimes import DELEGATE, DIRECTORY, ops

OTHER_VERSION = f"{DIRECTORY}/libfor_2_18.so"


def test_a_library_for_another_version():
    with pytest.raises(
        tf.errors.OpError, match=r"built for TensorFlow 2\.18\.1, but TensorFlow 2\.22\.1 is"
    ):
        tf.load_op_library(OTHER_VERSION)
    assert ops.misbehave([1.0], how="well") == 1


def test_a_library_asks_for_nothing_that_an_older_tensorflow_lacks():
    listing = subprocess.check_output(["objdump", "-p", f"{DIRECTORY}/libportable.so"], text=True)
    needs, versions = listing.split("Version References:")
    assert "libtensorflow_framework.so.2" in needs
    assert "tensorflow" not in versions


def test_a_second_op_with_the_same_name(tmp_path):
    copy = shutil.copy(f"{DIRECTORY}/libportable.so", tmp_path)
    with pytest.raises(
        tf.errors.FailedPreconditionError, match=r"An op named \w+ is already registered"
    ):
        tf.load_op_library(copy)
    assert ops.misbehave([1.0, 2.0], how="well") == 2


def test_the_delegate_needs_no_tensorflow():
    program = f"import ctypes; ctypes.CDLL({DELEGATE!r}); print(open('/proc/self/maps').read())"
    mapped = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "libportable_tflite.so" in mapped
    assert "libtensorflow" not in mapped


def list_ops(tmp_path, *libraries):
    command = [
        sys.executable,
        "-m",
        "tfopgen.commands.list_ops",
        f"--registry_path={tmp_path}/ops.pb",
    ]
    command += [f"--package_dir={os.path.dirname(tf.__file__)}"]
    command += [f"--op_library={library}" for library in libraries]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def compiled(tmp_path, source):
    library = tmp_path / "libprebuilt.so"
    subprocess.run(
        ["gcc", "-shared", "-fPIC", "-xc", "-", "-o", library], input=source, text=True, check=True
    )
    return library


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            "void Gone(void); void Use(void) { Gone(); }",
            "it needs the symbol Gone. It may have been built for another version",
        ),
        ("__attribute__((constructor)) void Start(void) { __builtin_trap(); }", "it crashed"),
        ("int unused;", "no op is registered here"),
    ],
)
def test_listing_a_faulty_prebuilt_library(tmp_path, source, message):
    result = list_ops(tmp_path, compiled(tmp_path, source))
    assert result.returncode == 1
    assert f"error: {tmp_path}/libprebuilt.so: " in result.stderr
    assert message in result.stderr
    assert not (tmp_path / "ops.pb").exists()


def test_listing_libraries_that_do_not_fit(tmp_path):
    assert (
        "This library was built for TensorFlow 2.18.1" in list_ops(tmp_path, OTHER_VERSION).stderr
    )
    library = f"{DIRECTORY}/libtensorflow_only.so"
    result = list_ops(tmp_path, library, shutil.copy(library, tmp_path))
    assert f"{tmp_path}/libtensorflow_only.so: TensorFlow 2.22.1 cannot load" in result.stderr
    assert "is already registered" in result.stderr


def test_the_command_generates_a_prebuilt_librarys_ops(tmp_path):
    output = tmp_path / "Ops.swift"
    command = [sys.executable, "-m", "tfopgen.commands.generate", f"--output_path={output}"]
    command += [f"--op_library={DIRECTORY}/libtensorflow_only.so", "--ops=ReverseEach,Abs"]
    subprocess.run(command, check=True)
    assert "func reverseEach" in output.read_text()
    assert "func abs" in output.read_text()
