"""Gives a task's hints one at a time."""

from typing import NamedTuple

from polykata.model.digests import digest
from polykata.model.solution import Solution
from polykata.workspace.notes import read_notes, write_notes
from polykata.workspace.stored import Workspace


class Hints(NamedTuple):
    shown: list[str]
    total: int


def given_hints(workspace: Workspace, slug: str, number: int) -> Hints | None:
    """Those that the notes say were given for the task, if any."""
    if (count := read_notes(workspace, slug).hints.get(str(number), 0)) <= 0:
        return None
    hints = workspace.guide(slug).hints.get(number, [])
    return Hints(hints[:count], len(hints)) if hints else None


def asked_again(workspace: Workspace, slug: str, solution: Solution) -> bool:
    """Whether the last request for a line was about this very source. This one is noted."""
    notes, now = read_notes(workspace, slug), digest(solution.source)
    write_notes(workspace, slug, notes._replace(located=now))
    return notes.located == now


def next_hint(workspace: Workspace, slug: str, number: int) -> Hints:
    """All that have been given for the task, with one more."""
    # `init` may have taken the task away since it was judged.
    hints = workspace.guide(slug).hints.get(number, [])
    notes = read_notes(workspace, slug)
    count = min(notes.hints.get(str(number), 0) + 1, len(hints))
    write_notes(workspace, slug, notes._replace(hints={**notes.hints, str(number): count}))
    return Hints(hints[:count], len(hints))
