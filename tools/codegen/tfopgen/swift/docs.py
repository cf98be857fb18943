"""Writes a function's documentation in DocC's markup."""

import re

from tfopgen.model import Attr, Op
from tfopgen.swift.signature import Function, Parameter, Result

_CODE_NAME = re.compile(r"`(\w+)`")
# DocC takes a span in several backticks for a link to a symbol.
_LINK_LIKE = re.compile(r"(```?)([^`\n]+)\1")


def documentation(op: Op, function: Function) -> str:
    blocks = [text for text in (op.summary.strip(), op.description.strip("\n")) if text]
    if not op.summary:
        blocks.insert(0, f"Runs TensorFlow's `{op.name}` op.")
    text = "\n\n".join(blocks)
    if text.count("```") % 2:
        text += "\n```"  # An open fence would swallow the parameters.
    items = _parameters(function) + _results(function)
    if items:
        text += "\n\n" + "\n".join(items)
    if "``" in text:
        text = _LINK_LIKE.sub(r"`\2`", text)
    parts: list[Parameter | Result] = [*function.results, *function.parameters]
    names = {part.source.name: part.name for part in parts if part.name != part.source.name}
    if not names:
        return text
    return _CODE_NAME.sub(lambda match: f"`{names.get(match[1], match[1])}`", text)


def _parameters(function: Function) -> list[str]:
    if not any(parameter.source.doc for parameter in function.parameters):
        return []
    items = ["- Parameters:"]
    for source, name, _ in function.parameters:
        # DocC wants all parameters documented, or none.
        doc = source.doc or f"The op's {source.name} {'attr' if type(source) is Attr else 'input'}."
        items.append(_item(f"  - {name}", doc, "    "))
    return items


def _results(function: Function) -> list[str]:
    documented = [result for result in function.results if result.source.doc]
    if not documented:
        return []
    if len(function.results) == 1:
        return [_item("- Returns", documented[0].source.doc, "  ")]
    parts = [_item(f"  - `{result.name}`", result.source.doc, "    ") for result in documented]
    return ["- Returns: A tuple.", *parts]


def _item(head: str, doc: str, indent: str) -> str:
    return f"{head}: " + doc.strip().replace("\n", "\n" + indent)
