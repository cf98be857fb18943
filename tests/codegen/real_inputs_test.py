"""TensorFlow's own api_def directories, and the generator whose names `Raw` keeps."""

import os
import re
import subprocess
import sys
from pathlib import Path

from command import REGISTRY, op
from swiftc import swiftc
from tensorflow.python.framework import c_api_util

from tfopgen.inputs.api_def import read_api_defs
from tfopgen.inputs.catalog import build_catalog
from tfopgen.inputs.registry import Registry

SHARED = Path(os.environ["TFOPS_SHARED_DIR"])
BASE_API = SHARED / "data/api_def/base_api"
JAVA_API = SHARED / "data/api_def/java_api_crlf"


def test_docs_are_what_tensorflow_reads():
    theirs = c_api_util.ApiDefMap()
    # `put_api_def` counts characters for bytes, and so drops the end of a text that is not ASCII.
    for path in sorted(BASE_API.glob("*.pbtxt")):
        theirs.put_api_def(path.read_text() + "\n" * 1000)
    registry = Registry()
    registry.add_file(REGISTRY)
    documented = [
        o for o in build_catalog(registry, read_api_defs([str(BASE_API)])).ops if o.summary
    ]
    assert len(documented) > 1300
    for ours in documented:
        expected = theirs.get_api_def(ours.name)
        parts = [*expected.in_arg, *expected.out_arg, *expected.attr]
        if any(part.rename_to != part.name for part in parts):
            continue  # TensorFlow has put Python's names into this text.
        assert ours.summary == expected.summary
        if expected.endpoint[0].name == ours.name:
            assert ours.description == expected.description
        assert [p.doc for p in ours.inputs + ours.outputs + ours.attrs] == [
            p.description for p in parts
        ]


def test_everything_compiles_without_a_warning(generator):
    # The overlay gives two ops one name, which a later layer has to settle.
    layers = [f"--api_def_path={BASE_API}", f"--override_path={JAVA_API}"]
    assert "'linalg.Inv' collides with the name of the op Inv" in generator.error(*layers)
    layers.append(f"--override_path={generator.files('fix', inv=op('Inv', 'visibility: SKIP'))}")
    report = generator.report(*layers)
    assert len(report["unknown_ops"]) == 13 and "SKIP" in report["skipped"]["Concat"]
    assert "extension Raw.linalg {" in generator.output.read_text()
    assert swiftc("-typecheck", "-warnings-as-errors", generator.output) == ""

    # Without the attribute every function also becomes machine code, as it would in a caller.
    swift = generator.swift(layers[0]).replace("@_alwaysEmitIntoClient", "")
    generator.output.write_text(swift)
    assert (
        swiftc("-c", "-warnings-as-errors", generator.output, "-o", f"{generator.output}.o") == ""
    )


def interfaces(swift):
    """Each function's labels, and those of its result, by name."""
    found = {}
    pattern = r"(?s)static func `?(\w+)`?(?:<.*?>)?\((.*?)\n? *\)(?: throws)?( -> [^\n]*)? \{\n"
    for name, parameters, result in re.findall(pattern, swift):
        labels = tuple(re.findall(r"(?m)^ +`?(\w+)", parameters))
        found.setdefault(name, set()).add((labels, tuple(re.findall(r"(\w+)`?: ", result))))
    return found


def test_names_and_labels_are_the_references(generator):
    path = generator.directory / "Reference.swift"
    runner = SHARED / "reference/run_generate_wrappers.py"
    subprocess.run([sys.executable, runner, f"--output_path={path}"], check=True)
    reference, swift = path.read_text(), generator.swift()
    theirs, ours = interfaces(reference), interfaces(swift)
    common = theirs.keys() & ours.keys()
    assert len(common) > 1450
    assert {name for name in common if not theirs[name] <= ours[name]} == set()

    cases = r'case \.`?(\w+)`?: (?:return )?"(.*)"'
    our_cases = set(re.findall(cases, swift))
    spellings = {spelling for _, spelling in our_cases}
    assert {case for case in re.findall(cases, reference) if case[1] in spellings} <= our_cases
