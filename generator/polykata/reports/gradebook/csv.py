"""For a spreadsheet: a row a submission."""

import csv
import io
import re
from collections.abc import Sequence

from polykata.model.grade import Change, Grade
from polykata.model.wording import shortened
from polykata.reports.gradebook.names import spelt_out
from polykata.reports.gradebook.results import isolation, reason, sheets, task_scores

_FIRST = "student exercise status score max_score"
_LAST = "language late isolation reason name id judged_score penalty adjustment comment"
_REASON_LENGTH = 500
# Where the decimal mark is a comma, a spreadsheet starts a new cell at each semicolon.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*+[-=+@－＝＋＠])')


def report(grades: Sequence[Grade]) -> str:
    numbers = sorted({task.number for sheet in sheets(grades) for task in sheet.tasks})
    header = [*_FIRST.split(), *(f"task_{x}" for x in numbers), *_LAST.split()]
    return csv_text([header, *(_row(grade, numbers) for grade in grades)])


def changes_report(changes: Sequence[Change]) -> str:
    rows = (
        [_cell(x.student), _cell(x.exercise), *map(points, (x.before, x.after))] for x in changes
    )
    return csv_text([["student", "exercise", "before", "after"], *rows])


def _row(grade: Grade, numbers: list[int]) -> list[str]:
    submission, scores = grade.submission, task_scores(grade)
    return [
        _cell(submission.student),
        _cell(submission.exercise),
        grade.status,
        points(grade.score),
        points(grade.sheet.max_score),
        *(points(scores.get(number)) for number in numbers),
        submission.language,
        "yes" if submission.late else "no",
        isolation(grade),
        _cell(shortened(" ".join(reason(grade).split()), _REASON_LENGTH)),
        _cell(submission.sender.name),
        _cell(submission.sender.id),
        points(grade.judged_score),
        points(grade.penalty),
        points(grade.adjusted_by),
        _cell(" ".join(grade.adjustment.comment.split())),
    ]


def csv_text(rows: list[list[str]], with_bom: bool = True) -> str:
    out = io.StringIO()
    # Without the BOM, Excel takes the file for the local code page and garbles accents.
    out.write("\ufeff" * with_bom)
    csv.writer(out).writerows(rows)
    return out.getvalue()


def _cell(text: str) -> str:
    return _BEFORE_FORMULA.sub("'", spelt_out(text))


def points(score: float | None) -> str:
    return "" if score is None else f"{score:.9f}".rstrip("0").rstrip(".")
