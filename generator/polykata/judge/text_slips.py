"""Says in a sentence how a printed or written text differs."""

import re
import unicodedata
from collections.abc import Callable
from itertools import combinations

from polykata.judge.mismatch import Mismatch, shared_start
from polykata.judge.nearness import ends
from polykata.judge.panels import revealed
from polykata.judge.text import MOST_SEARCHED, compared_lines, matches
from polykata.model.operation import Rules
from polykata.model.wording import counted, joined, shortened

# A point between digits is part of a number.
_PUNCTUATION = re.compile(r"""(?!(?<=\d)\.\d)[.,:;!?'"()\u2018\u2019\u201c\u201d…]""")
_BLURS: dict[str, Callable[[str], str]] = {
    "letter case": str.casefold,
    "punctuation": lambda text: _PUNCTUATION.sub("", text),
    "spacing": lambda text: re.sub(r"\s", "", text),
}
_NAMES = {
    " ": "space",
    "\t": "tab",
    "\n": "line end",
    "\r": "carriage return",
    "\ufeff": "byte order mark",
}
_EASILY_CONFUSED = ("O0", "Il1|")


def told(subject: str, expected: str, actual: str, found: Mismatch, rules: Rules) -> str:
    wanted, got = found.expected.of(expected), found.actual.of(actual)
    if not expected.strip() and actual.strip():
        return f"{subject} should be empty"
    if rules.match == "regex":
        if len(actual) > MOST_SEARCHED:
            return f"{subject} is far too long, at over {MOST_SEARCHED:,} characters"
        return f"{subject} is not in the form that the task asks for"
    is_whole = not (found.expected.columns and found.actual.columns)
    detail = _detail(wanted, got)
    if rules.match in ("lines", "exact"):
        lines = [compared_lines(text, rules) for text in (expected, actual)]
        ours, theirs = map(len, lines)
        if is_whole and (wanted + got).isspace():
            detail = "lacks an empty line" if wanted else "has an extra empty line"
        if ours != theirs:
            if not is_whole and _slips(expected, actual, rules) == ("spacing",):
                detail = "has the right words, but its lines end in other places"
            elif is_whole and all(lines) and len(where := ends(*lines)) == 1:
                detail += f" at its {where[0]}"
            amount = f"too {'few' if theirs < ours else 'many'} lines ({theirs} instead of {ours})"
            return f"{subject} has {amount}; it {detail}"
    elif rules.match == "contains" and is_whole:
        if matches(wanted, actual, rules):
            return f"{subject} has {_quoted(wanted)}, but too early or too few times"
        if wanted in actual:
            return f"{subject} has {_quoted(wanted)} only as part of a longer word or number"
    elif rules.match == "words" and is_whole:
        return f"{subject} " + (f"ends before {_quoted(wanted)}" if wanted else detail)
    if slips := _slips(expected, actual, rules):
        return f"{subject} differs only in {joined(slips)}; it {detail}"
    return f"{subject} {detail}"


def _slips(expected: str, actual: str, rules: Rules) -> tuple[str, ...]:
    """The fewest kinds of detail without which the text would pass."""
    for names in (x for size in (1, 2, 3) for x in combinations(_BLURS, size)):
        wanted, got = expected, actual
        for name in names:
            wanted, got = _BLURS[name](wanted), _BLURS[name](got)
        if wanted.strip() and matches(wanted, got, rules):
            return names
    return ()


def _detail(wanted: str, got: str) -> str:
    ours, theirs = _nouns(wanted, got)
    if ours and theirs:
        return f"has {theirs} where {ours} should be"
    if ours:
        return f"lacks {ours}"
    bare = theirs.removeprefix("a ")
    return f"has {theirs} too many" if theirs[0].isdigit() else f"has an extra {bare}"


def _nouns(wanted: str, got: str) -> tuple[str, str]:
    """For each, words that tell it from the other, or no words if it is not there."""
    same = shared_start(wanted, got)
    one, other = wanted[same:], got[same:]
    if unicodedata.normalize("NFC", wanted) == unicodedata.normalize("NFC", got):
        return _quoted(ascii(wanted)[1:-1]), _quoted(ascii(got)[1:-1])
    if _is_unseen(other[:1]) and other[1:2] == one[:1]:
        return "", _named(other[0])
    if _is_unseen(one[:1]) and one[1:2] == other[:1]:
        return _named(one[0]), ""
    if len(one) == len(other) and _look_alike(one[0], other[0]):
        return _named(one[0]), _named(other[0])
    ours, theirs = (_spacing(x) if x.isspace() else _quoted(x) for x in (wanted, got))
    return ours, theirs


def _is_unseen(char: str) -> bool:
    return not (char.isprintable() or char.isspace())


def _look_alike(one: str, other: str) -> bool:
    if one.isspace() or other.isspace() or one.casefold() == other.casefold():
        return False
    return one.isascii() != other.isascii() or any({one, other} <= {*x} for x in _EASILY_CONFUSED)


def _name(char: str) -> str:
    return _NAMES.get(char) or unicodedata.name(char, "control character").lower()


def _named(char: str) -> str:
    return f"`{revealed(char)}` ({_name(char)})"


def _spacing(blank: str) -> str:
    if len(set(blank)) != 1:
        return _quoted(blank)
    return counted(len(blank), _name(blank[0])) if blank[1:] else f"a {_name(blank)}"


def _quoted(text: str) -> str:
    return text and f"`{shortened(revealed(text.strip(' ') or text), 50)}`"
