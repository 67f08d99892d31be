"""How a solution's top level is run, and what to try next when that fails.

A driver passes over a statement that raises, if its language lets it. For one that ends the process
or never ends, the parent starts again and names the statement.
"""

from dataclasses import replace
from typing import NamedTuple

from polykata.languages.contract.language import Passing
from polykata.model.errors import Place
from polykata.model.outcome import PassedOver, Raised, Stopped

HURRY_AFTER = 3
"""So many statements may cost a new start each. After the last, only definitions are run."""
MOST_STOPS = 5


class Loading(NamedTuple):
    """What came of one attempt."""

    cause: Raised | Stopped | None = None
    """Why the solution did not load, if it did not."""
    passed: tuple[PassedOver, ...] = ()
    at: Place | None = None
    """The statement that was running at the end."""
    was_running: bool = False
    """Some statement is to blame for the cause, though it may be unknown which."""
    output: str = ""
    """What the top level printed, if it loaded."""


class Plan(NamedTuple):
    is_lenient: bool
    is_stepwise: bool = False
    """Otherwise the driver may run the top level in one go, which is quicker."""
    stops: tuple[tuple[Place, Raised | Stopped], ...] = ()
    has_entropy: bool = False
    """The system's randomness is left real, so that an example which draws on it is found out."""

    @property
    def skip(self) -> list[Place]:
        return [place for place, _ in self.stops]

    @property
    def passing(self) -> Passing | None:
        return Passing(self.skip, len(self.stops) >= HURRY_AFTER) if self.is_stepwise else None

    def after(self, loading: Loading) -> "Plan | None":
        """None if no other attempt would get further."""
        cause, at = loading.cause, loading.at
        if not cause or not self.is_lenient:
            return None
        if at and at not in self.skip and len(self.stops) < MOST_STOPS:
            return Plan(True, True, (*self.stops, (at, cause)))
        return Plan(True, True) if loading.was_running and not self.is_stepwise else None

    def explained(self, passed: tuple[PassedOver, ...]) -> tuple[PassedOver, ...]:
        """With the causes that only the parent knows, whatever the driver says of those."""
        stops = dict(self.stops)
        told = [replace(x, cause=stops.pop(x.place, x.cause)) for x in passed]
        return (*told, *(PassedOver(place, cause) for place, cause in stops.items()))
