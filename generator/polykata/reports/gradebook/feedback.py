"""For one student: each of their exercises, with the first failure of every task in full."""

import io
import zipfile
from collections.abc import Iterable, Mapping

from polykata.model.grade import Grade, Unjudged
from polykata.model.verdict import TaskVerdict
from polykata.model.wording import number, printable
from polykata.reports.gradebook.names import spelt_out
from polykata.reports.gradebook.results import adjustments
from polykata.reports.text import (
    failed_case_lines,
    failure_lines,
    not_loaded,
    summary,
    warning_lines,
)

# A fault's own reason may quote the example, a hidden case or the grader's paths.
_FAULT = "Not graded yet, because of a problem on our side. This is not a zero."


def report(student: str, grades: Iterable[Grade]) -> str:
    lines = [f"Feedback for {spelt_out(student)}"]
    for grade in grades:
        title = spelt_out(grade.sheet.title) + (
            " (handed in late)" if grade.submission.late else ""
        )
        lines += ["", title, "=" * len(title), "", *_result(grade), *_adjusted(grade)]
    return "\n".join([*lines, ""])


def archive(files: Mapping[str, str]) -> bytes:
    """Without dates, so that the same feedback gives the same bytes."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as zipped:
        for name, text in files.items():
            zipped.writestr(zipfile.ZipInfo(name), text.encode(errors="replace"))
    return out.getvalue()


def _result(grade: Grade) -> list[str]:
    result = grade.result
    if isinstance(result, Unjudged):
        if result.status == "fault":
            return [_FAULT if grade.score is None else "Graded by hand."]
        what = "No solution was found" if result.status == "missing" else "It could not be graded"
        score = f"Score: 0 / {number(grade.sheet.max_score)}"
        return [f"✗ {what}", *_indented(result.reason.split("\n")), "", score]
    if result.error:
        body = failure_lines(result.error, result.output)
        lines = [f"✗ {not_loaded(result)}", *_indented(body)]
    else:
        lines = [line for task in result.tasks for line in _task(task)]
    lines += ["", *warning_lines(result)] if result.warnings else []
    return [*lines, "", summary(result)]


def _adjusted(grade: Grade) -> list[str]:
    lines = [printable(line) for line in adjustments(grade)]
    if grade.score is not None and grade.score != grade.judged_score:
        lines.append(f"Final score: {number(grade.score)} / {number(grade.sheet.max_score)}")
    return ["", *lines] if lines else []


def _task(task: TaskVerdict) -> list[str]:
    points = f"{number(task.score)} / {number(task.max_score)}"
    heading = f"{'✓' if task.passed else '✗'} {task.number}. {spelt_out(task.title)} ({points})"
    case = task.first_failed
    if not case or not case.failure:
        return [heading]
    if case.failure.kind == "unwritten":
        return [heading, *_indented([case.failure.message])]
    body = failed_case_lines(case)
    made = (x for x in task.cases if x.failure and x.failure.kind not in ("skipped", "missing"))
    if others := [x.name for x in made if x is not case]:
        body += ["also failed:", *(f"  {name}" for name in others)]
    return [heading, *_indented(body)]


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"    {printable(line)}".rstrip() for line in lines]
