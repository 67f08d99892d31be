"""Finds the probes that most of a class fails, which speaks against the probe."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from polykata.model.grade import Grade
from polykata.model.verdict import Failure, TaskVerdict, Verdict
from polykata.reports.text import failure_lines, one_line

_ADVICE = (
    "Check that the instructions decide this input. If they do, write it as a case.",
    "If not, use `any_order`, `tolerance`, a validator or a strategy, and grade again.",
)


def doubts(grades: Sequence[Grade]) -> list[str]:
    """Of the grades of one exercise: for each such probe, some lines for the instructor."""
    verdicts = [x.result for x in grades if isinstance(x.result, Verdict) and not x.result.error]
    judged = Counter(verdict.language for verdict in verdicts)
    groups: dict[tuple[int, str, Hashable], list[tuple[TaskVerdict, Failure]]] = {}
    for verdict in verdicts:
        for task in (x for x in verdict.tasks if not x.passed):
            failed = [case for case in task.cases if case.failure]
            if len(failed) == 1 and failed[0].kind == "probe" and (failure := task.failure):
                key = task.number, verdict.language, (failed[0].code, _given(failure))
                groups.setdefault(key, []).append((task, failure))
    found = []
    for (_, language, _), group in sorted(groups.items(), key=lambda item: item[0][:2]):
        if len(group) > max(judged[language] / 2, 1):
            who = f"{len(group)} of {judged[language]} students"
            found.append(_doubt(*group[0], f"{who} in {language}" if len(judged) > 1 else who))
    return found


def _given(failure: Failure) -> Hashable:
    """What a probe has besides its call. The terminal has the input if no panel of its own does."""
    panels = {panel.kind: panel for panel in failure.panels}
    shown = panels.get("input") or panels.get("terminal")
    spans = (span for row in (shown.rows if shown else ()) for span in row.actual or ())
    typed = tuple(span.text for span in spans if span.role == "typed")
    return typed, tuple(panel for panel in failure.panels if panel.kind == "given")


def _doubt(task: TaskVerdict, failure: Failure, who: str) -> str:
    heading = (
        f"Task {task.number}, {one_line(task.title)}: {who} pass its written cases and fail at"
        " the same probe, which may be unfair. One of them:"
    )
    lines = failure_lines(replace(failure, place=None, advice=""))
    return "\n".join([heading, *(f"    {line}".rstrip() for line in lines), *_ADVICE])
