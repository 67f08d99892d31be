"""Adds to a maintainer's YAML file, and leaves every other byte as it was."""

import re
from dataclasses import dataclass, field
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Any

import yaml

from polykata.files import decode_text, encoding_of, read_bytes, shown
from polykata.spec import MAX_FILE_BYTES, writing
from polykata.spec.parsing import syntax
from polykata.spec.writing import Entry

Position = tuple[int, int]
"""A line and a column, counted from 0."""

LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
_COLON = re.compile(r" *:")
_TEXT = re.compile(rf'"(?:[^"\\]|\\.)*"|{writing.PLAIN.pattern}')


@dataclass
class Span:
    """Where a node is written. An alias is a leaf: what it stands for is written elsewhere."""

    start: Position
    end: Position
    is_flow: bool = False
    text: str | None = None
    children: list["Span"] = field(default_factory=list)

    @property
    def is_blank(self) -> bool:
        return self.start == self.end

    def value_of(self, key: str) -> "Span | None":
        pairs = zip(self.children[::2], self.children[1::2], strict=False)
        return next((value for name, value in pairs if name.text == key), None)


class Editor:
    """A file that the reader has accepted, and the additions so far."""

    def __init__(self, path: Path, unsaved: bytes | None = None) -> None:
        data = unsaved or read_bytes(path, MAX_FILE_BYTES)
        self._file = shown(path)
        self.text = decode_text(data, self._file)
        self._encoding = encoding_of(data)
        if self._encoding in ("utf-16", "utf-32"):
            # These would write this machine's byte order, not the file's.
            self._encoding += "-le" if data.startswith(b"\xff") else "-be"
        whole = data.decode(self._encoding)
        body = whole.lstrip("\ufeff").rstrip("\x1a")
        self._head, _, self._tail = whole.partition(body) if body else (whole, "", "")
        self._lines: list[str] = LINE.findall(body)
        self._additions: list[tuple[Position, str]] = []
        self._cuts: dict[Position, tuple[Position, str]] = {}
        """By where each begins: where it ends, and what takes its place."""
        self.mappings: dict[Position, Span] = {}

    def parse(self) -> Span:
        """The root. Also fills `mappings`, by where each begins."""
        stack = [Span((0, 0), (0, 0))]
        event: Any
        for event in yaml.parse(self.text, syntax.loader()):
            start, end = ((x.line, x.column) for x in (event.start_mark, event.end_mark))
            if isinstance(event, yaml.NodeEvent):
                span = Span(start, end, text=getattr(event, "value", None))
                stack[-1].children.append(span)
                if isinstance(event, yaml.CollectionStartEvent):
                    span.is_flow = bool(event.flow_style)
                    stack.append(span)
                if isinstance(event, yaml.MappingStartEvent):
                    self.mappings[start] = span
            elif isinstance(event, yaml.CollectionEndEvent):
                span = stack.pop()
                # A block is closed only by what follows it, past any comments.
                span.end = end if span.is_flow else span.children[-1].end
        return stack[0].children[0]

    def add_entry(self, mapping: Span, entry: Entry, after: str) -> None:
        """Puts it after that key's value, or else last."""
        last = mapping.value_of(after) or mapping.children[-1]
        first, *rest = self._written(entry, mapping, last)
        if mapping.is_flow:
            self._additions.append((last.end, f", {first}"))
            return
        for line in (" " * mapping.children[0].start[1] + first, *rest):
            self._add_line(last, line)

    def complete_entry(self, mapping: Span, key: str, entry: Entry) -> bool:
        """Puts it in place of a key with no value, if the mapping has that."""
        for name, value in zip(mapping.children[::2], mapping.children[1::2], strict=True):
            if name.text == key and value.is_blank:
                row, end = name.end
                colon = _COLON.match(self._lines[row], end)
                first, *rest = self._written(entry, mapping, name)
                self._cuts[name.start] = ((row, colon.end() if colon else end), first)
                for line in rest:
                    self._add_line(name, line)
                return True
        return False

    def _written(self, entry: Entry, mapping: Span, after: Span) -> list[str]:
        """Its lines, of which all but the first are indented."""
        row, margin = self._last_row(after), " " * mapping.children[0].start[1]
        # A block scalar needs its last line end, and would take in what is indented below it.
        gap = takewhile(str.isspace, self._lines[row + 1 :])
        below = self._lines[row + 1 : row + 2 + len([*gap])]
        has_room = self._lines[row].endswith(("\r", "\n")) and not mapping.is_flow
        has_room &= not any(line.startswith(f"{margin} ") for line in below)
        if entry.block and has_room and not self._lacking("".join(entry.block)):
            return [entry.block[0], *(line and margin + line for line in entry.block[1:])]
        return [self._escaped(entry.flow)]

    def add_item(self, sequence: Span, item: str) -> None:
        last = sequence.children[-1]
        if sequence.is_flow:
            self._additions.append((last.end, f", {item}"))
            return
        above = reversed(self._lines[: last.start[0] + 1])
        dash = next(filter(None, (re.match(r" *-(?: +(?![\s#]))?", line) for line in above)))[0]
        self._add_line(last, f"{dash}{' ' * dash.endswith('-')}{item}")

    def to_bytes(self) -> bytes:
        return f"{self._head}{self._edited()}{self._tail}".encode(self._encoding)

    def edited_text(self) -> str:
        """As the file will read once it is saved."""
        return decode_text(self.to_bytes(), self._file)

    def _edited(self) -> str:
        starts = [0, *accumulate(map(len, self._lines))]
        whole, pieces, done = "".join(self._lines), [], 0
        edits = [(at, at, text) for at, text in self._additions]
        edits += [(start, end, text) for start, (end, text) in self._cuts.items()]
        for (row, column), (end_row, end_column), text in sorted(edits, key=lambda x: x[0]):
            pieces += [whole[done : starts[row] + column], text]
            done = starts[end_row] + end_column
        return "".join([*pieces, whole[done:]])

    def _last_row(self, after: Span) -> int:
        row, column = after.end
        if column == 0:
            # A block scalar takes the empty lines below it, but only `|+` and `>+` keep them.
            while after.children:
                after = after.children[-1]
            keeps = (after.text or "").endswith("\n\n")
            row -= 1
            while not keeps and not self._lines[row].strip():
                row -= 1
        return row

    def _add_line(self, after: Span, line: str) -> None:
        row = self._last_row(after)
        content = self._lines[row].rstrip("\r\n")
        ends = (x[len(x.rstrip("\r\n")) :] for x in (self._lines[row], self._lines[0]))
        self._additions.append(((row, len(content)), next(filter(None, ends), "\n") + line))

    def _escaped(self, flow: str) -> str:
        """With escapes for what the file's encoding lacks."""
        return _TEXT.sub(lambda found: self._encodable(found[0]), flow)

    def _lacking(self, text: str) -> set[str]:
        return {char for char in text if not char.encode(self._encoding, "ignore")}

    def _encodable(self, scalar: str) -> str:
        if not (lacking := self._lacking(scalar)):
            return scalar
        quoted = scalar if scalar.startswith('"') else f'"{scalar}"'
        return quoted.translate({ord(char): f"\\U{ord(char):08x}" for char in lacking})
