"""Writes the changes between two releases as Markdown and as JSON."""

import json
import re

from tfopgen.upgrade.changes import Breaks, Change, Kind

_LANGUAGES = {Breaks.SWIFT: "Swift", Breaks.CC: "C++"}
_HEADINGS = {
    Kind.REMOVED: "Removed",
    Kind.SIGNATURE: "Changed signatures",
    Kind.DEFAULT: "Changed defaults",
    Kind.DEPRECATED: "Deprecated",
}


def render_json(old_version: str, new_version: str, changes: list[Change]) -> str:
    rows = [
        {
            "op": change.op,
            "kind": change.kind,
            "detail": change.detail,
            "breaks": _languages(change),
        }
        for change in changes
    ]
    is_breaking = any(change.breaks for change in changes)
    report = {"from": old_version, "to": new_version, "breaking": is_breaking, "changes": rows}
    return json.dumps(report, indent=2) + "\n"


def render_markdown(old_version: str, new_version: str, changes: list[Change]) -> str:
    broken = {change.op for change in changes if change.breaks}
    parts = [
        f"# TensorFlow {_plain(old_version)} to {_plain(new_version)}",
        f"Changes: {len(changes)}. Ops with breaking changes: {len(broken)}.",
    ]
    for kind, heading in _HEADINGS.items():
        ordered = sorted((c for c in changes if c.kind is kind), key=lambda c: not c.breaks)
        if ordered:
            rows = "\n".join(map(_row, ordered))
            parts += [f"## {heading}", f"| Op | Change | Breaks |\n|---|---|---|\n{rows}"]
    if added := [f"`{change.op}`" for change in changes if change.kind is Kind.ADDED]:
        parts += ["## Added", ", ".join(added)]
    return "\n\n".join(parts) + "\n"


def _languages(change: Change) -> list[str]:
    return [name for language, name in _LANGUAGES.items() if language in change.breaks]


def _row(change: Change) -> str:
    # A deprecation is somebody's prose. The other details are ours, with values in code spans.
    detail = _plain(change.detail) if change.kind is Kind.DEPRECATED else change.detail
    breaks = f"**{', '.join(_languages(change))}**" if change.breaks else ""
    return f"| `{change.op}` | " + detail.replace("|", "\\|") + f" | {breaks} |"


def _plain(text: str) -> str:
    one_line = " ".join(text.encode(errors="replace").decode().split())
    return re.sub(r"[\\`*_<>\[\]&]", r"\\\g<0>", one_line)
