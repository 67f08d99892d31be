"""Larger changes to a maintainer's YAML file. What they do not touch stays byte for byte."""

import re
from typing import Any

from polykata.authoring.editing import LINE, Editor, Position, Span
from polykata.authoring.importing import yaml_text


class Revision(Editor):
    """Spans are good until `settle`, which makes the changes so far."""

    def append(self, sequence: Span, items: list[Any]) -> None:
        for item in items:
            if sequence.is_flow:
                self.add_item(sequence, self._escaped(yaml_text.flow(item)))
            else:
                indent = " " * self._dash(sequence.children[-1])[1]
                block = yaml_text.item_lines(item, indent)
                self._add_lines(sequence.children[-1], block, f"{indent}- {yaml_text.flow(item)}")

    def extend(self, mapping: Span, entries: dict[str, Any], after: str = "") -> None:
        last = mapping.value_of(after) or mapping.children[-1]
        on_one_line = yaml_text.flow(entries)[1:-1]
        if mapping.is_flow:
            self._additions.append((last.end, f", {self._escaped(on_one_line)}"))
            return
        indent = " " * mapping.children[0].start[1]
        for entry in ({key: value} for key, value in entries.items()):
            self._add_lines(
                last, yaml_text.lines(entry, indent), indent + yaml_text.flow(entry)[1:-1]
            )

    def rewrite(self, scalar: Span, text: str, inside: Span) -> None:
        self._cuts[scalar.start] = (scalar.end, yaml_text.flow(text) if inside.is_flow else text)

    def remove(self, sequence: Span, positions: set[int]) -> None:
        """At least one item must remain."""
        items = sequence.children
        first_kept = min(set(range(len(items))) - positions)
        for at in positions:
            item = items[at]
            if not sequence.is_flow:
                row, column = item.end
                cut = (self._dash(item)[0], 0), (row + (column > 0), 0)
            elif at < first_kept:
                cut = item.start, items[at + 1].start
            else:
                cut = items[at - 1].end, item.end
            self._cuts[cut[0]] = (cut[1], "")

    def settle(self) -> Span:
        """Returns the new root."""
        self._lines = LINE.findall(self._edited())
        self._additions, self._cuts = [], {}
        self.text = self.edited_text()
        return self.parse()

    def _dash(self, item: Span) -> Position:
        rows = range(item.start[0], -1, -1)
        row = next(x for x in rows if re.match(r" *-(?!\S)", self._lines[x]))
        return row, self._lines[row].index("-")

    def _add_lines(self, after: Span, lines: list[str], on_one_line: str) -> None:
        # Only quoted text can escape what the file's encoding lacks.
        is_encodable = self._escaped(on_one_line) == on_one_line
        for line in lines if is_encodable else [self._escaped(on_one_line)]:
            self._add_line(after, line)


def part(mapping: Span, key: str) -> Span:
    """Raises LookupError where the value is written elsewhere, behind an alias or a merge."""
    found = mapping.value_of(key)
    if found is None or not found.children:
        raise LookupError(key)
    return found
