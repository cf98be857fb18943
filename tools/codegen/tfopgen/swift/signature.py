"""Decides an op's Swift functions: their generics, parameters, results and statements."""

from typing import NamedTuple

from tfopgen.model import Arg, Attr, AttrKind, AttrRole, DType, Op
from tfopgen.naming import claim
from tfopgen.swift import scalars
from tfopgen.swift.attrs import attr_parameter, is_enum, type_name
from tfopgen.swift.closures import Closure, closure_for
from tfopgen.swift.syntax import escaped, string_literal, value_name

UNLABELED = frozenset({"x", "y", "a", "b", "input", "tensor", "values"})


class Parameter(NamedTuple):
    source: Arg | Attr
    name: str
    declaration: str


class Result(NamedTuple):
    source: Arg
    name: str
    type: str


class Function(NamedTuple):
    generics: list[str]
    parameters: list[Parameter]
    results: list[Result]
    statements: list[str]


def enum_types(op: Op, holder: str) -> dict[str, str]:
    """The names of the op's enums, which are nested in `holder`, by attr."""
    taken = {holder}
    return {attr.name: type_name(attr.api_name, taken) for attr in op.attrs if is_enum(attr)}


def functions(op: Op, holder: str) -> list[Function]:
    """The op's overloads, the one that Swift should prefer first.

    In the last, the caller's context gives the types of outputs. One before it, if there is any,
    uses the default dtypes and gives lists as `[AnyTensor]`.
    """
    enums = enum_types(op, holder)
    generic = _Builder(op, holder, enums, is_concrete=False)
    if not generic.has_concrete_form:
        return [generic.function]
    return [_Builder(op, holder, enums, is_concrete=True).function, generic.function]


class _Builder:
    def __init__(self, op: Op, holder: str, enums: dict[str, str], is_concrete: bool) -> None:
        self._op = op
        self._enums = {attr: f"Raw.{holder}.{name}" for attr, name in enums.items()}
        self._is_concrete = is_concrete
        self.has_concrete_form = False
        self.function = Function([], [], [], [])

        self._taken_types = {holder}
        self._taken_values: set[str] = set()
        # Parameters choose their names first, so that no local variable changes a label.
        parts: list[Arg | Attr] = [*op.inputs, *sorted(op.attrs, key=_is_inferred)]
        self._names = {p.name: claim(value_name(p.api_name), self._taken_values) for p in parts}
        self._call = claim("op", self._taken_values)
        self._closures = {
            attr.name: closure for attr in op.attrs if (closure := closure_for(op, attr))
        }
        self._captures: dict[str, str] = {}  # Local variables, by the input that carries them.
        self._tensor_types: dict[str, str] = {}  # By type attr.
        self._setters: list[str] = []
        self._build()

    def _build(self) -> None:
        op, statements = self._op, self.function.statements
        for attr in op.attrs:
            if attr.kind is AttrKind.TYPE and attr.role is not AttrRole.EXPLICIT:
                self._bind_list(attr) if attr.is_list else self._bind_scalar(attr)
        for arg in op.call_order:
            self._add_input(arg)
        for attr in op.attrs:
            if attr.name in self._closures:
                self._add_closure(attr, self._closures[attr.name])
            elif attr.role is AttrRole.EXPLICIT or self._is_untyped_list(attr):
                self._add_attr(attr)
        statements.append(f"let {self._call} = _Op({string_literal(op.name)})")
        statements += [self._input_statement(arg) for arg in op.inputs]
        statements += self._setters
        self._add_results()

    def _generic(self, name: str, protocol: str) -> str:
        generic = type_name(name, self._taken_types)
        self.function.generics.append(f"{generic}: {protocol}")
        return generic

    def _set(self, method: str, attr: Attr, value: str) -> None:
        self._setters.append(f"{self._call}.{method}({string_literal(attr.name)}, {value})")

    def _bind_scalar(self, attr: Attr) -> None:
        default, is_output = attr.call_default, attr.role is AttrRole.OUTPUT_TYPE
        if is_output and isinstance(default, DType) and default is not DType.INVALID:
            self.has_concrete_form = True
            if self._is_concrete:
                self._tensor_types[attr.name] = scalars.tensor_type(default)
                self._set("type", attr, scalars.data_type_case(default))
                return
        generic = self._generic(attr.api_name, scalars.constraint(attr.allowed_types))
        self._tensor_types[attr.name] = f"Tensor<{generic}>"
        if is_output:
            self._set("type", attr, f"{generic}.tensorFlowDataType")

    def _bind_list(self, attr: Attr) -> None:
        op = self._op
        if attr.role is AttrRole.INPUT_TYPE:
            users = [arg for arg in op.inputs + op.outputs if arg.type_list_attr == attr.name]
            is_tied = len(users) > 1 or any(c.arguments in users for c in self._closures.values())
            bound = self._generic(attr.api_name, "TensorArrayProtocol") if is_tied else None
            self._tensor_types[attr.name] = bound or "any TensorArrayProtocol"
        elif any(closure.results for closure in self._closures.values()):
            self._tensor_types[attr.name] = self._generic(attr.api_name, "TensorArrayProtocol")
            first = next(a for a in op.attrs if a.name in self._closures)
            function = escaped(self._names[first.name])
            types = (
                f"{function}.first?.resultTypes ?? []"
                if first.is_list
                else f"{function}.resultTypes"
            )
            self._set("types", attr, types)
        elif self._is_concrete:
            self._tensor_types[attr.name] = "[AnyTensor]"
        else:
            self.has_concrete_form = True
            generic = self._tensor_types[attr.name] = self._generic(attr.api_name, "TensorGroup")
            self._set("types", attr, f"{generic}.dataTypes")

    def _is_untyped_list(self, attr: Attr) -> bool:
        return self._tensor_types.get(attr.name) == "[AnyTensor]"

    def _type_of(self, arg: Arg) -> str:
        if arg.dtype is None:
            single = self._tensor_types[arg.type_attr or arg.type_list_attr]
        else:
            single = scalars.tensor_type(arg.dtype)
        return f"[{single}]" if arg.number_attr else single

    def _add_parameter(self, source: Arg | Attr, swift_type: str, default: str = "") -> None:
        name = self._names[source.name]
        declaration = f"{'_ ' if name in UNLABELED else ''}{escaped(name)}: {swift_type}"
        if default:
            declaration += f" = {default}"
        self.function.parameters.append(Parameter(source, name, declaration))

    def _add_input(self, arg: Arg) -> None:
        swift_type = self._type_of(arg)
        carries_captures = any(closure.captures is arg for closure in self._closures.values())
        is_optional = carries_captures and swift_type.startswith("any ")
        self._add_parameter(arg, swift_type, "NoTensors()" if is_optional else "")

    def _input_statement(self, arg: Arg) -> str:
        method = "group" if arg.type_list_attr else "inputs" if arg.number_attr else "input"
        captures = f", {self._captures[arg.name]}" if arg.name in self._captures else ""
        return f"{self._call}.{method}({escaped(self._names[arg.name])}{captures})"

    def _add_attr(self, attr: Attr) -> None:
        if attr.role is AttrRole.OUTPUT_TYPE and attr.call_default is None and not attr.minimum:
            attr = attr._replace(call_default=())
        variable = escaped(self._names[attr.name])
        parameter = attr_parameter(attr, variable, self._call, self._enums.get(attr.name, ""))
        self._add_parameter(attr, parameter.type, parameter.default)
        if attr.name == "output_shapes" and (captures := self._loop_captures()):
            self._set("shapes", attr, f"{captures}.extend({variable})")
        else:
            self._setters.append(parameter.statement)

    def _loop_captures(self) -> str:
        """The variable for the captures that a loop carries along as further outputs."""
        loops = [c.captures for c in self._closures.values() if c.is_loop_body and c.captures]
        return self._captures_for(loops[0]) if loops else ""

    def _captures_for(self, arg: Arg) -> str:
        if arg.name not in self._captures:
            self._captures[arg.name] = variable = claim("captures", self._taken_values)
            self.function.statements.append(f"let {variable} = _Captures()")
        return self._captures[arg.name]

    def _add_closure(self, attr: Attr, closure: Closure) -> None:
        if closure.arguments:
            arguments = self._type_of(closure.arguments)
        else:
            arguments = self._generic(f"{attr.api_name}_in", "TensorGroup")
        if closure.results:
            results = self._type_of(closure.results)
        else:
            results = self._generic(f"{attr.api_name}_out", "TensorArrayProtocol")
        swift_type = f"({arguments}) throws -> {results}"
        self._add_parameter(attr, f"[{swift_type}]" if attr.is_list else swift_type)

        variable = escaped(self._names[attr.name])
        operands = ["$0" if attr.is_list else variable]
        if closure.arguments:
            operands.append(f"on: {escaped(self._names[closure.arguments.name])}")
        if closure.is_loop_body and closure.captures:
            operands.append(f"loopState: {escaped(self._names[closure.captures.name])}")
        tracer = (
            f"{self._captures_for(closure.captures)}.trace"
            if closure.captures
            else "TensorFunction"
        )
        traced = f"try {tracer}({', '.join(operands)})"
        if attr.is_list:
            traced = f"try {variable}.map {{ {traced} }}"
        self.function.statements.append(f"let {variable} = {traced}")
        self._set("functions" if attr.is_list else "function", attr, variable)

    def _add_results(self) -> None:
        results, statements, call = self.function.results, self.function.statements, self._call
        taken: set[str] = set()
        for arg in self._op.outputs:
            results.append(Result(arg, claim(value_name(arg.api_name), taken), self._type_of(arg)))
        if len(results) == 1 and not results[0].source.length_attr:
            statements.append(f"return try {call}.output()")
            return
        statements.append(f"try {call}.run()")
        is_typed_list = [bool(r.source.type_list_attr) and r.type != "[AnyTensor]" for r in results]
        values = [f"{call}.{_taker(result.source)}()" for result in results]
        if any(is_typed_list):
            captures = self._loop_captures()
            for index, result in enumerate(results):
                variable = escaped(claim(result.name, self._taken_values))
                annotation = "" if is_typed_list[index] else f": {result.type}"
                statements.append(f"let {variable}{annotation} = {values[index]}")
                operands = f"{variable}, without: {captures}" if captures else variable
                values[index] = (
                    f"try {call}.typed({operands})" if is_typed_list[index] else variable
                )
        if values:
            statements.append(
                f"return ({', '.join(values)})" if values[1:] else f"return {values[0]}"
            )


def _is_inferred(attr: Attr) -> bool:
    return attr.role is not AttrRole.EXPLICIT


def _taker(output: Arg) -> str:
    return "nextGroup" if output.type_list_attr else "nextList" if output.number_attr else "next"
