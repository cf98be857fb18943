"""api_def files as people write and save them."""

import pytest
from command import op

ERF = op(
    "Erf",
    """summary: "Computes ∫ e^(-t²)."  # A comment with a <<END in it.
  description: <<END
First line: <<NOT a block.

  "Quoted", with a \\n left alone.
END
  in_arg {
    name: "x"
    description: <<END
END
  }""",
)


def docs(generator, folder, ops="Erf", **options):
    return generator.swift(f"--ops={ops}", f"--api_def_path={folder}", **options)


def test_text_and_blocks_become_docs(generator):
    assert (
        "  /// Computes ∫ e^(-t²).\n  ///\n  /// First line: <<NOT a block.\n  ///\n"
        '  ///   "Quoted", with a \\n left alone.\n  @_'
    ) in docs(generator, generator.files("docs", erf=ERF))


@pytest.mark.parametrize(
    "saved",
    [
        ERF.replace("\n", "\r\n"),
        ERF.replace("\n", "\r"),
        "\ufeff" + ERF,
        ERF.rstrip(),
        ERF.replace("<<END\n", "<<END \n").replace("  summary", "\tsummary"),
    ],
    ids=["crlf", "cr", "bom", "no final newline", "stray spaces"],
)
def test_how_a_file_was_saved_makes_no_difference(generator, saved):
    clean = docs(generator, generator.files("clean", erf=ERF))
    c_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert docs(generator, generator.files("with spaces", erf=saved), env=c_locale) == clean


def test_all_of_the_text_format_is_read(generator):
    usual = op("Erf", r'summary: "a\"é\tb" in_arg { name: "x" description: "X" }')
    unusual = r"""op: [< graph_op_name: 'E' "rf"; summary: 'a"' # Joined.
        "\303\xa9" "\u0009b", visibility: 3 in_arg: [{name: "x", description: "X"}] attr [] >]"""
    assert docs(generator, generator.files("a", erf=unusual)) == docs(
        generator, generator.files("b", erf=usual)
    )


def test_other_files_are_passed_over_and_one_may_hold_many_ops(generator):
    both = op("Abs", 'summary: "One."') + op("Neg", 'summary: "Two."')
    folder = generator.files("docs", both=both, empty="", comments="# Nothing.")
    for name in ("BUILD", "README.md", "._both.pbtxt"):
        (folder / name).write_bytes(b"\0not api_def")
    swift = docs(generator, folder, ops="Abs,Neg")
    assert "/// One." in swift and "/// Two." in swift


def test_later_layers_win_field_by_field(generator):
    first = op("Erf", 'summary: "Old." description: "Body." in_arg { name: "x" description: "X." }')
    second = op("Erf", 'summary: "New." description_prefix: "Head." description_suffix: "Tail."')
    layers = [generator.files("z", erf=first), generator.files("a", erf=second)]
    swift = generator.swift("--ops=Erf", *[f"--api_def_path={layer}" for layer in layers])
    assert "/// New.\n  ///\n  /// Head.\n  /// Body.\n  /// Tail.\n" in swift
    assert "///   - x: X." in swift


def test_docs_never_change_the_interface(generator):
    changes = 'visibility: SKIP endpoint { name: "Other" } in_arg { name: "x" rename_to: "z" }'
    assert docs(generator, generator.files("docs", erf=op("Erf", changes))) == generator.swift(
        "--ops=Erf"
    )


def test_docs_use_the_signatures_names(generator):
    text = op("MatMul", 'summary: "If `transpose_a`." attr { name: "grad_a" description: "G." }')
    swift = docs(generator, generator.files("docs", matmul=text), ops="MatMul")
    assert "/// If `transposeA`." in swift and "///   - gradA: G." in swift


def test_deprecations_give_their_reason(generator):
    folder = generator.files("docs", erf=op("Erf", r'deprecation_message: "Use \"erfc\"."'))
    swift = docs(generator, folder, ops="Erf,TopK")
    assert r'@available(*, deprecated, message: "Use \"erfc\".")' in swift
    assert '@available(*, deprecated, message: "Use TopKV2 instead")' in swift


def test_what_this_version_lacks_is_reported(generator):
    folder = generator.files("docs", a=op("Gone"), b=op("Erf", 'attr { name: "later" }'))
    report = generator.report("--ops=Erf", f"--api_def_path={folder}")
    assert (report["unknown_ops"], report["unknown_arguments"]) == (["Gone"], ["Erf.later"])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (ERF + op("Abs", "summary 'a'"), 17, "expected a field"),
        (ERF + op("Abs", 'summary: "open'), 17, "expected a field"),
        (op("Abs", "description: <<END\ntext"), 3, "no line starts with 'END'"),
        ("\n\nop {\n  in_arg {}\n", 3, "no closing '}'"),
        (op("Abs") + "}", 5, "expected a field"),
        (op("Abs", 'sumary: "a"'), 3, "Did you mean summary?"),
        (op("Abs", "summary: 3"), 3, "takes a quoted string"),
        (op("Abs", "visibility: SECRET"), 3, "takes VISIBLE, SKIP or HIDDEN"),
        (op("Abs", 'in_arg: "x"'), 3, "takes fields in braces"),
        (op("Abs", 'summary: "a"\nsummary: "b"'), 4, "given twice"),
        (op("Abs", r'summary: "\q"'), 3, "invalid backslash escape"),
        (op("Abs", "arg_order: [[]]"), 3, "expected a value"),
        ("op {}", 1, "no graph_op_name"),
        ("op {" * 100, 1, "limit of 64"),
    ],
)
def test_a_fault_is_named_with_its_line(generator, text, line, cause):
    generator.swift("--ops=Abs")
    error = generator.error(f"--api_def_path={generator.files('docs', bad=text)}")
    assert f"docs/bad.pbtxt:{line}: " in error and cause in error


def test_an_oversized_file_is_refused(generator):
    folder = generator.files("docs", large="#" * (16 * 2**20 + 1))
    assert "limit of 16 MiB" in generator.error(f"--api_def_path={folder}")


def test_a_directory_must_have_api_defs(generator):
    assert "no such api_def directory" in generator.error("--api_def_path=missing")
    assert "no api_def files" in generator.error(f"--api_def_path={generator.files('empty')}")
