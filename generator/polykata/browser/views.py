"""A verdict as the page draws it. Every choice of what to say is made here, and none there."""

from typing import Any

from polykata.checking.checked import Checked, has_run
from polykata.checking.help import Help
from polykata.model.errors import Place
from polykata.model.verdict import CaseVerdict, Failure, TaskVerdict
from polykata.reports.json import failure_json, panel_json
from polykata.reports.prints import chosen_prints
from polykata.reports.text import case_name, gist, not_loaded, summary, suspect_lines


def verdict_json(checked: Checked) -> dict[str, Any]:
    verdict, file = checked.verdict, checked.verdict.file
    may_ask = bool((task := verdict.first_failing) and has_run(task))
    return {
        "status": verdict.status,
        "summary": summary(verdict).replace("this workspace", "this site"),
        "passed": sum(task.passed for task in verdict.tasks),
        "error": verdict.error and _failure(verdict.error, file, output=verdict.output),
        "error_title": not_loaded(verdict) if verdict.error else "",
        "warnings": [_failure(warning, file) for warning in verdict.warnings],
        "tasks": [_task(task, file) for task in verdict.tasks],
        "prints": [printed._asdict() for printed in chosen_prints(verdict)],
        "can_locate": may_ask and not checked.refusal(is_for_line=True),
        "can_trace": may_ask,
    }


def help_json(help_: Help) -> dict[str, Any]:
    return {
        "sentences": [*suspect_lines(help_.suspects), *filter(None, [help_.remark])],
        "lines": [suspect.place.line for suspect in help_.suspects if not suspect.place.cell],
        "has_more": help_.has_more,
        "trace": help_.trace and panel_json(help_.trace),
    }


def _task(task: TaskVerdict, file: str) -> dict[str, Any]:
    def shown(case: CaseVerdict | None) -> list[dict[str, Any]]:
        if not case or not case.failure:
            return []
        name = case_name(case) if case.failure.call else ""
        own = _failure(case.failure, file, name, case.output, task.place)
        return [own, *shown(task.without_rules().first_failed)] if case.kind == "rule" else [own]

    return {
        "number": task.number,
        "title": task.title,
        "passed": task.passed,
        "gist": gist(task.failure) if task.failure else "",
        "failures": shown(task.first_failed),
    }


def _failure(
    failure: Failure, file: str, name: str = "", output: str = "", begins: Place | None = None
) -> dict[str, Any]:
    """A failure that has no line of its own is marked where its function begins."""
    failure, place = failure.without_repeats(), failure.place or begins
    return {
        **(failure_json(failure) or {}),
        "name": name,
        "output": "" if failure.has_terminal else output,
        "line": place.line if place and place.file == file and not place.cell else 0,
        "where": place.up_to_line() if place else "",
        "source": "" if failure.kind == "unwritten" else failure.source.strip(),
    }
