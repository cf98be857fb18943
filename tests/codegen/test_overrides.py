"""Overrides that are refused. //tests/swift/awkward calls the ops that valid ones give."""

import pytest
from command import op


def override(generator, text):
    return f"--override_path={generator.files('overrides', file=text)}"


def default(attr, value):
    return f'attr {{ name: "{attr}" default_value {{ {value} }} }}'


@pytest.mark.parametrize(
    ("name", "fields", "field", "cause"),
    [
        ("MatMul", 'in_arg { name: "c" }', "in_arg", "no such name 'c'"),
        ("MatMul", 'attr { name: "transposea" }', "attr", "Did you mean transpose_a"),
        ("MatMul", default("transpose_a", "i: 1"), "default_value", "is a bool"),
        ("MatMul", default("transpose_a", 'b: "yes"'), "default_value", "b: "),
        ("MatMul", default("T", "type: DT_STRING"), "default_value", "allows only"),
        ("Conv2D", default("strides", "list { f: 1 }"), "default_value", "is a list(int)"),
        ("Conv2D", default("padding", 's: "FULL"'), "default_value", "'SAME', 'VALID'"),
        ("Split", default("num_split", "i: 0"), "default_value", "minimum value of 1"),
        ("MatMul", 'in_arg { name: "a" rename_to: "b" }', "rename_to", "collides"),
        ("MatMul", 'in_arg { name: "a" rename_to: "transposeB" }', "rename_to", "collides"),
        ("TopKV2", 'out_arg { name: "values" rename_to: "indices" }', "rename_to", "collides"),
        ("MatMul", 'in_arg { name: "a" rename_to: "x: Int) {" }', "rename_to", "identifier"),
        ("MatMul", 'arg_order: "b"', "arg_order", "no order of [a, b]"),
        ("Abs", 'endpoint { name: "Neg" }', "endpoint", "the op Neg"),
        ("Abs", 'endpoint { name: "neg.Abs" }', "endpoint", "the op Neg"),
        ("Abs", 'endpoint { name: "a..b" }', "endpoint", "not a name"),
    ],
)
def test_a_fault_names_the_file_op_and_field(generator, name, fields, field, cause):
    error = generator.error(override(generator, op(name, fields)), f"--ops={name}")
    assert "overrides/file.pbtxt:" in error and f": {name}: {field}: " in error and cause in error


def test_an_op_in_the_wrong_case_is_a_typo(generator):
    assert "Did you mean MatMul?" in generator.error(override(generator, op("Matmul")))


def test_a_collision_matters_only_to_the_ops_in_it(generator):
    same = 'endpoint { name: "math.Same" }'
    flag = override(generator, op("Abs", same) + op("Neg", same))
    assert "the op Abs" in generator.error(flag, "--ops=Abs")
    assert generator.report(flag, "--ops=Exp")["generated"] == ["Exp"]


def test_a_skipped_op_is_reported_and_frees_its_name(generator):
    flag = override(
        generator, op("Neg", "visibility: SKIP") + op("Abs", 'endpoint { name: "Neg" }')
    )
    report = generator.report(flag, "--ops=Abs,Neg")
    assert report["generated"] == ["Abs"] and "SKIP" in report["skipped"]["Neg"]


def test_an_endpoint_can_be_deprecated_alone(generator):
    endpoints = 'endpoint { name: "New" } endpoint { name: "Old" deprecated: true }'
    swift = generator.swift(override(generator, op("Abs", endpoints)), "--ops=Abs")
    assert swift.index("func new<") < swift.index("@available") < swift.index("func old<")
