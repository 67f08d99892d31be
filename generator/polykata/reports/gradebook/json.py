"""For programs: every grade, one to a line. docs/class-reports.md describes the fields."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from polykata.model.grade import Grade, Sheet
from polykata.model.verdict import TaskVerdict, Verdict
from polykata.reports.gradebook.results import isolation, reason, sheets
from polykata.reports.json import failure_json

FORMAT = 1

compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def report(
    grades: Sequence[Grade], notices: Sequence[str], feedback_paths: Mapping[str, str]
) -> str:
    exercises = [sheet_json(sheet) for sheet in sheets(grades)]
    parts = [f'{{"format":{FORMAT},\n"exercises":{compact(exercises)},\n']
    parts.append(f'"notices":{compact(notices)},\n"grades":[')
    for at, grade in enumerate(grades):
        parts.append((",\n" if at else "\n") + compact(_grade(grade, feedback_paths)))
    parts.append("\n]}\n")
    return "".join(parts)


def sheet_json(sheet: Sheet) -> dict[str, Any]:
    tasks = [{"number": x.number, "title": x.title, "max_score": x.max_score} for x in sheet.tasks]
    return {
        "exercise": sheet.exercise,
        "title": sheet.title,
        "max_score": sheet.max_score,
        "tasks": tasks,
        "shared_process": sheet.shared_process,
    }


def _grade(grade: Grade, feedback_paths: Mapping[str, str]) -> dict[str, Any]:
    submission = grade.submission
    verdict = grade.result if isinstance(grade.result, Verdict) else None
    return {
        "student": submission.student,
        "exercise": submission.exercise,
        "status": grade.status,
        "score": grade.score,
        "max_score": grade.sheet.max_score,
        "language": submission.language,
        "late": submission.late,
        "isolation": isolation(grade) or None,
        "reason": reason(grade),
        "origin": submission.origin,
        "feedback": feedback_paths[submission.student],
        "error": failure_json(verdict.error) if verdict else None,
        "warnings": [failure_json(x) for x in verdict.warnings] if verdict else [],
        "tasks": [_task(task) for task in verdict.tasks] if verdict else [],
        "name": submission.sender.name,
        "id": submission.sender.id,
        "judged_score": grade.judged_score,
        "penalty": grade.penalty,
        "adjustment": grade.adjusted_by,
        "comment": grade.adjustment.comment,
        "days_late": grade.adjustment.days_late,
        "unmatched": submission.unmatched,
    }


def _task(task: TaskVerdict) -> dict[str, Any]:
    status = "pass" if task.passed else "fail"
    fields: dict[str, Any] = {"number": task.number, "status": status, "score": task.score}
    if case := task.first_failed:
        fields["mistake"] = task.mistake
        fields["failed"] = [x.name for x in task.cases if x.failure]
        fields["failure"] = failure_json(case.failure)
        fields["output"] = case.output
    return fields
