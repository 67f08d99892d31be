"""Seeded draws from a Hypothesis strategy. The only module that uses Hypothesis's internals.

`@given` would replay and mutate earlier inputs, and mix in constants harvested from whichever
local modules are loaded. Here each draw is independent, and depends on the seed alone.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, TypeVar

from hypothesis import strategies as st
from hypothesis.control import BuildContext
from hypothesis.errors import StopTest, UnsatisfiedAssumption
from hypothesis.internal.conjecture.data import ConjectureData
from hypothesis.internal.conjecture.providers import HypothesisProvider

T = TypeVar("T")
_SEEDS = 2**64 - 1
_PATIENCE = 3000


class _Provider(HypothesisProvider):
    """Hypothesis's choices without its constants, and with less of its taste for the tiny."""

    def __init__(self, data: ConjectureData, /, *, random: Random) -> None:
        super().__init__(data)
        self.random = random
        self.appetite = random.choice((0,) * 14 + (12, 45))

    def _maybe_draw_constant(self, choice_type: Any, constraints: Any, **_: Any) -> Any:
        if choice_type != "integer" or constraints["weights"]:
            return None
        low, high, roll = constraints["min_value"], constraints["max_value"], self.random.random()
        if low is None or high is None:
            return None
        if high - low < 256 or high == _SEEDS or roll < 0.4:
            return self.random.randint(low, high)
        return self.random.choice((low, high, min(max(low, 0), high))) if roll < 0.5 else None

    def draw_boolean(self, p: float = 0.5) -> bool:
        # A likely boolean is how a collection asks whether to grow.
        if self.appetite and 0.6 < p < 1:
            self.appetite -= 1
            return True
        return super().draw_boolean(p)


def draws(strategy: st.SearchStrategy[T], random: Random) -> Iterator[T]:
    """Values without end, unless the strategy rejects very many draws in a row."""
    rejected = 0
    while rejected < _PATIENCE:
        data = ConjectureData(random=random, provider=_Provider, provider_kw={"random": random})
        try:
            with BuildContext(data, wrapped_test=draws):
                value = data.draw(strategy)
        except (StopTest, UnsatisfiedAssumption):
            rejected += 1
        else:
            rejected = 0
            yield value


def steered(build: Callable[[Random], T]) -> st.SearchStrategy[T]:
    """What `build` makes from a Random that Hypothesis seeds."""
    return st.integers(0, _SEEDS).map(lambda seed: build(Random(seed)))
