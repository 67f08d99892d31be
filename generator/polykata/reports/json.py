"""For programs: the whole verdict. docs/reports.md describes the fields."""

import json
from typing import Any

from polykata.model.errors import Place
from polykata.model.verdict import CaseVerdict, Failure, TaskVerdict, Verdict

FORMAT = 1


def report(verdict: Verdict) -> str:
    return json.dumps(to_json(verdict), indent=2) + "\n"


def to_json(verdict: Verdict) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "exercise": verdict.exercise,
        "title": verdict.title,
        "language": verdict.language,
        "file": verdict.file,
        "status": verdict.status,
        "score": verdict.score,
        "max_score": verdict.max_score,
        "partial": verdict.partial,
        "shared_process": verdict.shared_process,
        "isolation": verdict.isolation,
        "error": _failure(verdict.error),
        "output": verdict.output,
        "tasks": [_task(task) for task in verdict.tasks],
    }


def _task(task: TaskVerdict) -> dict[str, Any]:
    return {
        "number": task.number,
        "title": task.title,
        "function": task.function,
        "status": "pass" if task.passed else "fail",
        "score": task.score,
        "max_score": task.max_score,
        "place": _place(task.place),
        "mistake": task.mistake,
        "cases": [_case(case) for case in task.cases],
    }


def _case(case: CaseVerdict) -> dict[str, Any]:
    status = "fail" if case.failure else "pass"
    return {**vars(case), "status": status, "failure": _failure(case.failure)}


def _failure(failure: Failure | None) -> dict[str, Any] | None:
    return {**vars(failure), "place": _place(failure.place)} if failure else None


def _place(place: Place | None) -> dict[str, Any] | None:
    return dict(vars(place)) if place else None
