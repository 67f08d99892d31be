"""Swapped parts are named only if they explain every failing call. In one, they may be chance."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from polykata.judge import cases
from polykata.judge.compare import difference
from polykata.judge.explain import explain
from polykata.judge.slips import SWAPPED, is_swapped
from polykata.languages.contract.spelling import Spelling
from polykata.model import wire
from polykata.model.case import Case
from polykata.model.outcome import CaseRun
from polykata.model.verdict import Failure


def checked(
    failure: Failure,
    own: tuple[Case, CaseRun],
    failed: Iterable[tuple[Case, CaseRun]],
    spell: Spelling,
) -> Failure:
    """`own` is the failure's case, and `failed` has all that its task failed."""
    if failure.message != SWAPPED or all(_is_swap(case, run) for case, run in failed if run):
        return failure
    step, got = cases.first_wrong(*own)
    found = difference(step.answer, got, step.operation.returns, step.operation.rules)
    return replace(failure, message=explain(found, spell)) if found else failure


def _is_swap(case: Case, run: CaseRun) -> bool:
    with suppress(wire.Garbled):
        step, got = cases.first_wrong(case, run)
        compared = step.answer, got, step.operation.returns, step.operation.rules
        return is_swapped(*compared) and bool(difference(*compared))
    return False
