"""Finds what differs between two catalogs for a caller of the generated Swift or C++."""

import enum
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tfopgen.floats import shortest_float32
from tfopgen.model import Arg, Attr, AttrRole, Catalog, DType, Encoded, Op, Shape, Value
from tfopgen.swift.raw_ops import skip_reason
from tfopgen.swift.signature import UNLABELED
from tfopgen.swift.syntax import value_name


class Breaks(enum.Flag):
    """The languages in which a program may stop compiling, or silently behave otherwise."""

    NOTHING = 0
    SWIFT = enum.auto()
    CC = enum.auto()
    BOTH = SWIFT | CC


class Kind(enum.StrEnum):
    REMOVED = "removed"
    SIGNATURE = "signature"
    DEFAULT = "default"
    DEPRECATED = "deprecated"
    ADDED = "added"


class Change(NamedTuple):
    op: str
    kind: Kind
    detail: str
    breaks: Breaks


_Finding = tuple[Kind, str, Breaks]


def compare(old: Catalog, new: Catalog) -> list[Change]:
    old_ops, new_ops = ({op.name: op for op in catalog.ops} for catalog in (old, new))
    changes = []
    for name in sorted(old_ops.keys() | new_ops.keys()):
        if name not in old_ops:
            changes.append(Change(name, Kind.ADDED, "The op is new.", Breaks.NOTHING))
            continue
        before = old_ops[name]
        languages = Breaks.CC if before.is_internal or skip_reason(before) else Breaks.BOTH
        if name in new_ops:
            findings = list(_compare_op(before, new_ops[name]))
        else:
            findings = [(Kind.REMOVED, "The op is gone.", Breaks.BOTH)]
        changes += [Change(name, kind, text, breaks & languages) for kind, text, breaks in findings]
    return changes


def _compare_op(old: Op, new: Op) -> Iterator[_Finding]:
    if new.deprecation and not old.deprecation:
        yield Kind.DEPRECATED, new.deprecation, Breaks.NOTHING
    if skip_reason(new) and not skip_reason(old):
        yield Kind.REMOVED, f"Swift loses the op. {skip_reason(new)}", Breaks.SWIFT
    yield from _compare_args("input", old, new, old.call_order, new.call_order)
    yield from _compare_args("output", old, new, old.outputs, new.outputs)
    yield from _compare_attrs(old, new)


def _compare_args(
    side: str, old: Op, new: Op, before: Sequence[Arg], after: Sequence[Arg]
) -> Iterator[_Finding]:
    old_names, new_names = [a.api_name for a in before], [a.api_name for a in after]
    if old_names != new_names:
        labels = [
            [_label(side, name, len(names)) for name in names] for names in (old_names, new_names)
        ]
        is_reordered = sorted(old_names) == sorted(new_names)
        breaks = Breaks.SWIFT if is_reordered or labels[0] != labels[1] else Breaks.NOTHING
        if not set(old_names) <= set(new_names):
            breaks |= Breaks.CC
        yield (
            Kind.SIGNATURE,
            f"The {side}s {_names(old_names)} are now {_names(new_names)}.",
            breaks,
        )
        if len(before) != len(after) or is_reordered:
            by_name = dict(zip(new_names, after, strict=True))
            before = [arg for arg in before if arg.api_name in by_name]
            after = [by_name[arg.api_name] for arg in before]
    for was, now in zip(before, after, strict=True):
        subject = f"The {side} `{now.api_name}`"
        if bool(was.length_attr) != bool(now.length_attr):
            yield (
                Kind.SIGNATURE,
                f"{subject} is {'now' if now.length_attr else 'no longer'} a list.",
                Breaks.BOTH,
            )
        yield from _compare_sets(subject, _dtypes(old, was), _dtypes(new, now), Breaks.SWIFT)
        if side == "input" and (ties := _ties(new, now) - _ties(old, was) - {now.name}) & {
            arg.name for arg in old.inputs
        }:
            yield (
                Kind.SIGNATURE,
                f"{subject} must now have the dtype of {_names(sorted(ties))}.",
                Breaks.SWIFT,
            )
        if side == "output":
            implied, instead = _implied_type(old, was, old), _implied_type(new, now, old)
            if implied not in ("", instead):
                detail = f"{subject} was {implied} and is now {instead or 'the type asked for'}."
                yield Kind.SIGNATURE, detail, Breaks.SWIFT


def _label(side: str, name: str, count: int) -> str:
    is_unlabeled = value_name(name) in UNLABELED if side == "input" else count == 1
    return "_" if is_unlabeled else value_name(name)


def _type_attr(op: Op, arg: Arg) -> Attr | None:
    return next((a for a in op.attrs if a.name == (arg.type_attr or arg.type_list_attr)), None)


def _dtypes(op: Op, arg: Arg) -> list[str]:
    """Empty for any dtype."""
    attr = _type_attr(op, arg)
    return [_spell(dtype) for dtype in (attr.allowed_types if attr else (arg.dtype,))]


def _ties(op: Op, arg: Arg) -> set[str]:
    return {other.name for other in op.inputs if arg.type_attr and other.type_attr == arg.type_attr}


def _implied_type(op: Op, output: Arg, written_for: Op) -> str:
    """The type that an output has in a call that names none; empty if the call must."""
    attr = _type_attr(op, output)
    if attr is None:
        return _spell(output.dtype)
    if attr.role is AttrRole.INPUT_TYPE:
        position = next(i for i, arg in enumerate(op.inputs) if _type_attr(op, arg) is attr)
        given = written_for.inputs[position : position + 1]
        return (
            _spell(given[0].dtype)
            if given and given[0].dtype
            else f"of the type of input {position}"
        )
    return "" if attr.call_default is None else _spell(attr.call_default)


def _compare_attrs(old: Op, new: Op) -> Iterator[_Finding]:
    before, after = ({attr.api_name: attr for attr in op.attrs} for op in (old, new))
    for name, was in before.items():
        if name not in after:
            breaks = Breaks.BOTH if was.role is AttrRole.EXPLICIT else Breaks.CC
            yield Kind.SIGNATURE, f"The attr `{name}` is gone.", breaks
    for name, now in after.items():
        if name in before:
            yield from _compare_attr(before[name], now)
        elif now.default is None:
            breaks = Breaks.BOTH if now.role is AttrRole.EXPLICIT else Breaks.CC
            yield Kind.SIGNATURE, f"The attr `{name}` is new and has no default.", breaks
        else:
            detail = f"The attr `{name}` is new, with the default {_spell(now.default)}."
            yield Kind.SIGNATURE, detail, Breaks.NOTHING
    kept = [name for name in before if name in after and before[name].role is AttrRole.EXPLICIT]
    if (order := [name for name in after if name in kept]) != kept:
        yield Kind.SIGNATURE, f"The attrs now come in the order {_names(order)}.", Breaks.SWIFT


def _compare_attr(was: Attr, now: Attr) -> Iterator[_Finding]:
    subject, is_explicit = f"The attr `{now.api_name}`", was.role is AttrRole.EXPLICIT
    languages = Breaks.BOTH if is_explicit else Breaks.CC  # Swift sees the others as arguments.
    if (old_type := _attr_type(was)) != (new_type := _attr_type(now)):
        yield Kind.SIGNATURE, f"{subject} was {old_type} and is now {new_type}.", Breaks.BOTH
        return
    if is_explicit != (now.role is AttrRole.EXPLICIT):
        detail = (
            f"{subject} is {'now' if is_explicit else 'no longer'} inferred from the arguments."
        )
        yield Kind.SIGNATURE, detail, Breaks.SWIFT
    if (old_default := _spell(was.default)) != (new_default := _spell(now.default)):
        is_overridden = _spell(was.call_default) == _spell(now.call_default)
        breaks = (
            Breaks.NOTHING if was.default is None else Breaks.CC if is_overridden else languages
        )
        yield Kind.DEFAULT, f"{subject} has the default {new_default}, not {old_default}.", breaks
    if is_explicit:
        allowed = [
            [*map(_spell, a.allowed_strings), *map(_spell, a.allowed_types)] for a in (was, now)
        ]
        yield from _compare_sets(subject, allowed[0], allowed[1], Breaks.BOTH)
    if was.minimum != now.minimum:
        is_stricter = now.minimum is not None and (was.minimum is None or was.minimum < now.minimum)
        detail = f"{subject} has the minimum {_spell(now.minimum)}, not {_spell(was.minimum)}."
        yield Kind.SIGNATURE, detail, Breaks.BOTH if is_stricter else Breaks.NOTHING


def _compare_sets(
    subject: str, old: list[str], new: list[str], breaks: Breaks
) -> Iterator[_Finding]:
    """An empty list allows anything."""
    if new and not old:
        yield Kind.SIGNATURE, f"{subject} now allows only {', '.join(new)}.", breaks
    elif old and not new:
        yield Kind.SIGNATURE, f"{subject} now allows anything.", Breaks.NOTHING
    else:
        if lost := [item for item in old if item not in new]:
            yield Kind.SIGNATURE, f"{subject} no longer allows {', '.join(lost)}.", breaks
        if gained := [item for item in new if item not in old]:
            yield Kind.SIGNATURE, f"{subject} also allows {', '.join(gained)}.", Breaks.NOTHING


def _attr_type(attr: Attr) -> str:
    element = "enum" if attr.allowed_strings else attr.kind
    return f"`list({element})`" if attr.is_list else f"`{element}`"


def _names(names: Sequence[str]) -> str:
    return f"({', '.join(f'`{name}`' for name in names)})"


def _spell(value: Value | None) -> str:
    return "none" if value is None else f"`{_literal(value)}`"


def _literal(value: object) -> str:
    if isinstance(value, DType):
        return value.name.lower()
    if isinstance(value, bytes):
        return repr(value)[1:].replace("`", r"\x60")
    if isinstance(value, Encoded):
        return value.attr_value.hex()
    if isinstance(value, Shape):
        return "unknown rank" if value.dimensions is None else str(list(value.dimensions))
    if isinstance(value, tuple):
        return f"[{', '.join([_literal(item) for item in value])}]"
    if isinstance(value, float) and abs(value) < float("inf"):
        return shortest_float32(value)
    return str(value).lower()
