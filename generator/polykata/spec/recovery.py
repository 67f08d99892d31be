"""Finds the parts of a file that are not valid YAML, so that the rest can still be read.

A part is a top-level key or a task. Each is parsed alone, so that an open quote or bracket in one
cannot put the blame on another, and so that the cost does not grow with the count of mistakes.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

import yaml

from polykata.model.errors import Mistake
from polykata.spec import keys, syntax
from polykata.spec.limits import MAX_NESTING, MAX_RECOVERED_CHARACTERS
from polykata.spec.log import Log

_KEY = re.compile(r"(\w+):(?: |$)")
_ITEM = re.compile(r"( *-) +(?:&[\w-]+ +)?(?:\{ *)?(\w+):")
_TASKS = re.compile(r"tasks: *(?:#.*)?$")
_ANCHOR = re.compile(r"&([\w-]+)", re.ASCII)
_EXERCISE_KEYS = {*keys.EXERCISE.required, *keys.EXERCISE.optional}
_TASK_KEYS = {x for own in (keys.TASK, keys.OBJECT_TASK) for x in (*own.required, *own.optional)}


class Recovered(NamedTuple):
    text: str
    """With one line standing in for each broken part, and every other line where it was."""
    stand_ins: frozenset[int]
    """Those lines, counted from 1. All that is on them has a tag."""


class _Part(NamedTuple):
    row: int
    dash: str = ""
    """For a task: its indentation and its dash."""


def recovered(text: str, log: Log) -> Recovered | None:
    """Logs the first syntax error of each part. None if the parts cannot be told apart."""
    if len(text) > MAX_RECOVERED_CHARACTERS or re.search(r"(?m)^(?:%TAG|(?:--- +)?\{$)", text):
        return None
    lines = text.split("\n")
    stand_ins = set()
    for part, (end, _) in pairwise([*_parts(lines), _Part(len(lines))]):
        own = "\n".join(lines[part.row : end])
        if mistake := syntax_error(own, part.row, log):
            log.mistakes.append(mistake)
            log.broken[mistake] = slice(part.row, end)
            # Its anchors stay, or each alias of them would be a mistake too.
            anchors = ", ".join(f"&{name} !x x" for name in _ANCHOR.findall(own))
            lines[part.row : end] = [""] * (end - part.row)
            lines[part.row] = f"{part.dash or '!x x:'} !x [{anchors}]"
            stand_ins.add(part.row + 1)
    return Recovered("\n".join(lines), frozenset(stand_ins)) if stand_ins else None


def _parts(lines: list[str]) -> Iterator[_Part]:
    """Only a key that belongs there begins one: any other line may have lost its indentation."""
    rows: dict[str, int] = {}
    for row, line in enumerate(lines):
        if (key := _KEY.match(line)) and key[1] in _EXERCISE_KEYS:
            rows.setdefault(key[1], row)
    for at, (row, end) in enumerate(pairwise([*rows.values(), len(lines)])):
        yield _Part(row if at else 0)
        if _TASKS.match(lines[row]):
            yield from _tasks(lines, range(row + 1, end))


def _tasks(lines: list[str], rows: range) -> list[_Part]:
    items = ((row, _ITEM.match(lines[row])) for row in rows)
    found = [_Part(row, item[1]) for row, item in items if item and item[2] in _TASK_KEYS]
    usual = found and mode(part.dash for part in found)
    return [part for part in found if part.dash == usual]


def syntax_error(text: str, rows_before: int, log: Log) -> Mistake | None:
    """The first in a part, or in a whole file."""
    if rows_before and _ITEM.match(text):
        text, rows_before = f"tasks:\n{text}", rows_before - 1
    depth = 0
    try:
        for event in syntax.events(text, rows_before, log):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                break  # Parsers are slow down here, and the composer will refuse it.
    except syntax.Invalid as error:
        return error.mistake
    return None
