"""Puts all inputs together into the catalog that emitters read."""

from collections.abc import Iterable, Sequence

from tfopgen.errors import InputError
from tfopgen.inputs.api_def import Record
from tfopgen.inputs.layers import DocLayers
from tfopgen.inputs.op_builder import build_op
from tfopgen.inputs.overrides import Override, merge_overrides
from tfopgen.inputs.registry import Registry
from tfopgen.model import Catalog


def build_catalog(
    registry: Registry,
    api_defs: Iterable[Record] = (),
    overrides: Sequence[Record] = (),
    selected: Sequence[str] | None = None,
) -> Catalog:
    """`selected` holds sorted op names; the default is all."""
    op_defs = registry.op_defs
    if selected is None:
        selected = sorted(op_defs)
    docs = DocLayers(op_defs)
    docs.add(api_defs)
    docs.add(overrides)
    changes = merge_overrides(overrides, op_defs, selected)
    unchanged = Override()
    ops = []
    for name in selected:
        try:
            ops.append(build_op(op_defs[name], docs.of(name), changes.get(name, unchanged)))
        except ValueError as error:
            raise InputError(f"{registry.origins[name]}: op {name!r}: {error}.") from error
    return Catalog(
        release=registry.release,
        ops=tuple(ops),
        registered_names=frozenset(op_defs),
        unknown_ops=tuple(sorted(docs.unknown_ops)),
        unknown_arguments=tuple(sorted(docs.unknown_arguments)),
    )
