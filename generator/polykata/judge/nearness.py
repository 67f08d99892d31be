"""How a wrong value is just one away from the right one."""

from collections.abc import Sequence

from polykata.model import values as v
from polykata.model.values import Value


def shift(wanted: Value, got: Value) -> int:
    """1 or -1 if a whole number, or each in a list of them, is that much too large. Else 0."""
    pairs = [(wanted, got)]
    if isinstance(wanted, v.ListValue) and isinstance(got, v.ListValue):
        is_as_long = len(wanted.items) == len(got.items)
        pairs = [*zip(wanted.items, got.items, strict=True)] if is_as_long else []
    gaps = {b - a if type(a) is int and type(b) is int else 0 for a, b in pairs}
    return gaps.pop() if gaps in ({1}, {-1}) else 0


def ends(one: Sequence[object], other: Sequence[object]) -> list[str]:
    """Where one item could be taken from the longer to leave the shorter: "end", "start"."""
    shorter, longer = sorted((one, other), key=len)
    rests = {"end": longer[:-1], "start": longer[1:]}
    return [end for end, rest in rests.items() if longer and rest == shorter]
