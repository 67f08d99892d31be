"""The results.json of Exercism's test runner interface, version 3."""

import json
from typing import Any

from polykata.model.verdict import CaseVerdict, TaskVerdict, Verdict
from polykata.model.wording import shortened
from polykata.reports.text import failure_lines

_MESSAGE_LENGTH = 65_535
_OUTPUT_LENGTH = 500
_CUT = "\nOutput was truncated. Please limit to 500 chars"


def report(verdict: Verdict) -> str:
    results: dict[str, Any] = {"version": 3, "status": verdict.status}
    if verdict.error:
        message = "\n".join(failure_lines(verdict.error, verdict.output))
        results["message"] = shortened(message, _MESSAGE_LENGTH)
    else:
        results["tests"] = [_test(task, case) for task in verdict.tasks for case in task.cases]
    return json.dumps(results, indent=2) + "\n"


def _test(task: TaskVerdict, case: CaseVerdict) -> dict[str, Any]:
    test: dict[str, Any] = {"name": f"{task.title}: {case.name}", "status": "pass"}
    if case.failure:
        test["status"] = "fail" if case.failure.kind in ("wrong", "changed", "hidden") else "error"
        test["message"] = "\n".join(failure_lines(case.failure))
    if len(case.output) > _OUTPUT_LENGTH:
        test["output"] = case.output[: _OUTPUT_LENGTH - len(_CUT)] + _CUT
    elif case.output:
        test["output"] = case.output
    return {**test, "test_code": case.code or f"{task.function}(…)", "task_id": task.number}
