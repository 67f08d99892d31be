"""The lines that a failing case ran, each with what came of it, as a panel."""

from collections.abc import Sequence

from polykata.judge.panels import note
from polykata.model import cells
from polykata.model.errors import Place
from polykata.model.outcome import Event
from polykata.model.panel import Panel, Row, Span
from polykata.model.wording import counted, printable, shortened, width

_CODE_WIDTH, _NOTE_WIDTH = 44, 200


def trace_panel(events: Sequence[Event], source: str, is_cut: bool, most_rows: int) -> Panel:
    """The start and the end stay, since a loop's first and last rounds tell most."""
    head = max(most_rows // 3, 1)
    tail = max(most_rows - head - is_cut - 1, 1)
    if len(events) > head + tail + 1:
        gap = Event(0, sum(event.length for event in events[head:-tail]), ())
        events = [*events[:head], gap, *events[-tail:]]
    lines = [printable(x).expandtabs(4).rstrip() for x in source.split("\n")]
    codes = {x.line: lines[x.line - 1] for x in events if 0 < x.line <= len(lines)}
    indent = min((len(x) - len(x.lstrip()) for x in codes.values()), default=0)
    numbers = {line: _number(line, source) for line in codes}
    digits = max(map(len, numbers.values()), default=0)
    texts = {
        line: f"{numbers[line]:>{digits}}  {shortened(code[indent:], _CODE_WIDTH)}"
        for line, code in codes.items()
    }
    column = max((width(texts[x.line]) for x in events if x.told and x.line in texts), default=0)
    rows = []
    for line, count, told in events:
        if line not in texts:
            rows.append(Row(note(counted(count, "more line"))))
        elif told:
            padded = texts[line] + " " * (column + 2 - width(texts[line]))
            said = shortened(printable(", ".join(told)).replace("\n", " "), _NOTE_WIDTH)
            rows.append(Row((Span("text", padded), *note(said))))
        else:
            rows.append(Row((Span("text", texts[line]),)))
    rows += [Row(note("it goes on, and was followed no further"))] * is_cut
    return Panel("trace", "the lines that ran, and what each changed", tuple(rows))


def _number(line: int, source: str) -> str:
    place = cells.in_cell(Place("", line), source) if cells.are_in(source) else Place("", line)
    return f"cell {place.cell}:{place.line}" if place.cell else str(line)
