"""The table of a workspace's exercises, as `list`, `check` and `watch` show it."""

from collections.abc import Sequence
from functools import partial

from polykata.cli import terminal
from polykata.execute.children.launcher import Launcher
from polykata.model.verdict import PARTIAL
from polykata.model.wording import counted, number
from polykata.reports.paint import Paint
from polykata.reports.text import one_line
from polykata.workspace.progress import Progress, Standing, at_hand
from polykata.workspace.stored import Workspace


def show_progress(workspace: Workspace) -> tuple[list[str], bool]:
    """Prints the table. Returns it without colour, and whether every exercise is solved."""
    with Launcher() as launcher:
        standings = Progress(workspace, launcher).standings()
    current = at_hand(workspace, standings)
    shown = partial(table, workspace, standings, current)
    print(*shown(Paint(terminal.wants_colour())), sep="\n")
    return shown(Paint(False)), all(each.solved for each in standings)


def table(
    workspace: Workspace, standings: Sequence[Standing], current: str, paint: Paint
) -> list[str]:
    rows = [_row(each, current) for each in standings]
    heading, *lines = aligned([("  Exercise", "Concepts", "Points", "Progress"), *rows])
    solved = f"{sum(each.solved for each in standings)} of {counted(len(standings), 'exercise')}"
    score, points = sum(x.score for x in standings), sum(x.entry.points for x in standings)
    total = f"{number(score)} / {number(points)} points"
    is_partial = any(workspace.guide(x.entry.slug).partial for x in standings)
    closing = [f"{solved} solved here; {total} so far", PARTIAL]
    return [
        paint.bold(heading),
        *(paint.green(line) if line.startswith("✓") else line for line in lines),
        "",
        *(closing if is_partial else [f"{solved} solved; {total}"]),
    ]


def _row(standing: Standing, current: str) -> Sequence[str]:
    entry = standing.entry
    mark = "✓" if standing.solved else "→" if entry.slug == current else " "
    return (
        f"{mark} {entry.slug}",
        one_line(", ".join(entry.concepts)),
        f"{number(standing.score)} / {number(entry.points)}",
        f"{standing.passed} of {entry.tasks} tasks" if standing.started else "not started",
    )


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
