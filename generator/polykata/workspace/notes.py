"""What a workspace remembers of one exercise, on this machine. Losing it loses no work."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from polykata.files import write_atomically
from polykata.workspace.stored import FORMAT, OWN, Workspace


class Notes(NamedTuple):
    judged: str = ""
    """The digest of the solution and the suite that the next two are about."""
    passed: int = 0
    score: float = 0
    hints: dict[str, int] = {}  # noqa: RUF012
    """How many have been shown, by task."""
    toolchain: str = ""
    """That of the judging, if it is known."""
    located: str = ""
    """The digest of the source for which the student last asked which line to look at."""


def read_notes(workspace: Workspace, slug: str) -> Notes:
    try:
        data = json.loads(_path(workspace, slug).read_bytes())
        hints = {str(task): int(count) for task, count in data["hints"].items()}
        verdict = str(data["judged"]), int(data["passed"]), float(data["score"])
        return Notes(*verdict, hints, str(data.get("toolchain", "")), str(data.get("located", "")))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return Notes()


def write_notes(workspace: Workspace, slug: str, notes: Notes) -> None:
    workspace.must_exist()  # Writing would bring a deleted one's folders back.
    with suppress(OSError):
        write_atomically(_path(workspace, slug), json.dumps({"format": FORMAT, **notes._asdict()}))


def _path(workspace: Workspace, slug: str) -> Path:
    return workspace.root / OWN / "local" / f"{slug}.json"
