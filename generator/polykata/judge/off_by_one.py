"""A mistake is called off by one only if every failing call agrees. In one, it may be chance."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from polykata.judge import cases
from polykata.judge.nearness import ends, shift
from polykata.model import values as v
from polykata.model import wire
from polykata.model.case import Case
from polykata.model.outcome import CaseRun
from polykata.model.values import Value
from polykata.model.verdict import Failure

_REMARK = "; all failing calls are off by one like this, so check where counting starts and stops"
_ROUNDING = ", and any rounding"
_ONE_AWAY = re.compile(f"^the result is one too (small|large)({_REMARK}{_ROUNDING})?")


class _Miss(NamedTuple):
    way: tuple[str, int]
    evidence: object
    """If this is the same in all calls, they are as good as one."""


def told(failure: Failure, is_explained: bool) -> Failure:
    """`is_explained` comes from `explains`."""
    if not is_explained or failure.kind != "wrong":
        return failure
    rounding = _ROUNDING if _ONE_AWAY.match(failure.message) else ""
    return replace(failure, message=failure.message + _REMARK + rounding)


def untold(message: str) -> str:
    """Without saying that a whole number is one away, which many different mistakes end in."""
    return _ONE_AWAY.sub("the result differs", message)


def explains(failed: Iterable[tuple[Case, CaseRun]]) -> bool:
    """`failed` has all that a task failed."""
    shared: dict[object, set[object]] | None = None
    for case, run in failed:
        if run:
            misses = dict(_of_case(case, run))
            earlier = {way: set() for way in misses} if shared is None else shared
            shared = {way: earlier[way] | {misses[way]} for way in misses if way in earlier}
            if not shared:
                return False
    return any(len(evidence) > 1 for evidence in (shared or {}).values())


def _of_case(case: Case, run: CaseRun) -> list[_Miss]:
    try:
        step, got = cases.first_wrong(case, run)
        operation = step.operation
        if got is None or operation.validator or operation.rules.any_order:
            return []
        return _misses(step.answer, got, step.expected.result)
    except wire.Garbled:
        return []


def _misses(wanted: Value, got: Value, answer: str) -> list[_Miss]:
    if by := shift(wanted, got):
        return [_Miss(("value", by), answer)]
    if isinstance(wanted, v.ListValue) and isinstance(got, v.ListValue):
        by = len(got.items) - len(wanted.items)
        return [_Miss((end, by), answer) for end in ends(wanted.items, got.items)]
    if isinstance(wanted, str) and isinstance(got, str):
        # A full stop that is always forgotten is no mistake in counting.
        longer, by = max(wanted, got, key=len), len(got) - len(wanted)
        return [_Miss((x, by), longer[0 if x == "start" else -1]) for x in ends(wanted, got)]
    return []
