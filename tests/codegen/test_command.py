"""The command: its registry, its outputs and their stability."""

import tensorflow as tf
from command import op, run
from tensorflow.core.framework import op_def_pb2, types_pb2
from tensorflow.core.protobuf import saved_model_pb2

from tfopgen.inputs.schema import new_message
from tfopgen.model import DType


def test_the_installed_tensorflow_gives_ops_docs_and_versions(generator):
    swift = generator.swift("--ops=Sum,SparseMatrixAdd", registry=None)
    assert f'generatedTensorFlowVersion = "{tf.__version__}"' in swift
    assert f'generatedTensorFlowGitVersion = "{tf.__git_version__}"' in swift
    assert "/// Sparse addition of two CSR matrices" in swift
    assert "///   - reductionIndices: The dimensions to reduce." in swift
    assert "///   - keepDims: If true, retain reduced dimensions" in swift


def test_the_output_depends_on_the_inputs_alone(generator):
    abs_, neg = op("Abs", 'summary: "A."'), op("Neg", 'summary: "N."')
    first = generator.files("one", a=abs_, b=neg)
    second = generator.files("two", a=neg, b=abs_)
    one = {"PYTHONHASHSEED": "1", "TZ": "Asia/Tokyo", "USER": "one"}
    two = {"PYTHONHASHSEED": "2", "TZ": "UTC", "USER": "two"}
    assert generator.swift(f"--api_def_path={first}", env=one) == generator.swift(
        f"--api_def_path={second}", env=two, registry=None
    )


def test_one_unwritable_output_leaves_the_others_untouched(generator):
    generator.swift("--ops=Abs")
    error = generator.error("--ops=Neg", f"--cc_output_dir={generator.output}/cc")
    assert str(generator.output) in error


def test_a_bad_registry_is_named(generator):
    folder = generator.files(
        "registries",
        syntax='op { name: "A" }\nop { name: }',
        empty="",
        twice='op { name: "A" } op { name: "A" }',
        name='op { name: "a b" }',
        kind='op { name: "A" attr { name: "n" type: "long" } }',
        reference='op { name: "A" input_arg { name: "x" type_attr: "T" } }',
    )
    for name, cause in {
        "syntax": "syntax.pbtxt:2:",
        "empty": "has no ops",
        "twice": "the op A is also in",
        "name": "op 'a b'",
        "kind": "unknown type 'long'",
        "reference": "needs an attr 'T'",
    }.items():
        assert cause in generator.error(registry=folder / f"{name}.pbtxt")
    assert "has no libtensorflow_framework" in generator.error(registry=folder)


def test_a_bad_command_line_is_explained(generator):
    assert "Did you mean: output_path" in generator.error("--output_pth=x")
    assert "unexpected argument 'x'" in generator.error("x")
    assert "--output_path" in run().stderr
    assert "--override_path (repeatable)" in run("--help").stdout


def test_the_schema_is_a_part_of_tensorflows():
    seen = set()

    def compare(ours, theirs):
        if ours.name in seen:
            return
        seen.add(ours.name)
        for field in ours.fields:
            if field.number < 1000:
                twin = theirs.fields_by_name[field.name]
                assert (field.number, field.type, field.is_repeated) == (
                    twin.number,
                    twin.type,
                    twin.is_repeated,
                )
                if field.message_type:
                    compare(field.message_type, twin.message_type)

    compare(new_message("OpList").DESCRIPTOR, op_def_pb2.OpList.DESCRIPTOR)
    compare(new_message("SavedModel").DESCRIPTOR, saved_model_pb2.SavedModel.DESCRIPTOR)
    assert {"TensorProto", "NodeDef"} <= seen
    base_types = {name: n for name, n in types_pb2.DataType.items() if not name.endswith("_REF")}
    assert {f"DT_{dtype.name}": dtype for dtype in DType} == base_types
