"""The lines that a failing case ran, each with what came of it, as a panel."""

from collections.abc import Sequence
from itertools import accumulate

from polykata.judge.panels import note
from polykata.model import cells
from polykata.model.errors import Place
from polykata.model.outcome import Event
from polykata.model.panel import Panel, Row, Span
from polykata.model.wording import counted, printable, shortened, width

_MOST_DEPTH, _MOST_NOTES = 8, 6
_MARGIN = 8
"""A report's indents, and the brackets around a note."""


def trace_panel(events: Sequence[Event], source: str, is_cut: bool, size: tuple[int, int]) -> Panel:
    """`size` is in columns and rows. The start and the end stay, since they tell most."""
    room, most_rows = max(size[0] - _MARGIN, 20), size[1] - is_cut
    texts = [shortened(text, room) for text in _texts(events, source)]
    noted = [width(text) for text, event in zip(texts, events, strict=True) if event.told]
    column = max((x for x in noted if x < room * 0.6), default=0) + 2
    blocks = [_rows(event, text, column, room) for event, text in zip(events, texts, strict=True)]
    if sum(map(len, blocks)) > most_rows:
        head = _fitting(blocks, most_rows // 3)
        end = len(blocks) - _fitting(blocks[::-1], most_rows - most_rows // 3 - 1)
        left_out = sum(event.length for event in events[head:end])
        blocks[head:end] = [[Row(note(counted(left_out, "more line")))]] * (head < end)
    rows = [row for block in blocks for row in block]
    rows += [Row(note("it goes on, and was followed no further"))] * is_cut
    return Panel("trace", "the lines that ran, and what each changed", tuple(rows))


def _fitting(blocks: Sequence[Sequence[Row]], rows: int) -> int:
    return max(sum(total <= rows for total in accumulate(map(len, blocks))), 1)


def _texts(events: Sequence[Event], source: str) -> list[str]:
    """Each event's line with its number, and a bar for each call that it lies within."""
    lines = source.split("\n")
    known = {event.line for event in events if 0 < event.line <= len(lines)}
    codes = {line: printable(lines[line - 1]).expandtabs(4).rstrip() for line in known}
    indent = min((len(x) - len(x.lstrip()) for x in codes.values()), default=0)
    numbers = {line: _number(line, source) for line in codes}
    digits = max(map(len, numbers.values()), default=0)
    return [
        f"{numbers[line]:>{digits}}  {'│ ' * min(depth, _MOST_DEPTH)}{codes[line][indent:]}"
        if line in codes
        else ""
        for line, _, depth, _ in events
    ]


def _rows(event: Event, text: str, column: int, room: int) -> list[Row]:
    """What does not fit beside its line stands below it."""
    if not text:
        return [Row(note(counted(event.length, "more line")))]
    told = [printable(x).replace("\n", " ") for x in event.told]
    padded = text + " " * max(column - width(text), 2)
    if told and width(padded + ", ".join(told)) <= room:
        return [Row((Span("text", padded), *note(", ".join(told))))]
    below = ((Span("text", " " * 8), *note(shortened(x, room - 8))) for x in told[-_MOST_NOTES:])
    return [Row((Span("text", text),)), *map(Row, below)]


def _number(line: int, source: str) -> str:
    place = cells.in_cell(Place("", line), source) if cells.are_in(source) else Place("", line)
    return f"cell {place.cell}:{place.line}" if place.cell else str(line)
