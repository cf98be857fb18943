"""Choosing ops by name, pattern and model."""

import re

import pytest
import tensorflow as tf


def test_all_ops_are_generated_or_skipped(generator):
    report = generator.report()
    assert report["tensorflow_version"] == "2.22.1"
    assert (len(report["generated"]), len(report["skipped"])) == (1500, 126)
    assert all("ref-typed" in reason for reason in report["skipped"].values())


def test_names_and_patterns_add_up(generator):
    report = generator.report("--ops=MatMul, Conv?D", "--ops=Assign,_Arg")
    assert report["generated"] == ["Conv2D", "Conv3D", "MatMul"]
    assert list(report["skipped"]) == ["Assign"]


def test_a_name_that_matches_nothing_is_refused(generator):
    assert "Did you mean MatMul" in generator.error("--ops=Abs,Matmul")
    assert "no op matches 'Zzz*'" in generator.error("--ops=Matmul,Zzz*")


def test_a_selected_op_is_as_in_the_full_set(generator):
    full = generator.swift()
    selected = generator.swift("--ops=Conv2D,MaxPool,Shape,While,FFT")
    members = selected.partition("extension Raw {\n")[2].removesuffix("}\n").split("\n\n")
    protocols = re.findall(r"(?m)^public protocol \w+Scalar: .*$", selected)
    assert len(members) > 5 and protocols
    assert all(text in full for text in members + protocols)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    directory = tmp_path_factory.mktemp("models")
    module = tf.Module()
    inner = tf.function(lambda x: tf.cond(x > 0, lambda: tf.sinh(x), lambda: x))
    module.f = tf.function(lambda x: inner(x), input_signature=[tf.TensorSpec([])])
    tf.saved_model.save(module, str(directory / "binary"))
    graph = module.f.get_concrete_function().graph.as_graph_def()
    tf.io.write_graph(graph, str(directory), "graph.pb", as_text=False)
    tf.io.write_graph(graph, str(directory), "graph.pbtxt")
    (directory / "text").mkdir()
    (directory / "text/saved_model.pbtxt").write_text(f"meta_graphs {{ graph_def {{ {graph} }} }}")
    return directory


@pytest.mark.parametrize(
    "path", ["binary", "binary/saved_model.pb", "text", "graph.pb", "graph.pbtxt"]
)
def test_a_model_selects_its_ops_down_to_function_bodies(generator, models, path):
    generated = generator.report(f"--model_path={models / path}", "--ops=Abs")["generated"]
    assert {"Abs", "PartitionedCall", "StatelessIf", "Sinh"} <= set(generated)
    assert "Cosh" not in generated


def test_a_bad_model_is_named(generator, models):
    folder = generator.files(
        "bad", custom='node { op: "MyOp" }', syntax="\nnode { op: 3 }", empty=""
    )
    (folder / "cut.pb").write_bytes((models / "graph.pb").read_bytes()[:200])
    for name, cause in {
        "custom.pbtxt": "custom.pbtxt: this TensorFlow lacks ops that the model uses: MyOp",
        "syntax.pbtxt": "syntax.pbtxt:2:",
        "empty.pbtxt": "empty.pbtxt: holds neither",
        "cut.pb": "cut.pb: not a binary",
        "missing.pb": "missing.pb: No such file",
        "": "bad: this directory has no saved_model.pb",
    }.items():
        assert cause in generator.error(f"--model_path={folder / name}")
