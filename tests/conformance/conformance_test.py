import array
import base64
import os
from pathlib import Path

import pytest

from tests.conformance.suite import PATHS, Suite, difference

REQUIRED_OPS = 700
# With oneDNN on, the eager runtime swaps these for other ops, at least in float32.
REWRITTEN = {
    "AvgPool", "AvgPool3D", "AvgPool3DGrad", "AvgPoolGrad", "BatchMatMul", "BatchMatMulV2",
    "Conv2D", "Conv2DBackpropFilter", "Conv2DBackpropInput", "Conv3D", "Conv3DBackpropFilterV2",
    "Conv3DBackpropInputV2", "DepthwiseConv2dNative", "DepthwiseConv2dNativeBackpropFilter",
    "DepthwiseConv2dNativeBackpropInput", "Einsum", "FusedBatchNorm", "FusedBatchNormGrad",
    "FusedBatchNormGradV2", "FusedBatchNormGradV3", "FusedBatchNormV2", "FusedBatchNormV3",
    "MatMul",
}  # fmt: skip


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    return Suite(tmp_path_factory.mktemp("plain"))


@pytest.fixture(scope="module")
def onednn(tmp_path_factory):
    return Suite(tmp_path_factory.mktemp("onednn"), uses_onednn=True)


def assert_none(faults):
    assert not faults, "\n".join([f"{len(faults)} faults:", *[f[:600] for f in faults[:40]]])


def successes(suite, path):
    return [call for call in suite.calls(path) if call[1]["code"] == call[2]["code"] == 0]


@pytest.mark.parametrize("path", PATHS)
def test_swift_agrees_with_python(suite, path):
    assert_none(suite.differences(path))


@pytest.mark.parametrize("path", PATHS)
def test_swift_agrees_with_python_under_onednn(onednn, path):
    # Python alone gives oneDNN further ops, because it runs each op as a graph.
    assert_none([text for text in onednn.differences(path) if text.split()[0] in REWRITTEN])


def test_each_op_takes_the_path_that_its_op_def_predicts(suite):
    calls = successes(suite, "default")
    assert_none(
        [f"{where} ran {got['path']}" for where, step, got in calls if got["path"] != step["path"]]
    )


def test_using_eager_turns_the_direct_path_off(suite):
    calls = successes(suite, "eager")
    direct = [where for where, step, got in calls if (got["path"] == "direct") != step["creates"]]
    assert_none(direct)


def test_ops_that_onednn_rewrites_run_eagerly(onednn):
    calls = [call for call in successes(onednn, "default") if call[1]["path"] == "direct"]
    eager = [step for _, step, got in calls if got["path"] == "eager"]
    assert {step["op"] for step in eager if "float32" in step["dtypes"]} == REWRITTEN


def test_channels_first_convolution_is_compared_under_onednn(onednn):
    steps = onednn.witnessed_steps()
    assert any(step["op"] == "Conv2D" and "data_format" in step["changed"] for step in steps)


def test_denormals_reach_kernels_that_flush_them(suite):
    (case,) = [case for case in suite.cases if case["name"] == "Cast SrcT=float32"]
    widened = array.array("d", base64.b64decode(case["steps"][-1]["outputs"][0]["pieces"][0]))
    assert widened.count(0) == 5  # Two zeros and three denormals.


def test_every_recipe_works_for_some_dtype(suite):
    working = {
        case["subject"]
        for case in suite.cases
        if case["complete"]
        and any(s["witnessed"] and s["op"] == case["subject"] for s in case["steps"])
    }
    assert {case["subject"] for case in suite.cases} == working


def test_the_documented_figures_are_true(suite):
    covered, steps = suite.covered_ops() & suite.runnable_ops(), suite.witnessed_steps()
    assert len(covered) >= REQUIRED_OPS

    def attrs(key):
        return len({(step["op"], name) for step in steps for name in step[key]})

    figures = {
        "Ops with a CPU kernel": len(suite.runnable_ops()),
        "Of those, covered": len(covered),
        "Calls that count, on each path": len(steps),
        "Dtypes in them": len({dtype for step in steps for dtype in step["dtypes"]}),
        "Optional attrs of the covered ops": attrs("optional"),
        "Of those, left out in both languages": attrs("defaulted"),
        "Of those, given another value": attrs("changed"),
    }
    table = "".join(f"| {label} | {count:,} |\n" for label, count in figures.items())
    assert table in Path(os.environ["DOCUMENT"]).read_text(), table


@pytest.mark.parametrize("field, value", [("dtype", 3), ("shape", [1]), ("pieces", ["AQAAAA=="])])
def test_a_changed_output_is_a_difference(field, value):
    zero = {"dtype": 1, "shape": [], "pieces": ["AAAAAA=="]}
    step = {"code": 0, "message": "", "outputs": [zero], "opaque": [False]}
    assert not difference(step, {"code": 0, "outputs": [zero]})
    assert difference(step, {"code": 0, "outputs": [zero | {field: value}]})
