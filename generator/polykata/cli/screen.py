"""Lays out what `watch` shows, for a terminal of a given size."""

import sys
from itertools import chain

from polykata.checking.checked import has_run
from polykata.cli.comparison import comparison_lines
from polykata.cli.standings import table
from polykata.cli.wrapping import markdown, wrapped
from polykata.files import shown
from polykata.model.verdict import TaskVerdict, Verdict
from polykata.model.wording import printable
from polykata.reports.paint import Paint
from polykata.reports.prints import chosen_prints
from polykata.reports.text import (
    error_lines,
    first_failure_lines,
    one_line,
    summary,
    suspect_lines,
    warning_lines,
)
from polykata.workspace.examples import Comparison
from polykata.workspace.hints import Hints
from polykata.workspace.watch import View


def screen(view: View, size: tuple[int, int], colour: bool) -> tuple[list[str], int]:
    """The lines, and how far they can be scrolled."""
    columns, rows = max(size[0] - 1, 10), max(size[1], 3)
    room = rows - 2
    body = content(view, columns, colour, room)
    most_scroll = max(len(body) - room, 0)
    top = min(view.scroll, most_scroll)
    keys = ["h hint", "l back" if view.listing else "l list", "n next", "q quit"]
    if isinstance(view.comparison, Comparison):
        keys[0] = "s back"
    elif _offers_example(view):
        keys[0] = "s solution"
    elif _offers_help(view):
        keys[1:1] = ["w where", "t back" if view.help.trace else "t trace"]
    keys += ["↓ more"] * (top < most_scroll) + ["judging…"] * view.judging
    footer = Paint(colour).dim("   ".join(keys)[:columns])
    return [*(body[top:] + [""] * room)[:room], "", footer], most_scroll


def content(view: View, columns: int, colour: bool, rows: int = sys.maxsize) -> list[str]:
    """It may be longer than `rows`, which decides only what comes first."""
    paint = Paint(colour)

    def plain(*lines: str) -> list[str]:
        return [part for line in lines for part in wrapped(line, columns, colour)]

    if view.listing:
        return plain(*table(view.workspace, list(view.standings.values()), view.slug, paint))
    title = one_line(view.standings[view.slug].entry.title)
    position = f"exercise {list(view.standings).index(view.slug) + 1} of {len(view.standings)}"
    source = view.workspace.solution_path(view.slug)
    if isinstance(view.result, Verdict):
        source = view.workspace.folder(view.slug) / view.result.file  # It may be a notebook.
    heading = f"{paint.bold(title)}  {paint.dim(position)}"
    if isinstance(view.comparison, Comparison):
        return plain(heading, "", *comparison_lines(view.comparison, columns, colour))
    if (trace := view.help.trace) and isinstance(view.result, Verdict):
        failing = view.result.first_failing
        assert failing
        traced = failing.with_failure(panels=(trace,), advice="")
        return plain(heading, "", *_failure(traced, paint, columns))
    path = printable(shown(source))
    readme = printable(shown(view.workspace.folder(view.slug) / "README.md"))
    lines = plain(heading, f"Read {readme}", f"Edit {path}", "")
    if view.comparison:
        lines += plain(paint.yellow(printable(view.comparison)), "")
    if not isinstance(view.result, Verdict):
        return lines + plain(*printable(view.result or "Judging…").split("\n"))
    judged = []
    if told := [*suspect_lines(view.help.suspects), *filter(None, [view.help.remark])]:
        again = ["Press w again for the kind of change."] * view.help.has_more
        judged += plain(*(paint.cyan(printable(line)) for line in told), *again, "")
    judged += plain(*_verdict(view, view.result, paint, columns))
    hints = _hints(view.hints, columns, colour) if view.hints else []
    lines += _with_hints(judged, hints, rows - len(lines))
    # Below the failure, which they must never push off the screen.
    if prints := chosen_prints(view.result):
        lines.append("")
        for label, printed in prints:
            lines += plain(paint.dim(label), *(f"    {line}" for line in printed))
    return lines + (
        ["", *markdown(view.instructions, columns, colour)] if view.instructions else []
    )


def _hints(hints: Hints, columns: int, colour: bool) -> list[tuple[str, ...]]:
    """The lines of each."""
    texts = [f"**Hint {n} of {hints.total}.** {x}" for n, x in enumerate(hints.shown, start=1)]
    return [markdown(text, columns, colour) for text in texts or ["No hints."]]


def _with_hints(verdict: list[str], hints: list[tuple[str, ...]], rows: int) -> list[str]:
    """Hints stand above the verdict. Where they would push it off, only the newest does."""
    if not hints:
        return verdict
    *earlier, newest = hints
    together = [*chain(*hints), "", *verdict]
    if len(together) <= rows or not earlier:
        return together
    return [*newest, "", *verdict, "", *chain(*earlier)]


def _verdict(view: View, verdict: Verdict, paint: Paint, columns: int) -> list[str]:
    if verdict.error:
        return [*error_lines(verdict, paint), *warning_lines(verdict, paint)]
    marks = (
        paint.green(f"✓{x.number}") if x.passed else paint.red(f"✗{x.number}")
        for x in verdict.tasks
    )
    # That the grader tries more matters only once everything here passes.
    told = summary(verdict).split("\n")[: None if verdict.status == "pass" else 1]
    lines = [" ".join(marks), *told, ""]
    lines += [*warning_lines(verdict, paint), ""] if verdict.warnings else []
    if task := verdict.first_failing:
        return [*lines, *_failure(task, paint, columns)]
    if view.next_slug:
        following = one_line(view.standings[view.next_slug].entry.title)
        lines.append(paint.green(f"Well done! Press n for the next exercise, {following}."))
    else:
        lines.append(paint.green("Well done! That was the last exercise. Press q to quit."))
    return lines + ["Press s to see the example solution beside yours."] * _offers_example(view)


def _failure(task: TaskVerdict, paint: Paint, columns: int) -> list[str]:
    title = paint.bold(f"Task {task.number}. {one_line(task.title)}")
    return [title, *first_failure_lines(task, paint, columns)]


def _offers_help(view: View) -> bool:
    task = view.result.first_failing if isinstance(view.result, Verdict) else None
    return bool(task and has_run(task) and view.workspace.language.has_drafts)


def _offers_example(view: View) -> bool:
    verdict = view.result
    return isinstance(verdict, Verdict) and verdict.has_example and verdict.status == "pass"
