"""Recovers api_def records from the docstrings of a wheel's generated op modules."""

import glob
import os
import re
from collections.abc import Iterator, Mapping

from tfopgen.inputs import files
from tfopgen.inputs.api_def import Record
from tfopgen.inputs.layers import declared_parts
from tfopgen.inputs.schema import Message

_MODULES = (
    "python/ops/gen_*.py",
    "python/ops/linalg/sparse/gen_*.py",
    "python/*/ops/gen_*.py",
    "compiler/*/*/gen_*.py",
    "core/distributed_runtime/*/gen_*.py",
    "distribute/experimental/rpc/kernels/gen_*.py",
    "dtensor/python/gen_*.py",
)
_EXPORT = re.compile(r'tf_export\("raw_ops\.(\w+)"\)\(_ops\.to_raw_op\((\w+)\)\)')
_ENTRY = re.compile(r"^    (\w+): (.*(?:\n(?:      .*)?$)*)", re.MULTILINE)
# The sentences about Python types that open each entry.
_PYTHON_TYPE = re.compile(
    r"(?:(?:An?|Must (?:be one of|have the same)|Has the same|Defaults to) "
    r"(?:[^`.\n]|`[^`\n]*`)*`[^`\n]*`(?:[^`.\n]|`[^`\n]*`)*\.\s*)"
)
_CONTINUATION = re.compile(
    r"Must (?:be one of the following|have the same)|Has the same|Defaults to"
)


def recover_api_defs(package_dir: str, op_defs: Mapping[str, Message]) -> Iterator[Record]:
    for pattern in _MODULES:
        for path in sorted(glob.glob(os.path.join(glob.escape(package_dir), pattern))):
            source = files.read_text(path, 64 * files.MEBIBYTE)
            for export in _EXPORT.finditer(source):
                name, function = export.groups()
                start = (
                    source.find('"""', source.rfind(f"\ndef {function}(", 0, export.start())) + 3
                )
                docstring = source[start : source.find('\n  """\n', start)]
                if name in op_defs and not op_defs[name].summary:
                    yield _record(op_defs[name], docstring)


def _record(op_def: Message, docstring: str) -> Record:
    prose, _, sections = docstring.rpartition("\n  Args:\n")
    arguments, _, results = sections.partition("\n  Returns:\n")
    summary, _, description = prose.replace("\n  ", "\n").strip().partition("\n\n")
    record: Record = {"graph_op_name": op_def.name}
    if summary != "TODO: add doc.":
        record |= {"summary": summary, "description": description}
    parameters = dict(_ENTRY.findall(arguments))
    # Python renames a few inputs, such as `reduction_indices`, and leaves them in their place.
    for arg, entry in zip(op_def.input_arg, list(parameters.values()), strict=False):
        parameters.setdefault(arg.name, entry)
    outputs = dict(_ENTRY.findall(results))
    for field, entries in (("in_arg", parameters), ("attr", parameters), ("out_arg", outputs)):
        record[field] = [
            {"name": name, "description": text}
            for name in declared_parts(op_def, field)
            if (text := _description(entries.get(name, "")))
        ]
    return record


def _description(entry: str) -> str:
    text = entry.replace("\n      ", "\n").removeprefix("A function decorated with @Defun.")
    while sentence := _PYTHON_TYPE.match(text):
        text = text[sentence.end() :]
        if not _CONTINUATION.match(text):
            break
    return text.strip()
