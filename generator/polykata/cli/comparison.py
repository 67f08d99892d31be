"""Lays out a student's solution beside the example, with the example's note below them."""

import re
from functools import lru_cache
from itertools import zip_longest

from rich.console import Console
from rich.syntax import Syntax
from rich.text import Text

from polykata.cli.wrapping import markdown, rendered
from polykata.model.wording import printable
from polykata.reports.paint import Paint
from polykata.reports.text import one_line
from polykata.workspace.examples import Comparison, Pair

_BETWEEN = " │ "
_FOLD = "  ↪ "
_LEAST_ROOM = 55
_CODE_OR_LINK = re.compile(
    r"(?ms)^```.*?^```|`[^`\n]+`|\[((?:`[^`\n]+`|[^][`])+)\]\((https?://(?:[^\s()]|\([^\s()]*\))+)\)"
)


@lru_cache(maxsize=2)
def comparison_lines(comparison: Comparison, columns: int, colour: bool) -> tuple[str, ...]:
    """Addresses, and code that stands alone, may be wider than `columns`: they are kept whole."""
    lines: list[str] = []
    for pair in comparison.files:
        lines += [*_pair_lines(pair, comparison.language, columns, colour), ""]
    if comparison.note:
        lines += [Paint(colour).bold("About the example"), ""]
        lines += [*_note_lines(comparison.note, columns, colour), ""]
    return tuple(lines[:-1])


def _pair_lines(pair: Pair, language: str, columns: int, colour: bool) -> list[str]:
    own = [Text(f"Your {one_line(pair.name)}", "bold"), Text(), *_code(pair.own, language)]
    example = [Text("The example", "bold"), Text(), *_code(pair.example, language)]
    left, right = (max(line.cell_len for line in side) for side in (own, example))
    rows, room = [*own, Text(), *example], columns - len(_BETWEEN)
    # One long signature or docstring should not keep a wide window from showing both.
    if min(left, _LEAST_ROOM) + min(right, _LEAST_ROOM) <= room:
        left = min(left, max(room // 2, room - right))
        own, example = _folded(own, left), _folded(example, room - left)
        rows = [
            Text.assemble(mine, " " * (left - mine.cell_len), (_BETWEEN, "dim"), other)
            for mine, other in zip_longest(own, example, fillvalue=Text())
        ]
    return list(rendered(Text("\n").join(rows), max(row.cell_len for row in rows), colour))


def _folded(lines: list[Text], room: int) -> list[Text]:
    folded = []
    for line in lines:
        first, *rest = line.wrap(Console(), room - len(_FOLD)) if line.cell_len > room else [line]
        folded += [first, *(Text.assemble((_FOLD, "dim"), part) for part in rest)]
    return folded


def _code(source: str, language: str) -> list[Text]:
    code = "\n".join(line.rstrip() for line in printable(source).expandtabs(4).split("\n"))
    text = Syntax("", language, theme="ansi_dark").highlight(code.strip("\n"))
    return list(text.split("\n"))


def _note_lines(note: str, columns: int, colour: bool) -> list[str]:
    """Each link's address gets a line of its own, where a terminal lets one click on it."""
    numbers: dict[str, int] = {}

    def numbered(found: re.Match[str]) -> str:
        if not found[2]:
            return found[0]
        return rf"{found[1]} \[{numbers.setdefault(found[2], len(numbers) + 1)}\]"

    prose = markdown(_CODE_OR_LINK.sub(numbered, note), columns, colour)
    links = [f"[{number}] {printable(address)}" for address, number in numbers.items()]
    return [*prose, "", *links] if links else [*prose]
