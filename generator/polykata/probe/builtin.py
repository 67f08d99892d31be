"""The built-in strategy: arguments made from their types and bounds alone.

A probe first takes a scale, which sets how long its collections are. Each part of it is then a
boundary, an earlier part of the same probe, a near miss of one, or new.
"""

import math
from collections.abc import Sequence
from random import Random

from polykata.model import types as t
from polykata.model import values as v
from polykata.model.values import Value
from polykata.probe import bounds, finite, patterns, scalars
from polykata.probe.bounds import Impossible
from polykata.spec.types import cycles
from polykata.spec.types.values import identity

MAX_PARTS = 100_000
_LARGE = 48
_SCALES = (1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 8, 12, 16, _LARGE)
_TREE_DEPTHS = (1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8)
_JSON_LEAVES = (None, t.BoolType(), t.FloatType(), t.IntType(), t.StringType())
_LENDERS: dict[type, type] = {
    t.CharType: t.StringType,
    t.RecordType: t.TupleType,
    t.SetType: t.ListType,
}
_Collection = t.ListType | t.SetType | t.MapType


class Dealer:
    """Lasts for all the probes of a task, and deals choices in turn so that each comes up."""

    def __init__(self, types: Sequence[t.Type], count: int, random: Random) -> None:
        self.types = tuple(types)
        self._count = count
        self._random = random
        self._choices: dict[t.Type, list[Value] | None] = {}
        self._decks: dict[object, list[int]] = {}
        named = (x for x in t.declared(self.types) if not isinstance(x, t.EnumType))
        self.endings = cycles.endings([x for x in named if t.is_recursive(x)])
        """Of each type that holds itself."""
        self.everything = finite.every_value(t.TupleType(self.types), 2 * count + 200)

    def arguments(self, random: Random) -> tuple[Value, ...]:
        if self.everything:
            return bounds.members(self.everything[self.deal("all", len(self.everything))])
        scale = _SCALES[self.deal("scale", len(_SCALES))]
        drawing = Drawing(self, random)
        # Any argument may be the one that the others borrow from.
        order = random.sample(range(len(self.types)), len(self.types))
        values = {at: drawing.value(self.types[at], (at,), scale) for at in order}
        return tuple(values[at] for at in range(len(order)))

    def is_node(self, type_: t.Type) -> bool:
        """Whether the type is a record or a union that holds itself."""
        return isinstance(type_, t.Declared) and type_.name in self.endings

    def branches(self, type_: t.Type) -> bool:
        """Whether a tree can go on in a value of the type."""
        return any(map(self.is_node, t.walk([type_])))

    def deal(self, deck: object, size: int) -> int:
        if not self._decks.get(deck):
            self._decks[deck] = self._random.sample(range(size), size)
        return self._decks[deck].pop()

    def choices(self, type_: t.Type) -> list[Value] | None:
        """The values to choose among, for a type whose values are not made up part by part."""
        if type_ not in self._choices:
            choices: list[Value] | None = None
            if type_.bounds.one_of is not None or isinstance(type_, t.BoolType | t.EnumType):
                choices = finite.every_value(type_, MAX_PARTS)
                if not choices:
                    raise Impossible("no member of `one_of` lies within the other bounds")
            elif type_.bounds.pattern and isinstance(type_, t.StringType | t.CharType):
                wanted = max(300, self._count + 50, 2 * (type_.bounds.min_length or 0))
                choices = list(patterns.matches(type_, wanted, self._random))
            self._choices[type_] = choices
        return self._choices[type_]


class Drawing:
    """Draws the parts of one probe, and remembers them so that later parts can borrow."""

    def __init__(self, dealer: Dealer, random: Random) -> None:
        self.dealer = dealer
        self.random = random
        self.reuse = random.choice((0.1, 0.35, 0.55, 0.8))
        self.earlier: dict[type, list[Value]] = {}
        self.parts = 0
        self.level = 0
        """How many nodes of a tree lie above the part that is being drawn."""
        self.deepest = self.nodes_left = 0

    def value(self, type_: t.Type, path: tuple[int, ...], scale: int, new: bool = False) -> Value:
        self.parts += 1
        if self.parts > MAX_PARTS:
            raise Impossible(f"one probe would have over {MAX_PARTS:,} parts")
        in_tree = bool(self.level) and self.dealer.branches(type_)
        # A subtree that was borrowed into a tree would add its depth to that tree's.
        new = new or (in_tree and type_.bounds.one_of is None)
        if isinstance(type_, t.OptionalType):
            ends = self.random.random() < 0.25 or (in_tree and self._is_grown())
            if type_.bounds.one_of == (None,) or (ends and bounds.admits(type_, None)):
                return None
            return self.value(bounds.present(type_), (*path, 0), scale, new)
        value = None
        if not new and self.random.random() < self.reuse / (
            2 if isinstance(type_, _Collection) else 1
        ):
            value = self._borrowed(type_, path, scale)
        if value is None:
            value = self._new(type_, path, scale)
        self.earlier.setdefault(_family(type_), []).append(value)
        return value

    def _is_grown(self) -> bool:
        return self.level >= self.deepest or self.nodes_left <= 0

    def _node(self, type_: t.RecordType | t.UnionType, path: tuple[int, ...], scale: int) -> Value:
        if not self.level:
            self.deepest = _TREE_DEPTHS[self.dealer.deal("depth", len(_TREE_DEPTHS))]
            self.nodes_left = 4 * self.deepest + scale if self.parts < 400 else 1
        if isinstance(union := type_, t.UnionType):
            type_ = self._variant(union, path)
            path = (*path, list(union.variants.values()).index(type_))
        assert isinstance(type_, t.RecordType)
        self.level += 1
        self.nodes_left -= 1
        types = bounds.part_types(type_)
        # In any order, or the first branch would always use up the nodes.
        order = self.random.sample(range(len(types)), len(types))
        parts = {at: self.value(types[at], (*path, at), min(scale, 4)) for at in order}
        self.level -= 1
        return bounds.assembled(type_, (parts[at] for at in range(len(types))))

    def _variant(self, union: t.UnionType, path: tuple[int, ...]) -> t.RecordType:
        variants, endings = list(union.variants.values()), self.dealer.endings.get(union.name, [])
        if endings and self._is_grown():
            variants = endings
        elif endings and self.random.random() < 0.5:
            # Or most trees would end at their root.
            variants = [x for x in variants if x not in endings] or variants
        return variants[self.dealer.deal((path, len(variants)), len(variants))]

    def _json(self, path: tuple[int, ...], room: int) -> Value:
        random = self.random
        if not room or random.random() < 0.3:
            at = self.dealer.deal(("leaf", room), len(_JSON_LEAVES))
            leaf = _JSON_LEAVES[at]
            return self.value(leaf, (*path, at), 3) if leaf else None
        items = [self._json(path, room - 1) for _ in range(random.choice((0, 1, 2, 2, 3, 4)))]
        if random.random() < 0.5:
            return v.ListValue(tuple(items))
        return bounds.map_of((self.value(t.StringType(), (*path, -1), 2), x) for x in items)

    def _borrowed(self, type_: t.Type, path: tuple[int, ...], scale: int) -> Value:
        """An earlier part or a near miss of one, or None if there is none that fits."""
        earlier = self.earlier.get(_family(type_))
        for _ in range(4 if earlier else 0):
            value = self.random.choice(earlier or ())
            miss = self.random.random() < 0.3
            if isinstance(type_, t.TupleType | t.RecordType):
                value = self._rearranged(type_, value, miss, path, scale)
            elif isinstance(type_, t.ListType | t.SetType):
                value = self._recollected(type_, value, miss, path)
            elif miss:
                near = scalars.near_miss(self.random, value)
                # Another letter case could bring in letters that nobody asked for.
                if not isinstance(near, str) or near.isascii():
                    value = near
            if value is not None and self._fits(type_, value):
                return value
        return None

    def _fits(self, type_: t.Type, value: Value) -> bool:
        return bounds.admits(type_, value) and (
            _modest(type_, value) or value in (self.dealer.choices(type_) or ())
        )

    def _rearranged(
        self,
        type_: t.TupleType | t.RecordType,
        source: Value,
        miss: bool,
        path: tuple[int, ...],
        scale: int,
    ) -> Value:
        """Filled from another tuple or record, whose parts may come in another order."""
        spare, types = list(bounds.members(source)), bounds.part_types(type_)
        taken: dict[int, Value] = {}
        for at, part in enumerate(types):
            for index, value in enumerate(spare):
                if self._fits(part, value):
                    taken[at] = spare.pop(index)
                    break
        if not taken:
            return None
        if miss:
            del taken[self.random.choice(list(taken))]
        parts = [
            taken[at] if at in taken else self.value(part, (*path, at), min(scale, 6))
            for at, part in enumerate(types)
        ]
        return bounds.assembled(type_, parts)

    def _recollected(
        self, type_: t.ListType | t.SetType, source: Value, miss: bool, path: tuple[int, ...]
    ) -> Value:
        """The items of another list or set: as they are, shuffled, or with one more or fewer."""
        items = list(bounds.members(source))
        if not items or not bounds.admits(type_.item, items[0]):
            return None
        if isinstance(source, v.SetValue) or self.random.random() < 0.3:
            self.random.shuffle(items)
        if miss or self.random.random() < 0.3:
            at = self.random.randrange(len(items))
            extra = [self.value(type_.item, (*path, 0), 3)]
            items[at : at + 1] = self.random.choice(([], extra, [items[at], *extra]))
        return bounds.set_of(items) if isinstance(type_, t.SetType) else v.ListValue(tuple(items))

    def _new(self, type_: t.Type, path: tuple[int, ...], scale: int) -> Value:
        random, limits = self.random, type_.bounds
        if choices := self.dealer.choices(type_):
            return choices[self.dealer.deal(path, len(choices))]
        reach = scalars.REACH if len(path) == 1 else scalars.REACH // 10
        match type_:
            case t.IntType() | t.FloatType():
                return self._number(type_, path, reach)
            case t.CharType():
                return scalars.text(random, 1)
            case t.StringType():
                longest = scale + 2 if len(path) == 1 else min(scale + 2, 8)
                return scalars.text(random, self._size(limits, path, longest, rare_ends=True))
            case t.JsonType():
                return self._json(path, random.choice((1, 2, 2, 3)) if self.parts < 100 else 1)
            case t.RecordType() | t.UnionType() if self.dealer.is_node(type_):
                return self._node(type_, path, scale)
            case t.UnionType():
                variant = self._variant(type_, path)
                return self._new(
                    variant, (*path, list(type_.variants.values()).index(variant)), scale
                )
            case t.TupleType() | t.RecordType():
                types = enumerate(bounds.part_types(type_))
                parts = [self.value(part, (*path, at), scale) for at, part in types]
                return bounds.assembled(type_, parts)
            case t.ListType() | t.SetType() | t.MapType():
                return self._collection(type_, path, scale)
            case _:
                raise Impossible(f"{t.notation(type_)} cannot be an argument")

    def _number(self, type_: t.IntType | t.FloatType, path: tuple[int, ...], reach: int) -> Value:
        whole, low, high = isinstance(type_, t.IntType), type_.bounds.min, type_.bounds.max
        if self.random.random() < 0.2:
            edges: list[float] = [0, 1, -1]
            if low is not None:
                edges += [math.ceil(low), math.ceil(low) + 1] if whole else [low]
            if high is not None:
                edges += [math.floor(high), math.floor(high) - 1] if whole else [high]
            edge = edges[self.dealer.deal(path, len(edges))]
            if bounds.admits(type_, value := int(edge) if whole else float(edge)):
                return value
        return (scalars.integer if whole else scalars.real)(self.random, type_.bounds, reach)

    def _size(self, limits: t.Bounds, path: tuple[int, ...], scale: int, rare_ends: bool) -> int:
        least, most = limits.min_length or 0, limits.max_length
        if most is not None and least > most:
            raise Impossible(f"min_length {least} is above max_length {most}")
        if least > MAX_PARTS:
            raise Impossible(f"min_length is over the limit of {MAX_PARTS:,}")
        if self.random.random() < (0.08 if rare_ends else 0.15):
            longest = self.dealer.deal((path, "end"), 2) and most is not None
            # Long parts within long parts would multiply without end.
            affordable = most is not None and (most <= 16 or self.parts < 40) and most <= 20_000
            return (most or 0) if longest and affordable else least
        size = self.random.randint(33 if scale >= _LARGE else 1, scale)
        if least > 1:
            size += least - 1
        return size if most is None or size <= most else self.random.randint(least, most)

    def _collection(self, type_: _Collection, path: tuple[int, ...], scale: int) -> Value:
        item = t.arguments(type_)[0]
        inner = min(scale, 6)
        if any(isinstance(part, _Collection) for part in t.walk(t.arguments(type_))):
            # Either this level or the one below has the probe's scale, never both.
            if self.random.random() < 0.7:
                scale, inner = min(scale + 1, 5), scale
            else:
                inner = min(scale, 3)
        size = self._size(type_.bounds, path, scale if self.parts < 400 else 1, rare_ends=False)
        if self.level and self.dealer.branches(type_):
            size = max(type_.bounds.min_length or 0, 0 if self._is_grown() else min(size, 4))
        if size > _LARGE:
            inner = min(inner, 3)
        if isinstance(type_, t.ListType):
            items = [self.value(item, (*path, 0), inner, self._apart(size)) for _ in range(size)]
            if self.random.random() < 0.1 and isinstance(item, t.IntType | t.StringType):
                items.sort(reverse=self.random.random() < 0.4)
            return v.ListValue(tuple(items))
        keys = self._distinct(item, (*path, 0), inner, size, type_.bounds.min_length or 0)
        if isinstance(type_, t.SetType):
            return bounds.set_of(keys)
        self.random.shuffle(keys)
        return bounds.map_of([(key, self.value(type_.value, (*path, 1), inner)) for key in keys])

    def _apart(self, size: int) -> bool:
        """A long list must stay long once its duplicates are gone."""
        return size > 32 and self.random.random() < 0.85

    def _distinct(
        self, item: t.Type, path: tuple[int, ...], scale: int, size: int, least: int
    ) -> list[Value]:
        found: dict[object, Value] = {}
        repeats = 0
        while len(found) < size and repeats < (12 if len(found) >= least else 300):
            value = self.value(item, path, scale + repeats // 4 % 8, new=repeats > 1)
            repeats = repeats + 1 if (key := identity(value)) in found else 0
            found.setdefault(key, value)
        if len(found) < size and (rest := finite.every_value(item, max(2 * size, 8))):
            found |= {identity(x): x for x in self.random.sample(rest, len(rest))}
        if len(found) < least:
            raise Impossible(
                f"min_length is {least}, but only {len(found)} distinct items were found"
            )
        return list(found.values())[:size]


def _family(type_: t.Type) -> type:
    """Types of one family can lend each other values."""
    kind: type = type(type_)
    return _LENDERS.get(kind, kind)


def _modest(type_: t.Type, value: Value) -> bool:
    """What another type's bounds allowed must not leak into one that has the default limits."""
    limits = type_.bounds
    if limits.one_of is not None:
        return True
    if isinstance(value, str):
        return value.isascii() and value.isprintable()
    if isinstance(type_, t.IntType | t.FloatType) and isinstance(value, int | float):
        low, high = scalars.span(limits, scalars.REACH)
        return low <= value <= high
    if isinstance(type_, t.OptionalType):
        return value is None or _modest(bounds.present(type_), value)
    return all(_modest(part_type, part) for _, part_type, part in bounds.parts(type_, value))
