"""New numbers and strings, and near misses of old ones."""

import math
import string
from random import Random

from polykata.model.types import Bounds
from polykata.model.values import Value
from polykata.probe.bounds import Impossible

PRINTABLE = "".join(map(chr, range(32, 127)))
REACH = 1000
"""How far numbers go where no bound says: a product of three fits 32 bits."""

_ALPHABETS = (
    "ab",
    "abcAB",
    "aeiou" * 3 + string.ascii_lowercase,
    string.ascii_lowercase,
    string.ascii_letters,
    string.ascii_letters + string.digits,
    string.digits,
    "abcde   ",
    PRINTABLE,
    PRINTABLE,
)


def span(bounds: Bounds, reach: int) -> tuple[float, float]:
    low, high = bounds.min, bounds.max
    if low is None:
        low = -reach if high is None else min(high, 0) - reach
    if high is None:
        high = max(low, 0) + reach
    return low, high


def integer(random: Random, bounds: Bounds, reach: int) -> int:
    ends = span(bounds, reach)
    low, high = math.ceil(ends[0]), math.floor(ends[1])
    if low > high:
        raise Impossible(f"no int lies between min {bounds.min} and max {bounds.max}")
    centre = min(max(low, 0), high)
    # Each order of magnitude gets its turn, however wide the bounds.
    width = random.choice((3, 10, 100, 2 ** random.randint(1, (high - low).bit_length() + 1), 0))
    if width:
        low, high = max(low, centre - width), min(high, centre + width)
    return random.randint(low, high)


def real(random: Random, bounds: Bounds, reach: int) -> float:
    low, high = span(bounds, reach)
    if low > high:
        raise Impossible(f"min {bounds.min} is above max {bounds.max}")
    centre, width = min(max(low, 0), high), random.choice((1, 10, 100, math.inf))
    low, high, share = max(low, centre - width), min(high, centre + width), random.random()
    exact = min(max(low * (1 - share) + high * share, low), high)
    rounded = round(exact, random.choice((0, 1, 1, 2, 3)))
    # Adding zero turns -0.0 into 0.0.
    return float(rounded if low <= rounded <= high else exact) + 0.0


def text(random: Random, size: int) -> str:
    drawn = "".join(random.choices(random.choice(_ALPHABETS), k=size))
    return drawn.title() if random.random() < 0.15 else drawn


def near_miss(random: Random, value: Value) -> Value:
    """A scalar that a careless comparison would take for this one."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        near = random.choice((value + 1, value - 1, value + 1, value - 1, 0 - value))
        return round(near, 6)
    if not isinstance(value, str):
        return value
    extra, at = random.choice("as1 Z"), random.randint(0, len(value))
    return random.choice(
        (
            value.swapcase(),
            value.lower() if value != value.lower() else value.upper(),
            value[:1].swapcase() + value[1:],
            value[:-1],
            value[:at],
            value + extra,
            extra + value,
            value[:at] + extra + value[at + 1 :],
            value[::-1],
        )
    )
