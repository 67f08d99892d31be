"""Says a difference in a sentence that a beginner can act on."""

from polykata.judge.compare import Difference, Part
from polykata.judge.nearness import shift
from polykata.languages.contract.code import flat
from polykata.languages.contract.spelling import Spelling
from polykata.model import types as t
from polykata.model import values as v
from polykata.model.types import Type
from polykata.model.values import Value
from polykata.model.wording import counted, printable, shortened

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def explain(found: Difference, spell: Spelling, whole: str = "the result") -> str:
    *outer, last = [_named(part, spell) for part in found.parts[-3:]] or [whole]
    outer = [whole, *outer] if found.parts and whole != "the result" else outer
    subject = "".join(f"in {name}, " for name in outer) + last
    expected, actual = found.expected, found.actual
    if actual is None and not found.parts and found.kind == "type" and spell.needs_return:
        return f"the function gave back {spell.absent}; is a `return` missing?"
    match found.kind:
        case "type":
            got = noun_of(spell.as_shown(actual, found.type), spell)
            return f"{subject} should be {spell.noun(found.type)}, but is {got}"
        case "length":
            assert isinstance(expected, v.Items) and isinstance(actual, v.Items)
            wanted = counted(len(expected.items), "item")
            return f"{subject} should have {wanted}, but has {len(actual.items)}"
        case "missing":
            return f"{subject} lacks {_item(expected, found, spell)}{_amount(found)}"
        case "extra":
            item = _item(actual, found, spell).removeprefix("the ")
            return f"{subject} has an extra {item}{_amount(found)}"
        case "value":
            if expected is None and not isinstance(actual, v.ErrorValue):
                held = spell.as_shown(actual, found.type) if isinstance(actual, v.Items) else actual
                return f"{subject} should be {spell.absent}, but is {noun_of(held, spell)}"
            return _other_value(subject, expected, actual, spell)


def _amount(found: Difference) -> str:
    """For a list in which an item is missing or extra."""
    if not found.in_order:
        return ""
    assert isinstance(found.expected, v.Items) and isinstance(found.actual, v.Items)
    wanted, got = len(found.expected.items), len(found.actual.items)
    if not wanted or not got:
        return "; it is empty" if wanted else "; it should be empty"
    if abs(wanted - got) > 1:
        return f"; it should have {counted(wanted, 'item')}, but has {got}"
    where = {0: " at its start", min(wanted, got): " at its end"}.get(found.at, "")
    return f"{where}, so it has one item too {'few' if got < wanted else 'many'}"


def _other_value(subject: str, expected: Value, actual: Value, spell: Spelling) -> str:
    match expected, actual:
        case v.ErrorValue(str()), v.ErrorValue():
            return "the error's message differs"
        case v.ErrorValue(), v.ErrorValue():
            return "the error differs"
        case v.ErrorValue(), _:
            return "this call should end in an error"
        case _, v.ErrorValue():
            return "this call should give a value, not an error"
        case str(), str() if expected.split() == actual.split():
            return f"{subject} differs only in spaces or line breaks"
        case str(), str() if expected.casefold() == actual.casefold():
            return f"{subject} differs only in letter case"
        case str(), str():
            return f"{subject} {_other_text(expected, actual, spell)}"
        case bool(), bool():
            return f"{subject} is the opposite of what it should be; try your condition by hand"
        case int() | float(), int() | float():
            return f"{subject} {_other_number(expected, actual)}"
        case _:
            return f"{subject} differs"


def _other_number(expected: float, actual: float) -> str:
    if not (actual < expected or actual > expected):
        return "differs"  # One of them is not a number.
    if actual == -expected:
        return "has the wrong sign"
    size = "small" if actual < expected else "large"
    return f"is one too {size}" if shift(expected, actual) else f"is too {size}"


def _other_text(expected: str, actual: str, spell: Spelling) -> str:
    if not expected or not actual:
        return "is empty" if expected else "should be empty"
    shorter, longer = sorted((expected, actual), key=len)
    if longer.startswith(shorter):
        piece, where = longer.removeprefix(shorter), "end"
    elif longer.endswith(shorter):
        piece, where = longer.removesuffix(shorter), "start"
    else:
        return "differs"
    verb = "lacks" if longer == expected else "has an extra"
    return f"{verb} {brief(piece, t.StringType(), spell)} at its {where}"


def noun_of(value: Value, spell: Spelling) -> str:
    if isinstance(value, v.Foreign):
        return printable(shortened(value.kind, 100))
    if isinstance(value, v.EnumValue | v.RecordValue):
        return f"a `{printable(shortened(value.name.partition('.')[0], 100))}`"
    if isinstance(value, v.ErrorValue):
        return "an error"
    if value is None or isinstance(value, bool):
        return flat(spell.literal(value, None))
    anything = t.StringType()
    kinds: dict[type, Type] = {
        int: t.IntType(),
        float: t.FloatType(),
        str: anything,
        v.ListValue: t.ListType(anything),
        v.SetValue: t.SetType(anything),
        v.TupleValue: t.TupleType(()),
        v.MapValue: t.MapType(anything, anything),
    }
    return spell.noun(kinds[type(value)])


def _named(part: Part, spell: Spelling) -> str:
    if isinstance(part.inside, t.MapType):
        return f"the value for {brief(part.key, part.inside.key, spell)}"
    if isinstance(part.inside, t.RecordType):
        if part.inside.keys and spell.has_dict_records:
            return f"the value for {brief(part.inside.keys[str(part.key)], t.StringType(), spell)}"
        return f"the field `{spell.field(str(part.key))}`"
    if part.unordered:
        return "an item"
    at = part.expected_at
    return f"the {_ORDINALS[at]} item" if at < len(_ORDINALS) else f"item number {at + 1}"


def _item(whole: Value, found: Difference, spell: Spelling) -> str:
    of = t.arguments(found.type)[0]
    if isinstance(whole, v.MapValue):
        return f"the key {brief(whole.pairs[found.at][0], of, spell)}"
    assert isinstance(whole, v.Items)
    return brief(whole.items[found.at], of, spell)


def brief(value: Value, type_: Type, spell: Spelling) -> str:
    return shortened(flat(spell.literal(value, type_)), 120)
