"""Writes the Swift that calls each generated `Raw` function with the arguments of a recorded step.

It depends on the ops alone: dtypes are opened from existentials and values come from the recording.

Usage: write_calls REGISTRY OUTPUT
"""

import re
import sys
from pathlib import Path

from tests.conformance.forms import ALWAYS_GIVEN, Form
from tfopgen.inputs.catalog import build_catalog
from tfopgen.inputs.registry import Registry
from tfopgen.model import Arg, AttrKind
from tfopgen.swift import attrs, signature, syntax
from tfopgen.swift.raw_ops import skip_reason

OPS_PER_TABLE = 50  # swiftc is slow on long functions.


class Caller:
    """One call site of one overload."""

    def __init__(self, op, function, omits_defaults):
        self.op = op
        self.function = function
        self.scalars = {}  # The type attr and protocol of each generic scalar.
        self.lists = {}  # What stands for each generic list.
        self.groups = []  # The attrs whose dtypes fill the slots of `Group`.
        for generic in function.generics:
            self._bind(*generic.split(": "))
        self.parameters = [p for p in function.parameters if not (omits_defaults and _optional(p))]

    def _bind(self, name, protocol):
        typed = [(p.source, _declared_type(p)) for p in self.function.parameters]
        typed += [(result.source, result.type) for result in self.function.results]
        source = next(source for source, text in typed if re.search(rf"\b{name}\b", text))
        if protocol == "TensorArrayProtocol":
            self.lists[name] = "[AnyTensor]"
        elif protocol == "TensorGroup":
            slot = len(self.groups)
            self.lists[name] = f"Group<{'Next<' * slot}FirstSlot{'>' * slot}>"
            self.groups.append(source.type_list_attr if isinstance(source, Arg) else source.name)
        else:
            self.scalars[name] = (source.type_attr, protocol)

    def _concrete(self, swift_type):
        return re.sub(r"\w+", lambda word: self.lists.get(word[0], word[0]), swift_type)

    def _argument(self, parameter):
        source, swift_type = parameter.source, self._concrete(_declared_type(parameter))
        key = f'"{source.name}"'
        if isinstance(source, Arg):
            if source.type_list_attr:
                return f"c.list({key})"
            return f"c.tensor{'s' * bool(source.number_attr)}({key}) as {swift_type}"
        plural = "s" * source.is_list
        if "->" in swift_type:
            return f"c.closure{plural}({key}) as {swift_type}"
        if attrs.is_enum(source):
            cases = syntax.case_names(source.allowed_strings).values()
            return f"c.choice{plural}({key}, {', '.join('.' + syntax.escaped(c) for c in cases)})"
        reader = {AttrKind.FUNC: "function", AttrKind.TENSOR: "value"}.get(source.kind, source.kind)
        return f"c.{'blob' if 'ByteString' in swift_type else reader}{plural}({key})"

    def _body(self):
        arguments = ", ".join(
            ("" if p.declaration.startswith("_ ") else f"{p.name}: ") + self._argument(p)
            for p in self.parameters
        )
        call = f"try Raw.{syntax.escaped(syntax.value_name(self.op.name))}({arguments})"
        results = self.function.results
        types = ", ".join(self._concrete(result.type) for result in results)
        values = [f"r.{i}" for i in range(len(results))] if results[1:] else ["r"] * len(results)
        groups = "".join(f'c.fillNextSlot("{name}"); ' for name in self.groups)
        return f"{groups}let r: ({types}) = {call}; return [{', '.join(values)}]"

    def definition(self):
        """A function's text, from its parameters on."""
        head = "(_ c: Call) throws -> Results"
        if not self.scalars:
            return f"{head} {{ {self._body()} }}"
        generics = ", ".join(f"{name}: {protocol}" for name, (_, protocol) in self.scalars.items())
        metatypes = "".join(f"_: {name}.Type, " for name in self.scalars)
        lines = [
            f"func open<{generics}>({metatypes}_ c: Call) throws -> Results {{ {self._body()} }}"
        ]
        for name, (attr, protocol) in self.scalars.items():
            lines.append(f'let type{name}: any {protocol}.Type = try c.scalar("{attr}")')
        lines.append(f"return try open({''.join(f'type{name}, ' for name in self.scalars)}c)")
        return "\n  ".join([head + " {", *lines]) + "\n}"


def _declared_type(parameter):
    return parameter.declaration.split(": ", 1)[1].split(" = ")[0]


def _optional(parameter):
    source = parameter.source
    if isinstance(source, Arg) or source.name in ALWAYS_GIVEN:
        return False
    return source.default is not None and " = " in parameter.declaration


def _callers(op):
    """Returns the op's distinct functions, and the statement that enters them in the table."""
    overloads = signature.functions(op, op.name)
    names, chosen = {}, []
    for form in Form:
        overload = overloads[-1 if form is Form.GENERIC else 0]
        text = Caller(op, overload, omits_defaults=form is Form.DEFAULTS).definition()
        chosen.append(names.setdefault(text, f"call{op.name}_{form.value}"))
    functions = [f"func {name}{text}" for text, name in names.items()]
    return functions, f'  table.add("{op.name}", {", ".join(chosen)})'


def render(ops):
    lines = ["import ConformanceCall", "import TensorFlow"]
    starts = range(0, len(ops), OPS_PER_TABLE)
    for start in starts:
        callers = [_callers(op) for op in ops[start : start + OPS_PER_TABLE]]
        lines += [function for functions, _ in callers for function in functions]
        lines += [f"func fill{start}(_ table: CallTable) {{", *[entry for _, entry in callers], "}"]
    fills = [f"  fill{start}(table)" for start in starts]
    return "\n".join([*lines, "public func addAllOps(to table: CallTable) {", *fills, "}\n"])


if __name__ == "__main__":
    registry = Registry()
    registry.add_file(sys.argv[1])
    callable_ops = [
        op for op in build_catalog(registry).ops if not op.is_internal and not skip_reason(op)
    ]
    Path(sys.argv[2]).write_text(render(callable_ops))
