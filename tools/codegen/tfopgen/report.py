"""Writes report.json."""

import json

from tfopgen.model import Catalog
from tfopgen.swift.raw_ops import skip_reason


def render_report(catalog: Catalog) -> str:
    reasons = {op.name: skip_reason(op) for op in catalog.ops if not op.is_internal}
    report = {
        "tensorflow_version": catalog.release.version,
        "generated": [name for name, reason in reasons.items() if not reason],
        "skipped": {name: reason for name, reason in reasons.items() if reason},
        "unknown_ops": catalog.unknown_ops,
        "unknown_arguments": catalog.unknown_arguments,
    }
    return json.dumps(report, indent=2) + "\n"
