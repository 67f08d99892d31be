"""Inputs that random draws would miss: known ones, with the example's constants put into them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle, islice

from polykata.model import values as v
from polykata.model import wire
from polykata.model.operation import Operation
from polykata.model.values import Value
from polykata.model.wire import Encoded
from polykata.probe.bounds import admits, map_of, set_of

Constant = int | float | str

_SEEDS = 12
_CHANGES_A_SEED = 30
_PAIRS = 400
_LONGEST = 300


def nearby_inputs(
    operations: Sequence[Operation], known: Sequence[Encoded], groups: Iterable[Sequence[Constant]]
) -> list[Encoded]:
    """Each group holds the constants near one change. All the inputs lie within the bounds."""

    def admitted(values: Iterable[Value]) -> Iterator[Value]:
        return (x for x in values if isinstance(x, v.Items) and _is_admitted(operations, x.items))

    # The first are the written cases, which reach the most; the rest are spread over all sizes.
    spread = known[:: max(1, len(known) // _SEEDS)]
    seeds = [wire.decode(text) for text in dict.fromkeys([*known[:_SEEDS], *spread])]

    def changed(seed: Value, constant: Constant) -> Iterator[Value]:
        inside = _in_parts(seed, constant)
        return islice(admitted(islice(inside, 10 * _CHANGES_A_SEED)), _CHANGES_A_SEED)

    distinct = list(dict.fromkeys(map(tuple, groups)))
    constants = dict.fromkeys(chain(*distinct, *map(_derived, distinct)))
    found = [x for constant in constants for seed in seeds for x in changed(seed, constant)]
    # A condition such as `a == 17 and b > 400` needs two at once.
    for first, second in dict.fromkeys((x[0], y) for x in distinct for y in x[1:3]):
        once = (x for seed in seeds[:2] for x in changed(seed, first))
        found += islice((y for x in once for y in changed(x, second)), _PAIRS)
    return list(dict.fromkeys(map(wire.encode, found)))


def _is_admitted(operations: Sequence[Operation], probe: Sequence[Value]) -> bool:
    types, members = operations[0].parameters.values(), {x.name: x for x in operations[1:]}
    if len(probe) < len(types) or not all(map(admits, types, probe)):
        return False
    for step in probe[len(types) :]:
        name, *given = step.items if isinstance(step, v.Items) and step.items else [None]
        member = members.get(str(name))
        if not member or not _is_admitted([member], given):
            return False
    return True


def _derived(group: Sequence[Constant]) -> Iterator[Constant]:
    """The boundary of `2 * x >= 7.5` or `x + 3 > 400` is none of the constants themselves."""
    numbers = [x for x in group[:2] if not isinstance(x, str) and 0 < abs(x) < 2**63]
    if len(numbers) == 2:
        small, large = sorted(numbers, key=abs)
        yield from (large / small, large * small, large - small, large + small)


def _changed(value: Value, constant: Constant) -> Iterator[Value]:
    """Some have the wrong type, which the bounds then refuse."""
    match value, constant:
        case bool(), _:
            pass
        case int() | None, int() | float() if abs(constant) < 2**63:
            yield from (int(constant) + step for step in (0, 1, -1))
        case float(), int() | float() if abs(constant) < 2**63:
            yield from (float(constant) + step for step in (0, 1, -1, 0.5, -0.5))
        case None, str():
            yield constant
        case str(), str():
            yield from (constant, constant + value, value + constant, value + constant + value)
            yield from (f"{constant}X", constant[:-1], constant[1:])
            yield from dict.fromkeys(constant[:1] + constant[-1:])
        case str(), int():
            yield from ("".join(islice(cycle(value), n)) for n in _lengths(constant))
        case v.ListValue(items), int():
            yield from (v.ListValue(tuple(islice(cycle(items), n))) for n in _lengths(constant))
        case _:
            pass
    yield from _in_parts(value, constant)


def _lengths(near: int) -> Iterator[int]:
    return (length for length in (near, near + 1, near - 1) if 0 <= length <= _LONGEST)


def _in_parts(value: Value, constant: Constant) -> Iterator[Value]:
    def each(parts: Sequence[Value]) -> Iterator[tuple[Value, ...]]:
        for at, part in enumerate(parts):
            yield from ((*parts[:at], x, *parts[at + 1 :]) for x in _changed(part, constant))

    match value:
        case v.SetValue(items):
            yield from map(set_of, each(items))
        case v.ListValue(items) | v.TupleValue(items):
            yield from map(type(value), each(items))
        case v.MapValue(pairs):
            for flat in each(list(chain.from_iterable(pairs))):
                yield map_of(zip(flat[::2], flat[1::2], strict=True))
        case v.RecordValue(name, fields):
            for parts in each([part for _, part in fields]):
                yield v.RecordValue(name, tuple(zip(dict(fields), parts, strict=True)))
        case _:
            pass
