"""Merges and checks the api_def fields that change an op's interface."""

import re
from collections.abc import Iterable, Mapping

from tfopgen.errors import InputError, suggestion
from tfopgen.inputs import values
from tfopgen.inputs.api_def import Record
from tfopgen.inputs.layers import PARTS, declared_parts
from tfopgen.inputs.pbtxt import Place
from tfopgen.inputs.schema import Message, new_message
from tfopgen.model import Endpoint, Value, Visibility
from tfopgen.naming import lower_camel

_NAME = r"[A-Za-z][A-Za-z0-9_]*"


class Override:
    """What the overrides change about one op."""

    def __init__(self) -> None:
        self.visibility = Visibility.VISIBLE
        self.endpoints: list[tuple[Endpoint, Place]] = []
        self.arg_order: list[str] = []
        self.renames: dict[tuple[str, str], tuple[str, Place]] = {}  # By api_def field and name.
        self.defaults: dict[str, Value] = {}

    def api_name(self, field: str, name: str) -> str:
        return self.renames[field, name][0] if (field, name) in self.renames else name


def merge_overrides(
    records: Iterable[Record], op_defs: Mapping[str, Message], selected: Iterable[str]
) -> dict[str, Override]:
    """The overrides by op. Ops that this release lacks are passed over, unless misspelt."""
    overrides: dict[str, Override] = {}
    for record in records:
        name = record["graph_op_name"]
        if name in op_defs:
            _merge(overrides.setdefault(name, Override()), record, op_defs[name])
        elif meant := [known for known in op_defs if known.lower() == name.lower()]:
            cause = f"no op has this name. Did you mean {meant[0]}?"
            raise _error(record["place"], name, "graph_op_name", cause)
    for name, override in overrides.items():
        _check_renames(override, op_defs[name], ("in_arg", "attr"))
        _check_renames(override, op_defs[name], ("out_arg",))
    if overrides:
        _check_endpoints(overrides, op_defs, set(selected))
    return overrides


def _error(place: Place, op: str, field: str, cause: str) -> InputError:
    return InputError(f"{place}: {op}: {field}: {cause}")


def _merge(override: Override, record: Record, op_def: Message) -> None:
    if record.get("visibility") in Visibility.__members__:
        override.visibility = Visibility[record["visibility"]]
    if "endpoint" in record:
        override.endpoints = [(_endpoint(e, op_def), e["place"]) for e in record["endpoint"]]
    if "arg_order" in record:
        inputs = list(declared_parts(op_def, "in_arg"))
        if sorted(record["arg_order"]) != sorted(inputs):
            cause = f"[{', '.join(record['arg_order'])}] is no order of [{', '.join(inputs)}]."
            raise _error(record["place"], op_def.name, "arg_order", cause)
        override.arg_order = record["arg_order"]
    for field in PARTS:
        for part in record.get(field, ()):
            _merge_part(override, field, part, op_def)


def _endpoint(record: Record, op_def: Message) -> Endpoint:
    path = record.get("name", "")
    if path != op_def.name and not re.fullmatch(rf"{_NAME}(\.{_NAME})*", path):
        cause = f"{path!r} is not a name such as 'Relu' or 'nn.Relu'."
        raise _error(record["place"], op_def.name, "endpoint", cause)
    *namespace, name = path.split(".")
    is_deprecated = record.get("deprecated") or int(record.get("deprecation_version", 0))
    return Endpoint(tuple(namespace), name, bool(is_deprecated))


def _merge_part(override: Override, field: str, part: Record, op_def: Message) -> None:
    name, place = part.get("name", ""), part["place"]
    declared = declared_parts(op_def, field)
    if name not in declared:
        raise _error(
            place, op_def.name, field, f"no such name '{name}'.{suggestion(name, declared)}"
        )
    if new_name := part.get("rename_to"):
        if not re.fullmatch(_NAME, new_name):
            raise _error(place, op_def.name, "rename_to", f"{new_name!r} is not an identifier.")
        override.renames[field, name] = (new_name, place)
    if "default_value" in part:
        try:
            value = place.document.fill(new_message("AttrValue"), part["default_value"])
            override.defaults[name] = values.decode(declared[name], value)
            values.check_constraints(declared[name], value)
        except (ValueError, InputError) as error:
            raise _error(place, op_def.name, "default_value", f"{error}.") from error


def _check_renames(override: Override, op_def: Message, fields: tuple[str, ...]) -> None:
    parts = [(field, name) for field in fields for name in declared_parts(op_def, field)]
    for renamed, (new_name, place) in override.renames.items():
        for other in parts:
            same_name = lower_camel(override.api_name(*other)) == lower_camel(new_name)
            if same_name and renamed in parts and other != renamed:
                cause = f"'{new_name}' collides with the name of {other[0]} '{other[1]}'."
                raise _error(place, op_def.name, "rename_to", cause)


def _check_endpoints(
    overrides: dict[str, Override], op_defs: Mapping[str, Message], selected: set[str]
) -> None:
    """No selected op may share a name with another op, or with a namespace."""
    functions: dict[tuple[str, ...], list[str]] = {}
    namespaces: dict[tuple[str, ...], list[str]] = {}
    endpoints = []
    for name in op_defs:
        override = overrides.get(name) or Override()
        if name.startswith("_") or override.visibility is Visibility.SKIP:
            continue
        if not override.endpoints:
            functions.setdefault((lower_camel(name),), []).append(name)
        endpoints += [(name, endpoint, place) for endpoint, place in override.endpoints]
    for name, endpoint, place in endpoints:
        spelled = (*endpoint.namespace, endpoint.name)
        path = tuple(map(lower_camel, spelled))
        parents = [path[:length] for length in range(1, len(path))]
        rivals = [op for taken in (*parents, path) for op in functions.get(taken, ())]
        for rival in rivals + namespaces.get(path, []):
            if selected & {name, rival}:
                cause = f"'{'.'.join(spelled)}' collides with the name of the op {rival}."
                raise _error(place, name, "endpoint", f"{cause} Rename or skip one of the two.")
        functions.setdefault(path, []).append(name)
        for parent in parents:
            namespaces.setdefault(parent, []).append(name)
