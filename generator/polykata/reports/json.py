"""For programs: the whole verdict. docs/reports.md describes the fields.

grades.json and the log of `grade` hold cases, failures and places in this form too.
"""

import json
from typing import Any

from polykata.model.errors import Place
from polykata.model.panel import Panel
from polykata.model.verdict import CaseVerdict, Failure, Suspect, TaskVerdict, Verdict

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
        "error": failure_json(verdict.error),
        "output": verdict.output,
        "warnings": [failure_json(warning) for warning in verdict.warnings],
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
        "place": place_json(task.place),
        "mistake": task.mistake,
        "cases": [_case(case) for case in task.cases],
    }


def _case(case: CaseVerdict) -> dict[str, Any]:
    return {**case_json(case), "status": "fail" if case.failure else "pass"}


def case_json(case: CaseVerdict) -> dict[str, Any]:
    return {
        "kind": case.kind,
        "name": case.name,
        "code": case.code,
        "failure": failure_json(case.failure),
        "output": case.output,
    }


def failure_json(failure: Failure | None) -> dict[str, Any] | None:
    if not failure:
        return None
    return {
        "kind": failure.kind,
        "message": failure.message,
        "call": failure.call,
        "expected": failure.expected,
        "actual": failure.actual,
        "mark": failure.mark,
        "place": place_json(failure.place),
        "source": failure.source,
        "advice": failure.advice,
        "channels": failure.channels,
        "panels": [panel_json(panel) for panel in failure.panels],
        **({"suspect": _suspect(*failure.suspects)} if failure.suspects else {}),
    }


def _suspect(suspect: Suspect, other: Suspect | None = None) -> dict[str, Any]:
    place = suspect.place
    more = {"cell": place.cell, "change": suspect.change, "also": other and _suspect(other)}
    return {"file": place.file, "line": place.line} | {k: x for k, x in more.items() if x}


def panel_json(panel: Panel) -> dict[str, Any]:
    return {
        "kind": panel.kind,
        "title": panel.title,
        "expected_title": panel.expected_title,
        "rows": [{"actual": row.actual, "expected": row.expected} for row in panel.rows],
    }


def place_json(place: Place | None) -> dict[str, Any] | None:
    if not place:
        return None
    cell = {"cell": place.cell} if place.cell else {}
    return {"file": place.file, **cell, "line": place.line, "column": place.column}
