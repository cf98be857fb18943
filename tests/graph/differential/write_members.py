"""Writes code that names every member of every op's view, for the two dumping programs.

Usage: write_members.py REGISTRY CC_OUTPUT SWIFT_OUTPUT
"""

import sys
from pathlib import Path

from tfopgen.cc.syntax import identifier
from tfopgen.inputs.catalog import build_catalog
from tfopgen.inputs.registry import Registry
from tfopgen.model import Op
from tfopgen.naming import claim
from tfopgen.swift.syntax import value_name


def _cc_rows(op: Op) -> str:
    groups = {"inputs": op.inputs, "attrs": op.attrs, "outputs": op.outputs}
    return "".join(
        f'MEMBER({identifier(op.name)}, {group}, {identifier(member.name)}, "{member.name}")\n'
        for group, members in groups.items()
        for member in members
    )


def _swift_case(op: Op) -> str:
    taken = {"node"}
    names = [claim(value_name(member.name), taken) for member in (*op.inputs, *op.attrs)]
    for output in op.outputs:
        name = value_name(output.name)
        names.append(claim(name + "Output" if name in taken else name, taken))
    keys = " ".join(
        [f"inputs.{arg.name}" for arg in op.inputs]
        + [f"attrs.{attr.name}" for attr in op.attrs]
        + [f"outputs.{arg.name}" for arg in op.outputs]
    )
    reads = "".join(f"    out.add(view.{name})\n" for name in names)
    struct = "Any_" if op.name == "Any" else op.name
    view = "let view" if names else "_"
    return (
        f'  readers.add("{op.name}", "{keys}") {{ (node: Node, out: Values) throws in\n'
        f"    {view} = try Nodes.{struct}(node)\n{reads}  }}\n"
    )


def main(registry_path: str, cc_path: str, swift_path: str) -> None:
    registry = Registry()
    registry.add_file(registry_path)
    ops = build_catalog(registry).ops
    Path(cc_path).write_text("".join(map(_cc_rows, ops)))
    # Many small functions compile faster than one large one.
    functions, calls = "", ""
    for start in range(0, len(ops), 20):
        cases = "".join(map(_swift_case, ops[start : start + 20]))
        functions += f"func add{start}(_ readers: Readers) {{\n{cases}}}\n"
        calls += f"  add{start}(readers)\n"
    add_all = f"func addAll(_ readers: Readers) {{\n{calls}}}\n"
    Path(swift_path).write_text(f"import TensorFlowGraph\n{functions}{add_all}")


if __name__ == "__main__":
    main(*sys.argv[1:])
