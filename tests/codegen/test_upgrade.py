"""The comparison of two releases."""

import json

import pytest
from command import run

SWIFT, CC, BOTH = ["Swift"], ["C++"], ["Swift", "C++"]


def arg(name, kind="type: DT_FLOAT", side="input"):
    return f'{side}_arg {{ name: "{name}" {kind} }}'


def attr(name, kind="int", more=""):
    return f'attr {{ name: "{name}" type: "{kind}" {more} }}'


def default(value):
    return f"default_value {{ {value} }}"


def allowed(values):
    return f"allowed_values {{ list {{ {values} }} }}"


def typed(name, types="", side="input", more=""):
    return arg(name, 'type_attr: "T"', side) + attr("T", "type", allowed(types) + more)


def diff(generator, old, new, *flags):
    folder = generator.files("releases", old=old, new=new)
    result = run(
        f"--registry_path={folder}/old.pbtxt",
        f"--to={folder}/new.pbtxt",
        f"--json_path={folder}/diff.json",
        *flags,
        module="tfopgen.commands.diff",
    )
    return result, folder / "diff.json"


@pytest.mark.parametrize(
    ("old", "new", "cause", "breaks"),
    [
        ("", 'deprecation { explanation: "Use B" }', "Use B", []),
        ("", attr("n", more=default("i: 1")), "new, with the default `1`", []),
        ("", attr("n"), "new and has no default", BOTH),
        (attr("n"), "", "`n` is gone", BOTH),
        (attr("n"), attr("n", "list(int)"), "now `list(int)`", BOTH),
        (attr("n", more=default("i: 1")), attr("n", more=default("i: 2")), "`2`, not `1`", BOTH),
        (attr("n"), attr("n", more=default("i: 2")), "`2`, not none", []),
        (attr("n"), attr("n", more="has_minimum: true minimum: 2"), "minimum `2`", BOTH),
        (attr("m") + attr("n"), attr("n") + attr("m"), "order (`n`, `m`)", SWIFT),
        (
            attr("s", "string", allowed('s: ["a", "b"]')),
            attr("s", "string", allowed('s: "a"')),
            "no longer allows `'b'`",
            BOTH,
        ),
        (
            typed("x", "type: [DT_FLOAT, DT_HALF]"),
            typed("x", "type: DT_FLOAT"),
            "no longer allows `half`",
            SWIFT,
        ),
        (
            typed("x", "type: DT_FLOAT"),
            typed("x", "type: [DT_FLOAT, DT_HALF]"),
            "also allows `half`",
            [],
        ),
        (
            arg("x"),
            typed("x", "type: [DT_FLOAT, DT_HALF]", more=default("type: DT_FLOAT")),
            "also allows `half`",
            [],
        ),
        (
            arg("x") + arg("z", side="output"),
            typed("x", more=default("type: DT_FLOAT")) + arg("z", 'type_attr: "T"', "output"),
            "`z` now allows anything",
            [],
        ),
        (arg("x"), arg("y"), "are now (`y`)", CC),
        (arg("left"), arg("right"), "are now (`right`)", BOTH),
        (arg("x"), arg("x") + arg("bias"), "are now (`x`, `bias`)", SWIFT),
        (arg("x"), arg("x", "type: DT_FLOAT is_ref: true"), "Swift loses the op", SWIFT),
        (
            typed("x") + arg("y", 'type_attr: "U"') + attr("U", "type"),
            typed("x") + arg("y", 'type_attr: "T"') + attr("U", "type"),
            "must now have the dtype",
            SWIFT,
        ),
        (
            typed("z", side="output", more=default("type: DT_INT32")),
            typed("z", side="output", more=default("type: DT_INT64")),
            "was `int32` and is now `int64`",
            BOTH,
        ),
    ],
)
def test_a_change_is_found_and_judged(generator, old, new, cause, breaks):
    _, path = diff(generator, f'op {{ name: "A" {old} }}', f'op {{ name: "A" {new} }}')
    report = json.loads(path.read_text())
    assert any(cause in change["detail"] for change in report["changes"])
    assert {language for change in report["changes"] for language in change["breaks"]} == set(
        breaks
    )
    assert report["breaking"] == bool(breaks)


OLD = 'op { name: "Kept" } op { name: "Gone" } op { name: "_Internal" }'
NEW = 'op { name: "Kept" deprecation { explanation: "<b>|\\nx" } }'
NEW += ' op { name: "Keptv2" } op { name: "New" }'


def test_markdown_lists_each_kind(generator):
    markdown = diff(generator, OLD, NEW, "--tensorflow_version=1", "--to_version=2")[0].stdout
    assert markdown.startswith("# TensorFlow 1 to 2\n")
    assert "| `Gone` | The op is gone. | **Swift, C++** |" in markdown
    assert "| `_Internal` | The op is gone. | **C++** |" in markdown
    assert r"| `Kept` | \<b\>\| x |  |" in markdown
    assert "## Added\n\n`Keptv2`, `New`" in markdown


def test_the_check_concerns_the_selected_ops(generator):
    unaffected = diff(generator, OLD, NEW, "--check", "--ops=Kept*")[0]
    assert unaffected.returncode == 0 and unaffected.stdout.endswith("## Added\n\n`Keptv2`\n")
    broken = diff(generator, OLD, NEW, "--check", "--ops=Gone")[0]
    assert (broken.returncode, broken.stderr) == (1, "tfopgen: error: the upgrade breaks Gone.\n")
