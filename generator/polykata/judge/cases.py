"""Decides whether a case passed and, if not, describes it in the student's language."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from polykata.judge import arguments, prints, prompt, result, scene, status, writes
from polykata.judge.stops import interruption, lacking_default, unbound_failure
from polykata.languages.contract.code import flat
from polykata.languages.contract.spelling import Spelling
from polykata.model import wire
from polykata.model.case import NO_RESULT, Blank, Case, Expectation, Step
from polykata.model.outcome import CaseRun, Observation, Outcome, Stopped, Unbound
from polykata.model.suite import Limits
from polykata.model.values import Foreign, Value
from polykata.model.verdict import Failure
from polykata.model.wording import shortened


class Channel(Protocol):
    """A module. Its functions raise Garbled at what cannot be read."""

    def compared(self, step: Step, seen: Observation, /) -> object:
        """Something true if they differ."""

    def described(self, step: Step, seen: Observation, spell: Spelling, /) -> Failure: ...


# By the name that reports give it. The first that differs is described.
_CHANNELS: dict[str, Channel] = {
    "result": result,
    "prints": prints,
    "writes": writes,
    "exit": status,
    "arguments": arguments,
    "prompt": prompt,
}
# Each gives the step, expecting what was seen.
_FILLERS: dict[Blank, Callable[[Step, Observation], Step]] = {
    "expected": result.filled,
    "prints": prints.filled,
    "writes": writes.filled,
    "exit": status.filled,
    "after": arguments.filled,
}
_NO_ANSWER = Expectation(wire.encode(Foreign("", "a value of the declared type")))
_NO_MORE, _NO_OTHER = Observation(NO_RESULT)[1:], Expectation()[1:]


def passes(case: Case, run: CaseRun) -> bool:
    return bool(run) and all(map(_step_passes, case.steps, run))


def _step_passes(step: Step, outcome: Outcome) -> bool:
    if not isinstance(outcome, Observation) or step.is_open:
        return False
    if outcome == (step.expected.result, *_NO_MORE) and step.expected[1:] == _NO_OTHER:
        return True  # Most steps.
    try:
        return not any(channel.compared(step, outcome) for channel in _CHANNELS.values())
    except wire.Garbled:
        return False


def first_failing_step(case: Case, run: CaseRun) -> int:
    """Its position, in a case that was tried and did not pass."""
    return list(map(_step_passes, case.steps, run)).index(False)


def first_wrong(case: Case, run: CaseRun) -> tuple[Step, Value]:
    """That step and its result, which is None if it gave none."""
    at = first_failing_step(case, run)
    seen = run[at]
    result = seen.result if isinstance(seen, Observation) else None
    return case.steps[at], wire.decode(result) if result else None


def code(steps: Sequence[Step], spell: Spelling) -> str:
    """A line for each step, as the student would write it."""
    lines = (flat(spell.step(step)) for step in steps)
    return "\n".join(shortened(line, result.LINE_WIDTH) for line in lines)


def failure(
    case: Case,
    run: CaseRun,
    spell: Spelling,
    seconds: float,
    limits: Limits,
    taken: Collection[str],
) -> Failure:
    """Shows the steps up to the one that went wrong.

    `taken` are names that cannot be a missing one misspelt.
    """
    # A stop comes before an earlier wrong answer, since it is why the later cases were not tried.
    is_stopped = isinstance(run[-1], Stopped)
    at = len(run) - 1 if is_stopped else first_failing_step(case, run)
    step, outcome, call = case.steps[at], run[at], code(case.steps[: at + 1], spell)
    if isinstance(outcome, Unbound) and outcome.takes is not None and step.omitted:
        return replace(lacking_default(step, spell), call=call)
    if isinstance(outcome, Unbound):
        return replace(unbound_failure(step.operation, outcome, taken, spell), call=call)
    if isinstance(outcome, Observation):
        try:
            found = _difference(step, outcome, spell)
        except wire.Garbled:
            found = interruption(Stopped("garbled"), seconds, limits)
    else:
        found = interruption(outcome, seconds, limits)
    is_about_result = found.channels[:1] in ((), ("result",)) or found.kind == "changed"
    has_result = step.expected.raises or (step.operation.gives and not step.is_open)
    if is_about_result and has_result and not found.expected:
        found = replace(found, expected=result.expected_text(step, spell))
    return scene.staged(replace(found, call=call), case.steps[: at + 1], run, limits)


def _difference(step: Step, seen: Observation, spell: Spelling) -> Failure:
    differing = {name: x for name, x in _CHANNELS.items() if x.compared(step, seen)}
    if not differing:
        raise wire.Garbled("a step was taken that no right solution reaches")
    first = next(iter(differing.values()))
    return replace(first.described(step, seen, spell), channels=tuple(differing))


def answered(case: Case, run: CaseRun) -> Case:
    """The case with what the run showed in the blanks of each step that it reached.

    Where that could not be right, the step expects what nothing equals.
    """
    steps = list(map(_answered, case.steps, run or [Stopped("exit")]))
    return case._replace(steps=(*steps, *case.steps[len(steps) :]))


def _answered(step: Step, outcome: Outcome) -> Step:
    if not (blanks := step.expected.blanks):
        return step
    if isinstance(outcome, Observation):
        with suppress(wire.Garbled):
            for key, filled in _FILLERS.items():
                step = filled(step, outcome) if key in blanks else step
            return step.expecting(blanks=())
    return step._replace(expected=_NO_ANSWER)
