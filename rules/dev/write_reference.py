"""Usage: write_reference.py PAGE FILE...; turns starlark_doc_extract's text into Markdown."""

import ast
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Message = defaultdict[str, list[Any]]  # Each field's values.

HEADER = """# Rule reference

<!-- `./bazelw run //docs:update_rules` writes this page from the .bzl files. -->
"""


def parse(lines: Iterator[str]) -> Message:
    """Reads a message as Bazel prints it: one field a line."""
    message: Message = defaultdict(list)
    for line in map(str.strip, lines):
        if line == "}":
            break
        if line.endswith(" {"):
            message[line.removesuffix(" {")].append(parse(lines))
        else:
            field, _, value = line.partition(": ")
            is_string = value.startswith('"')
            message[field].append(ast.literal_eval(f"b{value}").decode() if is_string else value)
    return message


def text(message: Message, *fields: str) -> str:
    return "".join(value for field in fields for value in message[field])


def row(argument: Message) -> str:
    name = text(argument, "name")
    default = text(argument, "default_value")
    need = "required" if argument["mandatory"] else default and f"`{default}`"
    description = re.sub(r"\s+", " ", text(argument, "doc_string")).replace("|", r"\|")
    return f"| `{name}` | {need} | {description} |"


def section(title: str, item: Message) -> Iterator[str]:
    yield f"### {title}\n\n{text(item, 'doc_string').strip()}\n"
    if arguments := item["attribute"] + item["parameter"]:
        yield "| Argument | Default | Meaning |\n|---|---|---|"
        yield "\n".join(map(row, arguments)) + "\n"
    for tag in item["tag_class"]:
        yield from section(f"{title}.{text(tag, 'tag_name')}", tag)


def page(module: Message) -> Iterator[str]:
    yield f"## `@rules_tensorflow_ops{text(module, 'file')}`\n"
    yield text(module, "module_docstring") + "\n"
    items = module["rule_info"] + module["func_info"] + module["module_extension_info"]
    named = {text(item, "rule_name", "function_name", "extension_name"): item for item in items}
    for name in sorted(named):
        yield from section(name, named[name])


def main() -> None:
    output, *inputs = sys.argv[1:]
    modules = (parse(iter(Path(path).read_text().splitlines())) for path in inputs)
    markdown = "\n".join([HEADER, *(part for module in modules for part in page(module))])
    Path(os.environ.get("BUILD_WORKSPACE_DIRECTORY", ""), output).write_text(markdown)


if __name__ == "__main__":
    main()
