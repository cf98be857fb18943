from xml.etree import ElementTree

from benchmarks.chart import render_chart
from benchmarks.page import render_page
from benchmarks.record import SuiteRun, read_runs, write_runs
from benchmarks.result import Result

RESULTS = [
    Result("Exactly", "s", 0.25, "peer", 1.0, 4),
    Result("Nearly", "ns", 1000, "peer", 4999, 5),
    Result("a | <b>", "µs", 1, "peer", 1234567, 2),
    Result("No target", "s", 2, "peer", 1),
    Result("Abs", "ns", 10, "C", 50, table="Ops"),
    Result("Abs", "ns", 10, "Python", 200, table="Ops"),
]


def test_the_page_gives_each_verdict_and_one_row_for_each_op():
    runs = {"calls": SuiteRun("a machine", RESULTS)}
    lines = render_page("{score} met", {"calls": "## Calls\n\nMethod."}, runs).splitlines()
    assert lines[0] == "2 of 3 met"
    assert [line for line in lines if line.startswith("|") and "---" not in line] == [
        "| Work | Ours | Peer | Theirs | Ratio | Target |",
        "| Exactly | 0.25 s | peer | 1 s | 4x | 4x: met |",
        "| Nearly | 1,000 ns | peer | 5,000 ns | 4.99x | 5x: **missed** |",
        r"| a \| <b> | 1 µs | peer | 1,230,000 µs | 1,230,000x | 2x: met |",
        "| No target | 2 s | peer | 1 s | 0.5x | none |",
        "| Work | Ours | C | Ratio | Python | Ratio |",
        "| Abs | 10 ns | 50 ns | 5x | 200 ns | 20x |",
    ]


def test_the_chart_has_the_rows_with_targets_and_stays_in_its_frame():
    chart = ElementTree.fromstring(render_chart([RESULTS]))
    labels = [text.text for text in chart.findall("{*}text") if " vs " in text.text]
    assert labels == ["Exactly vs peer", "Nearly vs peer", "a | <b> vs peer"]
    ends = [float(box.get("x", 0)) + float(box.get("width")) for box in chart.findall("{*}rect")]
    assert max(ends) <= float(chart.get("width"))


def test_stored_runs_come_back(tmp_path):
    path = tmp_path / "benchmarks.json"
    assert read_runs(path) == {}
    runs = {"calls": SuiteRun('a "machine"', RESULTS), "graph": SuiteRun("another", RESULTS[:1])}
    write_runs(path, runs)
    assert read_runs(path) == runs
