"""The built-in strategy for a task of several operations: which steps to take, and with what."""

from collections.abc import Sequence
from random import Random

from polykata.model.operation import Operation
from polykata.model.values import ListValue, Value
from polykata.probe.builtin import Dealer, Drawing
from polykata.probe.defaults import with_defaults

_LENGTHS = (1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 10, 14, 20, 30)
_SCALES = (1, 2, 2, 3, 3, 4, 6, 12)
_LAST_LOOKS = 3


class Sequencer:
    def __init__(self, operations: Sequence[Operation], count: int, random: Random) -> None:
        self._first, *self._members = operations
        self._own = [member for member in self._members if member.is_own]
        self._observers = [member for member in self._members if member.gives]
        slots = {
            (member.name, name): type_
            for member in (self._first, *self._members)
            for name, type_ in member.parameters.items()
        }
        self._positions = {slot: at for at, slot in enumerate(slots)}
        self._dealer = Dealer(list(slots.values()), count, random)

    def arguments(self, random: Random) -> tuple[Value, ...]:
        # One drawing for all the steps, so that each borrows values from those before it.
        drawing, scale = Drawing(self._dealer, random), random.choice(_SCALES)

        def drawn(member: Operation) -> tuple[Value, ...]:
            values = [
                drawing.value(type_, (self._positions[member.name, name],), scale)
                for name, type_ in member.parameters.items()
            ]
            return with_defaults(member, values, random)

        start = drawn(self._first)
        return (*start, *[ListValue((x.name, *drawn(x))) for x in self._plan(random)])

    def _plan(self, random: Random) -> list[Operation]:
        length = _LENGTHS[self._dealer.deal("length", len(_LENGTHS))]
        # Each probe has its favourites: an even mix would hardly ever fill or drain the object.
        weights = [
            random.choice((1, 3, 9)) / (3 if x.kind == "property" else 1) for x in self._members
        ]
        plan = random.choices(self._members, weights, k=length - 1)
        plan.insert(random.randrange(length), self._own[self._dealer.deal("own", len(self._own))])
        looks = min(len(self._observers), random.randint(1, _LAST_LOOKS))
        return plan + random.sample(self._observers, looks)
