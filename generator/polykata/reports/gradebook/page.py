"""One self-contained page. Students' text enters it only as JSON, which scripts draw as text."""

import re
from collections.abc import Hashable, Iterator, Sequence
from importlib.resources import files
from typing import Any

from polykata.model.grade import Change, Grade, Sheet
from polykata.model.solution import Solution
from polykata.model.verdict import CaseVerdict, Failure, TaskVerdict, Verdict
from polykata.model.wording import printable
from polykata.reports.gradebook.doubts import doubts
from polykata.reports.gradebook.json import compact, sheet_json
from polykata.reports.gradebook.mistakes import CommonMistake, common_mistakes
from polykata.reports.gradebook.names import spelt_out
from polykata.reports.gradebook.results import adjustments, isolation, reason, sheets
from polykata.reports.html import embedded, filled, policy_hash
from polykata.reports.text import case_name, suspect_lines

SHOWN_CHARACTERS = 100_000
"""Of all the files of one submission."""

_SCRIPTS = (
    *("elements.js", "place.js", "submissions.js", "search.js", "panels.js", "student.js"),
    *("attention.js", "overview.js", "mistakes.js", "table.js", "page.js"),
)


class _Pool(dict[Hashable, int]):
    """Numbers each distinct value, so that the page holds it once."""

    def __missing__(self, value: Hashable) -> int:
        self[value] = len(self)
        return len(self) - 1


def report(grades: Sequence[Grade], notices: Sequence[str], changes: Sequence[Change]) -> str:
    style = _asset("page.css")
    script = "\n".join(['"use strict";', *map(_asset, _SCRIPTS)])
    # One character beyond Latin-1 would double the memory of the whole page.
    script = re.sub("[^\0-\x7f]+", lambda match: compact(match[0])[1:-1], script)
    failures, sources = _Pool(), _Pool()
    exercises = [
        _exercise(x, [y for y in grades if y.sheet.exercise == x.exercise], failures, sources)
        for x in sheets(grades)
    ]
    slots = {
        "style": style,
        "script": script,
        "style_hash": policy_hash(style),
        "script_hash": policy_hash(script),
        "exercises": embedded(exercises),
        "changes": embedded(
            [(spelt_out(x.student), x.exercise, x.before, x.after) for x in changes]
        ),
        "notices": embedded([*map(spelt_out, notices)]),
        "failures": embedded([*failures]),
        "sources": embedded([*sources]),
    }
    return filled(_asset("page.html"), slots)


def _exercise(
    sheet: Sheet, grades: Sequence[Grade], failures: _Pool, sources: _Pool
) -> dict[str, Any]:
    mistakes = [_mistake(group, failures) for group in common_mistakes(grades)]
    rows = [_row(grade, failures, sources) for grade in grades]
    return {**sheet_json(sheet), "rows": rows, "mistakes": mistakes, "unfair": doubts(grades)}


def _mistake(group: CommonMistake, failures: _Pool) -> dict[str, Any]:
    failure, line = group.shown.failure, None
    if failure and failure.kind == "rule" and failure.place and failure.source:
        line = printable(failure.place.up_to_line()), printable(failure.source.strip())
    return {
        "id": f"{group.task.number}-{group.language}-{group.task.mistake[:12]}",
        "task": group.task.number,
        "language": group.language,
        "shown": failures[_case(group.shown)],
        "line": line,
        "contrasts": [(failures[_case(x.case)], x.passes) for x in group.contrasts],
        "varies": group.varies,
        "unwritten": group.unwritten,
        "members": group.members,
    }


def _row(grade: Grade, failures: _Pool, sources: _Pool) -> tuple[Any, ...]:
    """In the order in which `submissionOf` in submissions.js reads it."""
    submission, result = grade.submission, grade.result
    tasks, error, shares = None, None, {}
    if isinstance(result, Verdict) and result.error:
        error = failures[_failure("", result.error, result.output)]
    elif isinstance(result, Verdict):
        tasks = [0 if task.passed else _failed(task, failures) for task in result.tasks]
        shares = {at: x.score for at, x in enumerate(result.tasks) if x.score and not x.passed}
    work, warnings = submission.work, result.warnings if isinstance(result, Verdict) else ()
    return (
        spelt_out(submission.student),
        grade.status,
        grade.score,
        submission.language,
        submission.late,
        isolation(grade),
        spelt_out(submission.origin),
        printable(reason(grade)),
        error,
        tasks,
        list(_files(work, sources)) if isinstance(work, Solution) else [],
        shares,
        spelt_out(submission.sender.name),
        spelt_out(submission.sender.id),
        spelt_out(submission.sender.login),
        spelt_out(submission.unmatched),
        grade.judged_score,
        [printable(sentence) for sentence in adjustments(grade)],
        [failures[_failure("", warning, "")] for warning in warnings],
        _suspects(result) if isinstance(result, Verdict) else {},
    )


def _suspects(verdict: Verdict) -> dict[int, Any]:
    """By the task's position: the sentence, and the places that it names."""
    return {
        at: (suspect_lines(task.suspects)[0], [(x.file, x.line, x.cell) for x, _ in task.suspects])
        for at, task in enumerate(verdict.tasks)
        if task.suspects
    }


def _failed(task: TaskVerdict, failures: _Pool) -> list[int]:
    """For each failure: its number in the pool, and that of the place where it arose."""
    numbers = []
    for case in task.cases:
        if failure := case.failure:
            place = failure.place or task.place
            where = (place.file, place.line, place.cell) if place else None
            numbers += [failures[_case(case)], failures[where]]
    return numbers


def _case(case: CaseVerdict) -> Hashable:
    assert case.failure
    return _failure(case_name(case), case.failure, case.output)


def _failure(name: str, failure: Failure, output: str) -> Hashable:
    """In the order of `failureAt` in student.js. Only a nameless one has its place here."""
    x, output = failure.without_repeats(), "" if failure.has_terminal else output
    panels = tuple((y.kind, y.title, y.expected_title, y.rows) for y in x.panels)
    where = (x.place.file, x.place.line, x.place.cell) if x.place and not name else None
    return (name, x.kind, x.message, x.call, x.expected, x.actual, x.mark, output, where, panels)


def _files(solution: Solution, sources: _Pool) -> Iterator[tuple[str, int | None, bool]]:
    """Each file's name, its text's number unless it is binary, and whether it was cut."""
    room = SHOWN_CHARACTERS
    yield printable(solution.name), sources[solution.source[:room]], len(solution.source) > room
    room = max(room - len(solution.source), 0)
    for name, content in sorted(solution.neighbours.items()):
        if b"\0" in content[:SHOWN_CHARACTERS]:
            yield name, None, False
            continue
        # No character takes more than four bytes.
        text = content[: 4 * room + 4].decode(errors="replace")
        yield name, sources[text[:room]], len(text) > room
        room = max(room - len(text), 0)


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
