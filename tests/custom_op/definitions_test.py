"""Faults in an op's definition, or in its kernel's source, fail the build."""

import subprocess
import sys
from pathlib import Path

import pytest

from tfopgen.errors import InputError
from tfopgen.inputs.op_definitions import read_definitions

TYPE_ATTR = 'attr { name: "T" type: "type" }'


def generate(tmp_path, text, *flags):
    (tmp_path / "op.pbtxt").write_bytes(text.encode())
    command = [sys.executable, "-m", "tfopgen.commands.kernel_shim", *flags]
    command += [f"--op_def_path={tmp_path}/op.pbtxt", f"--output_prefix={tmp_path}/out/lib"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('input_arg { name "x" }', "expected a field"),
        ('input { name: "x" }', 'no field named "input"'),
        ('input_arg { name: "x" type: DT_REAL }', "DT_REAL"),
        ('input_arg { name: "X" type: DT_FLOAT }', "in snake_case, unlike 'X'"),
        ('input_arg { name: "x" }', "'x' needs one of type"),
        ('input_arg { name: "x" type_attr: "U" }', "needs an attr 'U'"),
        ('input_arg { name: "x" type: DT_FLOAT number_attr: "T" }', "of type 'int'"),
        ('input_arg { name: "x" type: DT_RESOURCE }', "DT_RESOURCE, which a kernel cannot take"),
        ('input_arg { name: "x" type: DT_FLOAT is_ref: true }', "is a reference"),
        ('output_arg { name: "y" type: DT_FLOAT }', "'y' is also at .*op.pbtxt:3"),
        ('name: "Second"', "an op has one name"),
        ('attr { name: "float" type: "int" }', "that is not a dtype's"),
        ('attr { name: "a" type: "integer" }', "unknown type 'integer'"),
        ('attr { name: "a" type: "func" }', "a kernel cannot take"),
        ('attr { name: "a" type: "int" default_value { f: 1 } }', "takes `i: ...`"),
        ('attr { name: "a" type: "int" minimum: 2 }', "needs `has_minimum: true`"),
        ('attr { name: "a" type: "int" has_minimum: true default_value { i: -1 } }', "minimum"),
        ('attr { name: "a" type: "float" has_minimum: true }', "only an int"),
        ('attr { name: "a" type: "int" allowed_values { list { i: 1 } } }', "only strings and"),
        ('attr { name: "a" type: "string" allowed_values { s: "x" } }', "allowed_values takes"),
        ('attr { name: "a" type: "shape" default_value { shape { dim { size: -2 } } } }', "valid"),
    ],
)
def test_a_fault_names_its_line(tmp_path, line, message):
    path = tmp_path / "op.pbtxt"
    path.write_text(f'name: "Op"\n{TYPE_ATTR}\noutput_arg {{ name: "y" type_attr: "T" }}\n{line}\n')
    with pytest.raises(InputError, match=f"^{path}:4: .*{message}"):
        read_definitions([str(path)])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# Nothing.\n", "op.pbtxt: this file defines no op"),
        ('\nname: "my_op"', "op.pbtxt:2: an op's name is in CamelCase"),
        ('op { name: "A" }\nop { name: "A" }', "op.pbtxt:2: the op A is also at"),
        (
            'name: "A"'
            + "".join(f'attr {{ name: "T{i}" type: "type" }}' for i in range(3))
            + "".join(f'input_arg {{ name: "x{i}" type_attr: "T{i}" }}' for i in range(3)),
            "op.pbtxt:1: the type attrs of A allow 4096 combinations",
        ),
    ],
)
def test_the_command_reports_a_fault_and_writes_nothing(tmp_path, text, message):
    result = generate(tmp_path, text)
    assert result.returncode == 1
    assert result.stderr.startswith(f"tfopgen: error: {tmp_path}/{message}")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("kind", ["shape", "list(bool)", "list(type)", "list(shape)"])
def test_an_attr_that_the_converter_drops_fails_tflite_alone(tmp_path, kind):
    text = f'name: "Op"\nattr {{ name: "lost" type: "{kind}" }}'
    assert generate(tmp_path, text).returncode == 0
    error = generate(tmp_path, text, "--tflite").stderr
    assert f"op.pbtxt:2: Op cannot run in TFLite, whose converter drops {kind} attrs" in error


def test_api_defs_reach_the_shim_and_swift():
    for name in ["portable_shim.h", "bindings/RawOpsGenerated.swift"]:
        assert "// Stacks copies of a tensor" in Path("tests/custom_op", name).read_text()


AWKWARD_OP = r"""name: "Ns>Status" summary: "*/ \\"
input_arg { name: "class" type: DT_FLOAT }
output_arg { name: "words" type: DT_STRING }
output_arg { name: "any" type_attr: "value" }
attr { name: "value" type: "type" allowed_values { list { type: DT_INT32 } } }
attr { name: "status" type: "string" allowed_values { list { s: ["", "3d"] } } }
attr { name: "init" type: "string" allowed_values { list { s: "zeros" } } }
"""
KERNEL = """#include "lib_shim.h"
struct Kernel : tfops::custom::Ns_Status {
  static Status InferShapes(const Attrs&, const InputShapes&, const OutputShapes&) { return {}; }
  template <typename T>
  Status Invoke(const Attrs& attrs, const Inputs<T>& in, const Outputs<T>& out) const {
    const float* data = in.class_.data();
    out.words.Allocate({})[0] = attrs.init == Init::kZeros ? "a" : "b";
    out.any.Allocate({})[0] = *data;
    return {};
  }
};
TFOPS_KERNEL(Kernel);
"""


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("", "", ""),
        ("attrs.init", "attrs.inti", "inti"),
        ("const float*", "const int*", "const float*"),
        ("= *data", '= "text"', "const char*"),
        ("TFOPS_KERNEL(Kernel);", "", "KernelOf<tfops::custom::Ns_Status>"),
    ],
)
def test_a_kernel_builds_only_if_it_fits_its_op(tmp_path, right, wrong, message):
    assert generate(tmp_path, AWKWARD_OP.replace("\n", "\r\n")).stderr == ""
    kernel = tmp_path / "out/kernel.cc"
    kernel.write_text(KERNEL.replace(right, wrong))
    sources = [kernel, *kernel.parent.glob("*_tensorflow.cc")]
    command = ["g++", "-std=c++17", "-I.", "-shared", "-fPIC", *sources, "-o", tmp_path / "lib.so"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode != 0) == bool(message), result.stderr
    assert message in result.stderr
