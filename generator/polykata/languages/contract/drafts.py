"""A student's source with an edit or two, each of which would undo a beginner's mistake."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, Protocol


class Edit(NamedTuple):
    line: int
    """In the student's source."""
    statement: int
    """The first line of the statement that it lies in."""
    change: str
    """Its kind, in words for the student."""
    size: int
    """0 changes a token, 1 an expression, and 2 the statements."""


class Draft(Protocol):
    @property
    def edits(self) -> tuple[Edit, ...]: ...

    @property
    def source(self) -> str:
        """Without edits, every line is where the student has it. Empty if it cannot be written."""

    def since(self, other: "Draft") -> str:
        """If only some functions differ from that draft's: their source. Else nothing."""

    def edited(self, ran: Collection[int]) -> Iterator["Draft"]:
        """With one more edit each, in a fixed order. A function needs a line among `ran`."""
