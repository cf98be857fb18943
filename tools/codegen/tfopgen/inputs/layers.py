"""Merges layers of api_def records, in the manner of TensorFlow's `ApiDefMap`."""

from collections.abc import Iterable, Mapping

from tfopgen.inputs.api_def import Record
from tfopgen.inputs.schema import Message

# Each api_def field that lists an op's parts, with the OpDef field that declares them.
PARTS = {"in_arg": "input_arg", "out_arg": "output_arg", "attr": "attr"}


class Docs:
    """What the layers say about one op."""

    def __init__(self, op_def: Message) -> None:
        self.summary: str = op_def.summary
        self.description: str = op_def.description
        self.deprecation = ""
        if op_def.HasField("deprecation"):
            self.deprecation = op_def.deprecation.explanation or "TensorFlow deprecates this op."
        self.parts: dict[tuple[str, str], str] = {}  # By api_def field and name.


class DocLayers:
    """The documentation and deprecations of all layers."""

    def __init__(self, op_defs: Mapping[str, Message]) -> None:
        self._op_defs = op_defs
        self._docs: dict[str, Docs] = {}
        self.unknown_ops: set[str] = set()
        self.unknown_arguments: set[str] = set()

    def of(self, name: str) -> Docs:
        if name not in self._docs:
            self._docs[name] = Docs(self._op_defs[name])
        return self._docs[name]

    def add(self, records: Iterable[Record]) -> None:
        for record in records:
            name = record["graph_op_name"]
            if name in self._op_defs:
                self._merge(name, record)
            else:
                self.unknown_ops.add(name)

    def _merge(self, name: str, record: Record) -> None:
        docs = self.of(name)
        docs.summary = record.get("summary") or docs.summary
        docs.deprecation = record.get("deprecation_message") or docs.deprecation
        if not docs.deprecation and int(record.get("deprecation_version", 0)):
            docs.deprecation = f"Deprecated since TensorFlow {record['deprecation_version']}."
        pieces = (
            record.get("description_prefix"),
            record.get("description") or docs.description,
            record.get("description_suffix"),
        )
        docs.description = "\n".join(filter(None, pieces))
        for field in PARTS:
            if field not in record:
                continue
            declared = declared_parts(self._op_defs[name], field)
            for part in record[field]:
                part_name = part.get("name", "")
                if part_name not in declared:
                    self.unknown_arguments.add(f"{name}.{part_name}")
                elif description := part.get("description"):
                    docs.parts[field, part_name] = description


def declared_parts(op_def: Message, field: str) -> dict[str, Message]:
    """The op's inputs, outputs or attrs, by name."""
    return {part.name: part for part in getattr(op_def, PARTS[field])}
