"""Recognises the slips that beginners make most, which say more than the first difference does."""

from collections.abc import Iterator
from itertools import permutations

from polykata.judge.compare import Difference, difference
from polykata.judge.nearness import shift
from polykata.languages.contract.spelling import Spelling
from polykata.model import types as t
from polykata.model import values as v
from polykata.model.operation import Rules
from polykata.model.values import Value
from polykata.model.wording import counted

SWAPPED = "these are the right parts, but they are swapped; see the order that the task asks for"
_LONGEST_TUPLE = 5


def slip(
    found: Difference, expected: Value, actual: Value, type_: t.Type, rules: Rules, spell: Spelling
) -> str | None:
    if not difference(expected, actual, type_, rules._replace(any_order=True)):
        return "these are the right items, but in another order"
    if is_swapped(expected, actual, type_, rules):
        return SWAPPED
    wanted, got = found.expected, found.actual
    if found.kind == "type" and (_spells(got, wanted) or _spells(wanted, got)):
        if isinstance(got, str):
            return f"the right number, but as text; convert it to {spell.noun(found.type)}"
        return f"the right number, but it should be text; convert it to {spell.noun(found.type)}"
    if isinstance(got, v.Foreign) and "NotImplementedError" in f"{got.kind} {got.text}":
        return "`NotImplementedError` is only the placeholder; return the answer in its place"
    if isinstance(expected, v.ListValue) and isinstance(actual, v.ListValue) and found.parts:
        count, has = len(expected.items), len(actual.items)
        if count != has and found.kind != "type":
            return f"the result should have {counted(count, 'item')}, but has {has}"
        if has > 1 and (by := shift(expected, actual)):
            return f"each item is one too {'large' if by > 0 else 'small'}"
    return None


def is_swapped(expected: Value, actual: Value, type_: t.Type, rules: Rules) -> bool:
    return any(not difference(expected, x, type_, rules) for x in _reordered(actual))


def _reordered(value: Value) -> Iterator[Value]:
    """The value with a tuple's parts in each other order, or with each pair in it turned round."""
    if isinstance(value, v.TupleValue) and len(value.items) <= _LONGEST_TUPLE:
        yield from map(v.TupleValue, permutations(value.items))
    elif isinstance(value, v.ListValue | v.SetValue):
        items = (
            v.TupleValue(x.items[::-1]) if isinstance(x, v.TupleValue) else x for x in value.items
        )
        yield type(value)(tuple(items))


def _spells(text: Value, number: Value) -> bool:
    if not isinstance(text, str) or type(number) not in (int, float):
        return False
    try:
        return text == str(number) or float(text) == number
    except ValueError:
        return False
