"""The results.json of a Gradescope autograder. Each task is one test, since tasks earn points."""

import json
from typing import Any

from polykata.model.verdict import TaskVerdict, Verdict
from polykata.model.wording import printable
from polykata.reports.text import explanation, failure_lines, not_loaded, summary, warning_lines

# Gradescope can read these texts as HTML or Markdown, and students write parts of them.
_AS_TEXT = {"output_format": "text", "test_output_format": "text", "test_name_format": "text"}


def report(verdict: Verdict, note: str = "", seconds: int | None = None) -> str:
    lines = [f"{verdict.title}: {verdict.file}", summary(verdict)]
    if verdict.error:
        lines += ["", not_loaded(verdict)]
        lines += failure_lines(verdict.error, verdict.output)
    lines += ["", *warning_lines(verdict)] if verdict.warnings else []
    results = _results(verdict.score, "\n".join([*lines, "", note]))
    if seconds is not None:
        results["execution_time"] = seconds
    results["extra_data"] = {"status": verdict.status, "isolation": verdict.isolation}
    results["tests"] = [_test(task) for task in verdict.tasks]
    return json.dumps(results, indent=2) + "\n"


def refusal(reason: str) -> str:
    """For a submission that holds nothing to judge."""
    return json.dumps(_results(0, f"Nothing was judged.\n{reason}"), indent=2) + "\n"


def _results(score: float, output: str) -> dict[str, Any]:
    output = printable(output.strip())
    return {"score": score, "output": output, **_AS_TEXT, "stdout_visibility": "hidden"}


def _test(task: TaskVerdict) -> dict[str, Any]:
    return {
        "number": str(task.number),
        "name": task.title,
        "status": "passed" if task.passed else "failed",
        "score": task.score,
        "max_score": task.max_score,
        "output": "" if task.passed else explanation(task) or "The solution could not be loaded.",
        "visibility": "visible",
    }
