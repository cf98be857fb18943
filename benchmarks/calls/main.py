"""Compares calls from Swift with TensorFlow's eager C API, its Python API and PyTorch."""

import argparse
import os
import re
import statistics
import sys
from dataclasses import dataclass

from benchmarks.calls.worker import Run, Worker, compare, require_same_results
from benchmarks.result import Result, report

_C, _RAW_OPS = "eager C API", "tf.raw_ops"
_WITHIN_5_PERCENT = 1 / 1.05

_COMMON_OPS = """
    AddV2 Mul Sub RealDiv Exp Tanh Sigmoid Relu Softmax MatMul BiasAdd Conv2D MaxPool Sum Mean
    ArgMax Cast Less SelectV2 Reshape Transpose ExpandDims Shape Fill ConcatV2 Pack AddN Split
    Unpack StridedSlice GatherV2 OneHot TopKV2 Unique Pad StringJoin StringToHashBucketFast
    AsString StringSplitV2
"""
_HELD_OUT_OPS = """
    Maximum Sqrt Log Square FloorMod LogicalAnd Equal Softplus LeakyRelu LogSoftmax BatchMatMulV2
    DepthwiseConv2dNative AvgPool Max Cumsum Tile Slice Squeeze Range ReverseV2 SplitV GatherNd
    Where ClipByValue SparseSoftmaxCrossEntropyWithLogits ResizeBilinear StringLength StringLower
    StringToNumber Einsum
"""
_STATEFUL_AND_LARGE_OPS = """
    RandomUniform ReadVariableOp AssignAddVariableOp ResourceGather ResourceApplyGradientDescent
    MatMul/64 MatMul/256 MatMul/1024 Conv2D/1x28x28x16 Conv2D/8x56x56x64 AddV2/1000000
    Sum/1000x1000 Softmax/256x1000 Transpose/1000x1000
"""
_PROGRAMS = {
    "SavedModel/1": "SavedModel call, batch of 1",
    "SavedModel/256": "SavedModel call, batch of 256",
    "Dataset/1": "tf.data loop, batches of 1",
    "Dataset/64": "tf.data loop, batches of 64",
}
_COPIES = {
    "FromArray": ("Make a 100 MB tensor from an array", 0.8),
    "ToArray": ("Read a 100 MB tensor into an array", 0.8),
    "InitializeInPlace": ("Make a 100 MB tensor with no copy", 100),
    "ReadInPlace": ("Read a 100 MB tensor with no copy", 100),
}


@dataclass(frozen=True)
class Workers:
    swift: Worker
    c: Worker
    python: Worker
    torch: Worker | None


class Suite:
    """Each public method is a part that can be run alone."""

    def __init__(self, workers: Workers, cases: str) -> None:
        self._workers = workers
        self._cases = re.compile(cases)
        self.against_c: list[Result] = []

    def common(self) -> None:
        self._mean_of_ops("common ops", _COMMON_OPS, {_C: 5, _RAW_OPS: 15})

    def held_out(self) -> None:
        self._mean_of_ops("held-out ops", _HELD_OUT_OPS, {})

    def single(self) -> None:
        # A process keeps its luck with memory and cores for life, and that can be worth 5%.
        swift, c = (
            [Worker(*first.command) for _ in range(5)]
            for first in (self._workers.swift, self._workers.c)
        )
        self._ops("Stateful and large ops", _STATEFUL_AND_LARGE_OPS, swift, {_C: c}, 21, 10)
        for worker in swift + c:
            worker.close()

    def torch(self) -> None:
        if self._workers.torch:
            runs = [Run(self._workers.swift, "AddV2"), Run(self._workers.torch, "AddV2")]
            require_same_results(runs)
            ours, theirs = compare(runs, 51, 5)
            report(Result("Scalar add", "ns", ours, "torch.add", theirs, 2))

    def threads(self) -> None:
        for case, inputs in {"AddV2": "their own", "AddV2/shared": "the same"}.items():
            runs = [Run(self._workers.swift, case, threads) for threads in (2, 1)]
            two, one = compare(runs, 21, 50)
            work = f"Scalar add, two threads on {inputs} tensors"
            target = 1.7 if case == "AddV2" else None
            report(Result(work, "ns", two, "one thread", one, target))

    def copies(self) -> None:
        runs = [Run(self._workers.swift, case) for case in _COPIES]
        *times, copy = compare([*runs, Run(self._workers.c, "memcpy")], 15, 1)
        for (work, target), ours in zip(_COPIES.values(), times, strict=True):
            report(Result(work, "ms", ours / 1e6, "malloc and memcpy", copy / 1e6, target))

    def programs(self) -> None:
        for case, work in _PROGRAMS.items():
            runs = [Run(self._workers.swift, case), Run(self._workers.python, case)]
            require_same_results(runs)
            ours, theirs = compare(runs, 21, 30)
            report(Result(work, "µs", ours / 1e3, "Python", theirs / 1e3, 1))

    def _mean_of_ops(self, kind: str, names: str, targets: dict[str, float]) -> None:
        peers = {_C: [self._workers.c], _RAW_OPS: [self._workers.python]}
        results = self._ops(kind.capitalize(), names, [self._workers.swift], peers, 15, 4)
        for peer in peers:
            if rows := [result for result in results if result.peer == peer]:
                ours = statistics.geometric_mean(row.ours for row in rows)
                theirs = statistics.geometric_mean(row.theirs for row in rows)
                work = f"Geometric mean of {len(rows)} {kind}"
                report(Result(work, "ns", ours, peer, theirs, targets.get(peer)))

    def _ops(
        self,
        table: str,
        names: str,
        swift: list[Worker],
        peers: dict[str, list[Worker]],
        turns: int,
        milliseconds: float,
    ) -> list[Result]:
        """Each side has as many processes as the others, and counts with their median."""
        results, sides = [], [swift, *peers.values()]
        for name in filter(self._cases.search, names.split()):
            runs = [Run(worker, name) for group in zip(*sides, strict=True) for worker in group]
            require_same_results(runs, is_random=name == "RandomUniform")
            times = compare(runs, turns, milliseconds)
            ours, *others = (statistics.median(times[i :: len(sides)]) for i in range(len(sides)))
            for peer, theirs in zip(peers, others, strict=True):
                results.append(Result(name, "ns", ours, peer, theirs, table=table))
                report(results[-1])
        self.against_c += [result for result in results if result.peer == _C]
        return results


def main() -> None:
    parts = [name for name in vars(Suite) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="append", choices=parts, help="default: all")
    parser.add_argument("--ops", default="", help="a regular expression for the ops to time")
    parser.add_argument("--torch_python", help="an interpreter that has PyTorch")
    flags = parser.parse_args()

    model, module = os.environ["MODEL"], "benchmarks.calls.python.{}_worker".format
    workers = Workers(
        swift=Worker(os.environ["SWIFT_WORKER"], model),
        c=Worker(os.environ["C_WORKER"]),
        python=Worker(sys.executable, "-m", module("tensorflow"), model),
        torch=flags.torch_python and Worker(flags.torch_python, "-EBm", module("torch")),
    )
    started = list(filter(None, vars(workers).values()))
    for worker in started:
        worker.ask("check", "AddV2")  # Nothing is timed while another worker is still starting.
    suite = Suite(workers, flags.ops)
    for part in flags.part or parts:
        getattr(suite, part)()
    if suite.against_c:
        worst = min(suite.against_c, key=lambda result: result.ratio)
        work = f"The worst of {len(suite.against_c)} ops: {worst.work}"
        report(Result(work, "ns", worst.ours, _C, worst.theirs, _WITHIN_5_PERCENT))
    for worker in started:
        worker.close()


if __name__ == "__main__":
    main()
