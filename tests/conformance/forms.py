"""The call sites that each op has in Swift. A default can only be left out in source code."""

import enum

# Without these a random op cannot be compared, and its other defaults would go untested.
ALWAYS_GIVEN = frozenset({"seed", "seed2"})


class Form(enum.IntEnum):
    DEFAULTS = 0  # The preferred overload, with every optional attr left out.
    ATTRS = 1  # The preferred overload, with every attr given.
    GENERIC = 2  # The overload whose result types the caller chooses, with every attr given.
