"""Tells of the statements that were passed over, and of the failures that come of that."""

import re
from collections.abc import Sequence
from dataclasses import replace

from polykata.judge.stops import interruption
from polykata.model import cells
from polykata.model.errors import Place
from polykata.model.outcome import (
    Observation,
    Outcome,
    PassedOver,
    Raised,
    Run,
    TaskRun,
    Unbound,
    Unloadable,
)
from polykata.model.suite import Limits
from polykata.model.verdict import CaseVerdict, Failure

_MOST_WARNINGS = 10
_UNTRIED = "it was not run, since several lines above it had failed"


class TopLevel:
    def __init__(
        self, passed: Sequence[PassedOver], main: str, source: str, limits: Limits
    ) -> None:
        self._passed, self._main, self._source, self._limits = passed, main, source, limits

    def warnings(self) -> list[Failure]:
        found = [self._warning(x) for x in self._passed[:_MOST_WARNINGS]]
        if len(self._passed) > _MOST_WARNINGS:
            message = "this line was passed over too, and so were more below it"
            found[-1] = replace(found[-1], message=message)
        return found

    def traced(self, runs: Sequence[TaskRun]) -> Run:
        """Where a name is missing for want of a statement, the run says which. A file with no
        function at all has nothing to judge, so its first failure is its error."""
        traced = tuple(map(self._task, runs))
        is_empty = all(x.unbound and _lacked(x.unbound) and not x.unbound.others for x in traced)
        cause = self._passed[0].cause
        return (
            Unloadable(cause) if cause and is_empty and not cells.are_in(self._source) else traced
        )

    def blamed(self, cases: Sequence[CaseVerdict], name: str) -> tuple[CaseVerdict, ...]:
        """The cases of a function or a class, which may have met a half-made value."""
        if not (culprit := next((x for x in self._passed if name in x.users), None)):
            return tuple(cases)
        remark = f"; {self._line(culprit.place)} was passed over, and sets a value that this uses"
        return tuple(
            replace(x, failure=replace(x.failure, message=x.failure.message + remark))
            if x.failure and x.failure.kind in ("wrong", "raised")
            else x
            for x in cases
        )

    def _task(self, run: TaskRun) -> TaskRun:
        if run.unbound and (culprit := self._culprit(_lacked(run.unbound))):
            return TaskRun((), culprit.place, self._unbound(run.unbound, culprit))
        return run._replace(cases=tuple(tuple(map(self._traced, case)) for case in run.cases))

    def _traced(self, outcome: Outcome) -> Outcome:
        if isinstance(outcome, Observation) and outcome.raised:
            return outcome._replace(raised=self._raised(outcome.raised))
        if isinstance(outcome, Unbound) and (culprit := self._culprit(_lacked(outcome))):
            return self._unbound(outcome, culprit)
        return self._raised(outcome) if isinstance(outcome, Raised) else outcome

    def _raised(self, raised: Raised) -> Raised:
        if not (culprit := self._culprit(raised.lacks)):
            return raised
        # The cause is known, so a driver's guess at it is dropped.
        message = raised.message.partition("; ")[0]
        return replace(raised, message=f"{message}, because {self._failed(culprit)}")

    def _unbound(self, unbound: Unbound, culprit: PassedOver) -> Unbound:
        detail = f"there is no `{unbound.name}`, because {self._failed(culprit)}"
        return replace(unbound, detail=detail)

    def _culprit(self, name: str) -> PassedOver | None:
        """The statement that would have defined it, or the one that this one lacked in turn."""
        culprit, end = None, len(self._passed)
        while name:
            earlier = list(enumerate(self._passed[:end]))
            found = [at for x in ("*", name) for at, each in earlier if x in each.defines]
            if not found:
                break
            culprit, end = self._passed[found[-1]], found[-1]
            name = culprit.cause.lacks if isinstance(culprit.cause, Raised) else ""
        return culprit

    def _warning(self, passed: PassedOver) -> Failure:
        cause = passed.cause
        message = f"this line was passed over: {self._reason(passed)}"
        if isinstance(cause, Raised) and cause.place and cause.place.line:
            is_here = (cause.place.file, cause.place.line) == (passed.place.file, passed.place.line)
            message += "" if is_here else f" (at {self._line(cause.place)})"
        place = replace(passed.place, column=0)
        if isinstance(cause, Raised):
            return Failure("raised", message, place=place)
        return Failure("stopped" if cause else "skipped", message, place=place)

    def _reason(self, passed: PassedOver) -> str:
        match cause := passed.cause:
            case None:
                return _UNTRIED
            case Raised(unwritten=True):
                return "it calls a function that is not written yet"
            case Raised() if "SystemExit" not in cause.classes:
                first_line = re.sub(r":\n\s+", ": ", cause.message).partition("\n")[0]
                # Python counts the lines of all of a notebook's cells together.
                return re.sub(r" \(?(on|detected at) line \d+\)?", "", first_line)
            case Raised():
                return "it ends the program"
            case _ if cause.reason == "exit":
                return f"it ends the program ({cause.detail})"
            case _ if cause.reason == "reading":
                return "it waits for input, and nobody is there to type"
            case _:
                return interruption(cause, self._limits.load_seconds, self._limits).message

    def _failed(self, passed: PassedOver) -> str:
        place, cause = passed.place, passed.cause
        if self._is_in_cell(place):
            # Within a long statement, the line that raised says more.
            inner = cause.place if isinstance(cause, Raised) else None
            own, its = (cells.in_cell(x, self._source) for x in (place, inner or place))
            line = its.line if its.cell == own.cell and its.line > own.line else own.line
            return f"cell {own.cell} failed at line {line}: {self._reason(passed)}"
        return f"{self._line(place)} was passed over: {self._reason(passed)}"

    def _line(self, place: Place) -> str:
        if self._is_in_cell(place):
            place = cells.in_cell(place, self._source)
            return f"line {place.line} of cell {place.cell}"
        return f"line {place.line}" + f" of {place.file}" * (place.file != self._main)

    def _is_in_cell(self, place: Place) -> bool:
        return place.file == self._main and cells.are_in(self._source)


def _lacked(unbound: Unbound) -> str:
    return "" if unbound.detail or unbound.takes is not None else unbound.name
