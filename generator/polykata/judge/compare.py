"""Finds the first place where a value is not the expected one, by the declared type."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple

from polykata.model import types as t
from polykata.model import values as v
from polykata.model import wire
from polykata.model.operation import DEFAULT_TOLERANCE, Rules
from polykata.model.types import Type
from polykata.model.values import Path, Value

DifferenceKind = Literal["type", "value", "length", "missing", "extra"]


class Part(NamedTuple):
    """One of the parts of a value, on the way to a difference."""

    inside: Type
    expected_at: int
    actual_at: int
    key: Value = None
    unordered: bool = False


class Difference(NamedTuple):
    kind: DifferenceKind
    type: Type
    expected: Value
    actual: Value
    parts: tuple[Part, ...] = ()
    at: int = 0
    """Which item is `missing` from the expected value, or `extra` in the actual one."""
    in_order: bool = False
    """Whether that item's position counts."""

    @property
    def expected_path(self) -> Path:
        path = tuple(part.expected_at for part in self.parts)
        return (*path, self.at) if self.kind == "missing" else path

    @property
    def actual_path(self) -> Path:
        path = tuple(part.actual_at for part in self.parts)
        return (*path, self.at) if self.kind == "extra" else path


def difference(expected: Value, actual: Value, type_: Type, rules: Rules) -> Difference | None:
    return _Comparison(rules).of(expected, actual, type_, rules.any_order)


def fits(value: Value, type_: Type) -> bool:
    """Whether the value is of the type, and so could be a right answer."""
    return _USUAL.of(value, value, type_) is None


def is_close(expected: float, actual: float, tolerance: float) -> bool:
    """The native tests of each language have the same rule."""
    # As floats, 0.77 and 0.76 are a little more than 0.01 apart.
    within, relative = tolerance * 1.000001, min(tolerance, DEFAULT_TOLERANCE)
    try:
        return math.isclose(expected, actual, rel_tol=relative, abs_tol=within)
    except OverflowError:
        return False


class _Comparison:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def of(
        self, expected: Value, actual: Value, type_: Type, any_order: bool = False
    ) -> Difference | None:
        def unless(same: bool, kind: DifferenceKind = "value") -> Difference | None:
            return None if same else Difference(kind, type_, expected, actual)

        if isinstance(type_, t.ResultType | t.OptionalType):
            if isinstance(type_, t.OptionalType):
                if expected is None:
                    return unless(actual is None)
            elif isinstance(expected, v.ErrorValue) or isinstance(actual, v.ErrorValue):
                return unless(self._is_same_error(expected, actual, type_.error))
            return self.of(expected, actual, type_.item, any_order)
        if isinstance(type_, t.JsonType):
            return self._json(expected, actual, type_)
        if not t.is_of_kind(actual, type_):
            return unless(False, "type")
        match type_, expected, actual:
            case t.FloatType(), int() | float(), int() | float():
                return unless(is_close(expected, actual, self._rules.tolerance))
            case t.ListType(), v.Items(wanted), v.Items(got) if not any_order:
                return self._in_order(expected, actual, type_, [type_.item] * len(wanted))
            case t.ListType() | t.SetType(), v.Items(wanted), v.Items(got):
                for at, item in enumerate(got):
                    if misfit := _misfit(item, type_.item):
                        return _below(Part(type_, len(wanted), at, unordered=True), misfit)
                partners = self._partners(wanted, got, type_.item)
                return _unpaired(partners, len(got), Difference("value", type_, expected, actual))
            case t.TupleType(), v.Items(), v.Items(got):
                fitting = unless(len(got) == len(type_.items), "length")
                return fitting or self._in_order(expected, actual, type_, type_.items)
            case t.RecordType(), v.RecordValue(), v.RecordValue():
                return self._records(expected, actual, type_)
            case t.UnionType(), v.RecordValue(), v.RecordValue() if expected.name == actual.name:
                return self._records(expected, actual, type_.variants[actual.member])
            case t.MapType(), v.MapValue(), v.MapValue():
                return self._maps(expected, actual, type_)
            case _:
                return unless(expected == actual)

    def _is_same_error(self, expected: Value, actual: Value, of: Type | None) -> bool:
        if not isinstance(expected, v.ErrorValue) or not isinstance(actual, v.ErrorValue):
            return False
        if of:
            return not self.of(expected.reason, actual.reason, of)
        return expected == actual or not self._rules.exact_errors

    def _json(self, expected: Value, actual: Value, type_: t.JsonType) -> Difference | None:
        if expected is None:
            return None if actual is None else Difference("value", type_, None, actual)
        if not (kind := t.json_kind(expected)):
            return Difference("type", type_, expected, actual)
        if type(expected) is int and type(actual) is int:
            # As floats, large neighbours would be equal.
            same = abs(expected - actual) <= self._rules.tolerance
            return None if same else Difference("value", kind, expected, actual)
        if type(expected) is int and type(actual) is float:
            kind = t.FloatType()
        return self.of(expected, actual, kind)

    def _in_order(
        self, expected: Value, actual: Value, type_: Type, types: Sequence[Type]
    ) -> Difference | None:
        assert isinstance(expected, v.Items) and isinstance(actual, v.Items)
        wanted, got = expected.items, actual.items
        gap = min(len(wanted), len(got))
        for at, pair in enumerate(zip(wanted, got, types, strict=False)):
            if found := self.of(*pair):
                if len(wanted) == len(got) or not self._is_part(wanted[at:], got[at:], types[at]):
                    return _below(Part(type_, at, at), found)
                gap = at
                break
        if len(wanted) == len(got):
            return None
        kind: DifferenceKind = "missing" if len(wanted) > len(got) else "extra"
        return Difference(kind, type_, expected, actual, at=gap, in_order=True)

    def _is_part(self, wanted: Sequence[Value], got: Sequence[Value], of: Type) -> bool:
        """Whether the longer list is the shorter one with items put in before and among them."""
        if len(wanted) > len(got):
            rest = iter(wanted[1:])
            return all(any(not self.of(x, item, of) for x in rest) for item in got)
        rest = iter(got[1:])
        return all(any(not self.of(item, x, of) for x in rest) for item in wanted)

    def _records(
        self, expected: v.RecordValue, actual: v.RecordValue, type_: t.RecordType
    ) -> Difference | None:
        wanted = {name: (at, item) for at, (name, item) in enumerate(expected.fields)}
        got = {name: (at, item) for at, (name, item) in enumerate(actual.fields)}
        for name, field in type_.fields.items():
            if found := self.of(wanted[name][1], got[name][1], field):
                return _below(Part(type_, wanted[name][0], got[name][0], name), found)
        return None

    def _maps(
        self, expected: v.MapValue, actual: v.MapValue, type_: t.MapType
    ) -> Difference | None:
        wanted, got = expected.pairs, actual.pairs
        if _has_floats(type_.key):
            # Close keys can pair off in several ways, and the values decide which is meant.
            entries = [[v.TupleValue(pair) for pair in pairs] for pairs in (wanted, got)]
            whole = self._partners(entries[0], entries[1], t.TupleType((type_.key, type_.value)))
            if len(wanted) == len(got) and None not in whole:
                return None
        partners = self._partners([key for key, _ in wanted], [key for key, _ in got], type_.key)
        for at, partner in enumerate(partners):
            if partner is not None and (
                found := self.of(wanted[at][1], got[partner][1], type_.value)
            ):
                return _below(Part(type_, at, partner, wanted[at][0]), found)
        return _unpaired(partners, len(got), Difference("value", type_, expected, actual))

    def _partners(
        self, wanted: Sequence[Value], got: Sequence[Value], of: Type
    ) -> list[int | None]:
        """For each wanted item, the position of an equal one that no other has taken."""
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for at, item in reversed(list(enumerate(got))):
            if fits(item, of):
                groups[wire.encode(item)].append(at)
        equals = (groups[wire.encode(item)] for item in wanted)
        partners = [group.pop() if group else None for group in equals]
        if None in partners and _has_floats(of):
            _pair_off(partners, len(got), lambda a, b: not self.of(wanted[a], got[b], of))
        return partners


_USUAL = _Comparison(Rules())


def _pair_off(partners: list[int | None], count: int, equal: Callable[[int, int], bool]) -> None:
    """Extends the pairing as far as it goes. Closeness is not transitive: pairs get remade."""
    owners = {partner: at for at, partner in enumerate(partners) if partner is not None}
    for start in [at for at, partner in enumerate(partners) if partner is None]:
        reached_from: dict[int, int] = {}
        queue, free = [start], None
        for at in queue:
            for candidate in range(count):
                if candidate not in reached_from and equal(at, candidate):
                    reached_from[candidate] = at
                    if candidate not in owners:
                        free = candidate
                        break
                    queue.append(owners[candidate])
            if free is not None:
                break
        if free is None:
            return  # One item without a partner is all that a failure shows.
        while free is not None:
            at = owners[free] = reached_from[free]
            partners[at], free = free, partners[at]


def _misfit(item: Value, type_: Type) -> Difference | None:
    """For an item of the wrong kind altogether, which says more than the item that is lacking."""
    if isinstance(type_, t.OptionalType | t.JsonType) or t.is_of_kind(item, type_):
        return None
    return Difference("type", type_, None, item)


def _unpaired(partners: list[int | None], count: int, whole: Difference) -> Difference | None:
    if None in partners:
        return whole._replace(kind="missing", at=partners.index(None))
    extra = set(range(count)).difference(partners)
    return whole._replace(kind="extra", at=min(extra)) if extra else None


def _below(part: Part, found: Difference) -> Difference:
    return found._replace(parts=(part, *found.parts))


def _has_floats(type_: Type) -> bool:
    return any(isinstance(part, t.FloatType | t.JsonType) for part in t.walk([type_]))
