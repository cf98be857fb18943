"""Makes the reference generator's output compile."""

import re
from pathlib import Path

_MOST_OUTPUTS = 14


def repair(source: str) -> str:
    """Mends only what swiftc refuses, and removes no function."""
    source = source.replace('= "\n"', r'= "\n"')
    source = re.sub(r"(static func \w+)>", r"\1_", source)
    return _ease_counts(source, _MOST_OUTPUTS)  # The type checker gives up on so many.


def ease_long_sums(source: str) -> str:
    """Also rewrites the few sums that swiftc accepts, but only after seconds."""
    return _ease_counts(source, 6)


def _ease_counts(source: str, least: int) -> str:
    """Takes the overloaded `Int(_:)` out of each run of `least` or more output counts."""
    counts = rf"(\bInt\([\w.]+\)[ +,]*){{{least},}}"
    return re.sub(counts, lambda found: found[0].replace("Int(", "asInt("), source)


def runtime_source() -> str:
    overloads = "\n".join(map(_execute, range(_MOST_OUTPUTS + 1)))
    declarations = Path(__file__).with_name("ReferenceRuntime.swift").read_text()
    return f"{declarations}\nextension TFTensorOperation {{\n{overloads}\n}}\n"


def _execute(output_count: int) -> str:
    types = [f"T{index}" for index in range(output_count)]
    generics = ", ".join(f"{name}: TensorArrayProtocol" for name in types)
    counts = ", ".join(f"_ count{name}: Int" for name in types)
    name = f"execute<{generics}>" if types else "execute"
    return f"  public func {name}({counts}) -> ({', '.join(types)}) {{ fatalError() }}"
