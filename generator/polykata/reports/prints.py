"""Chooses which of a solution's own prints a student sees, besides those of the first failure."""

from typing import NamedTuple

from polykata.model.verdict import CaseVerdict, TaskVerdict, Verdict
from polykata.model.wording import counted, shortened
from polykata.reports.text import one_line

_MOST_CALLS = 4
_CALL_LINES = 6
_TOP_LEVEL_LINES = 20
_LINE_LENGTH = 200
_CALL_LENGTH = 100


class Printed(NamedTuple):
    """Its texts are printable."""

    label: str
    """Says who printed it."""
    lines: tuple[str, ...]


def chosen_prints(verdict: Verdict) -> list[Printed]:
    """The top level's, and those of a few visible cases that passed. A label may stand alone."""
    chosen = []
    if text := verdict.top_level_output:
        chosen.append(Printed("The top level printed:", _lines(text, _TOP_LEVEL_LINES)))
    at_hand = verdict.first_failing
    tasks = sorted(verdict.tasks, key=lambda task: task is not at_hand)
    calls = [(turn, case) for task in tasks for turn, case in enumerate(_printing(task))]
    # Tasks take turns, so that a print forgotten in one does not hide the experiment in another.
    kept = sorted(range(len(calls)), key=lambda at: calls[at][0])[:_MOST_CALLS]
    for _, case in (calls[at] for at in sorted(kept)):
        # A pytest case's code is the whole body of its test.
        call = case.name if verdict.shared_process else case.code.replace("\n", "; ") or case.name
        label = f"{shortened(one_line(call), _CALL_LENGTH)} passed, and printed:"
        chosen.append(Printed(label, _lines(case.aside, _CALL_LINES)))
    if left := len(calls) - len(kept):
        chosen.append(Printed(f"{counted(left, 'more passing case')} printed too.", ()))
    return chosen


def _printing(task: TaskVerdict) -> list[CaseVerdict]:
    return [x for x in task.cases if x.kind == "case" and not x.failure and x.aside]


def _lines(text: str, most: int) -> tuple[str, ...]:
    lines = text.removesuffix("\n").split("\n")
    kept = tuple(shortened(line.expandtabs(), _LINE_LENGTH) for line in lines[:most])
    return (*kept, "[and more]") if len(lines) > most else kept
