"""Runs the YAML parser, and says what its complaint means to a maintainer."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from polykata.model.errors import Mistake, Place
from polykata.spec.limits import MAX_NESTING
from polykata.spec.log import Log
from polykata.spec.nodes import Node, excerpt

# YAML 1.1 takes U+0085, U+2028 and U+2029 for line ends, and editors do not.
_FORBIDDEN = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_BRACKETED_TYPE = re.compile(r"\b(?:list|set|map|tuple|optional|result)\[[\w\[\], ]*\]")
SURROGATE = re.compile("[\ud800-\udfff]")
TOO_DEEP = (f"this is nested over {MAX_NESTING} levels deep", "make it flatter")
BAD_ESCAPE = (
    "this escape is a lone surrogate or beyond Unicode, so it is no character",
    "write the character itself, or its code point as in \\U0001F600",
)


def without_controls(text: str, log: Log) -> str:
    """The text less its forbidden characters. The first on each line is logged."""
    if not _FORBIDDEN.search(text):
        return text
    for number, line in enumerate(text.split("\n"), 1):
        if found := _FORBIDDEN.search(line):
            code = f"{ord(found[0]):04X}"
            place = Node(number, found.start() + 1)
            if SURROGATE.match(found[0]):
                log.add(place, f"U+{code} is a lone surrogate", "save the file as UTF-8")
            else:
                remedy = f'delete it, or write "\\u{code}" inside double quotes'
                log.add(place, f"there is a control character here, U+{code}", remedy)
    return _FORBIDDEN.sub("", text)


class Invalid(Exception):
    """The parser cannot go on."""

    def __init__(self, mistake: Mistake) -> None:
        self.mistake = mistake


def events(text: str, rows_before: int, log: Log) -> Iterator[Any]:
    """The parser's, for a text that begins so far down its file. Raises Invalid."""
    parser = loader()(text)
    try:
        yield from iter(parser.get_event, None)
        return
    except yaml.MarkedYAMLError as error:
        place, problem, remedy = _explained(error, text, rows_before)
    except (ValueError, OverflowError):
        # The pure parser hands any escape to chr().
        place = Node(getattr(parser, "line", 0) + 1, getattr(parser, "column", 0) + 1)
        problem, remedy = BAD_ESCAPE
    finally:
        parser.dispose()
    raise Invalid(Mistake(Place(log.file, place.line + rows_before, place.column), problem, remedy))


def loader() -> Any:
    """libyaml's, where PyYAML was built with it."""
    return getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def _explained(error: yaml.MarkedYAMLError, text: str, rows_before: int) -> tuple[Node, str, str]:
    lines = text.split("\n")
    problem, context = error.problem or "", error.context or ""
    mark = error.problem_mark
    # These are noticed far from where they begin.
    if "simple key" in context or ("quoted scalar" in context and "escape" not in problem):
        mark = error.context_mark
    row, column = (min(mark.line, len(lines) - 1), mark.column) if mark else (0, 0)
    place, line = Node(row + 1, column + 1), lines[row]
    if line[column : column + 1] == "\t" or re.match(r" *\t", line):
        place = Node(row + 1, line.index("\t") + 1)
        return place, "YAML does not allow a tab here", "use spaces"
    if odd := re.match(r"[ \w-]*:?([^\S \t])", line):
        return place, f"U+{ord(odd[1]):04X} only looks like a space", "type a plain one"
    if "flow" in context:
        for found in _BRACKETED_TYPE.finditer(line):
            if found.start() <= column < found.end():
                return (
                    Node(row + 1, found.start() + 1),
                    "inside { }, YAML takes a type's brackets for a list",
                    f'quote the type: "{excerpt(found[0])}"',
                )
    # Newer builds of libyaml look ahead and meet a limit of their own first.
    if "nesting depth" in problem:
        return place, *TOO_DEEP
    if "Unicode character escape" in problem:
        return place, *BAD_ESCAPE
    opened = error.context_mark.line + 1 if error.context_mark else row + 1
    remedy = _remedy(problem, context, opened + rows_before)
    return place, f"this is not valid YAML ({problem})", remedy


def _remedy(problem: str, context: str, opened: int) -> str:
    if "escape" in problem or "hexdecimal" in problem:
        return "double the backslash, or use single quotes"
    if "quoted scalar" in context:
        return "close the quote that opens here"
    if "simple key" in context:
        return "write `key: value`, with a space after the colon, or indent this line further"
    if "mapping values" in problem:
        return "quote text that holds `: `, and check this line's indentation"
    if "flow" in context:
        return (
            f"close the bracket opened on line {opened}, and quote text that holds any of ,[]{{}}"
        )
    if "block" in context and "node" not in context:
        return "line this up with its neighbours, and put quotes around the whole of a text"
    return "quote text that begins with punctuation, and check the indentation"
