"""Text that a failure shows line by line: a terminal, a file, or what a case was given."""

from typing import Literal, NamedTuple

PanelKind = Literal["terminal", "written", "input", "given", "trace"]
Role = Literal["text", "mark", "command", "prompt", "typed", "stderr", "note"]
"""A `mark` is text that differs first, and is empty where something lacks. A `note` is ours."""


class Span(NamedTuple):
    role: Role
    text: str
    """Printable, on one line, and short."""


Line = tuple[Span, ...]


class Row(NamedTuple):
    """None where a side has no line to match the other's."""

    actual: Line | None
    expected: Line | None = None


class Panel(NamedTuple):
    kind: PanelKind
    title: str
    rows: tuple[Row, ...]
    expected_title: str = ""
    """Empty if nothing is expected beside it."""
