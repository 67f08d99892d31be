"""Takes many drafts of a solution through some cases, in one child that counts their lines.

One draft can leave something behind for the next, so nothing here makes a verdict.
"""

from collections.abc import Sequence
from contextlib import closing
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from polykata.execute import protocol
from polykata.execute.loading import Plan
from polykata.execute.replies import Batch
from polykata.execute.session import Session, Setup
from polykata.execute.staging import staged_files
from polykata.languages.contract.drafts import Draft
from polykata.model.case import Case
from polykata.model.outcome import TaskRun
from polykata.model.solution import Solution

_SECONDS, _MEMORY_BYTES = 0.25, 64 * 2**20
"""For what no count of lines can stop, such as a list that doubles in each round."""
_LINES_A_SECOND = 200_000
_MOST_LOADING_LINES = 100_000


class TopLevelCost(NamedTuple):
    is_slow: bool = False
    """It would use up what a draft is allowed."""
    length: int = 0
    """If not: how many times it runs a line."""


class Rehearsal:
    def __init__(self, setup: Setup, solution: Solution, original: Draft) -> None:
        """The suite has one task. `original` is the solution as a draft without edits."""
        self._setup, self._original, (self._task,) = setup, original, setup.suite.tasks
        self._solution = replace(solution, source=original.source)
        self._runs = self._task.operations[0].kind != "program"

    def top_level(self) -> TopLevelCost:
        """A program's is no cost apart, since that is what each case runs."""
        if not self._runs:
            return TopLevelCost()
        tracing = protocol.trace_request(_MOST_LOADING_LINES, "")
        batch = _after(tracing, self._loading((), _SECONDS))
        (run,) = self._in_one_child([batch], self._task.cases[0], _MEMORY_BYTES)
        length = sum(ran.length for ran in run.ran)
        is_slow = run.was_stopped or length >= _MOST_LOADING_LINES
        return TopLevelCost(is_slow=True) if is_slow else TopLevelCost(length=length)

    def runs(
        self,
        drafts: Sequence[Draft],
        cases: Sequence[Case],
        most: int,
        tells: protocol.Tells,
        loads_once: bool,
    ) -> list[TaskRun]:
        """For each draft, up to the first that is stopped. Each may run `most` lines.

        The cases have the same files. If it `loads_once`, the top level has the time that a
        verdict gives it, and the drafts differ from the original only in their functions.
        """
        whole = self._batch(cases, _SECONDS + most / _LINES_A_SECOND)
        tracing = protocol.trace_request(most, tells)
        redo = self._patch if loads_once else self._redo
        batches = [
            _after(tracing + request, whole) for request in map(redo, [None, *drafts], drafts)
        ]
        if not loads_once:
            return self._in_one_child(batches, cases[0], _MEMORY_BYTES)
        loading = self._loading((), self._setup.suite.limits.load_seconds)
        loaded, *runs = self._in_one_child([loading, *batches], cases[0], _MEMORY_BYTES)
        return runs or [loaded]

    def followed(self, earlier: Sequence[Case], case: Case, most: int) -> TaskRun:
        """One case with its variables, after those that a verdict's child would have run first."""
        limits, timeout = self._setup.suite.limits, self._task.timeout
        batches = [
            self._loading(earlier, limits.load_seconds + timeout),
            _after(protocol.trace_request(most, "variables"), self._batch([case], timeout + 2)),
        ]
        return self._in_one_child(batches, case, limits.memory_bytes)[-1]

    def _loading(self, cases: Sequence[Case], seconds: float) -> Batch:
        """Runs the original's top level, and then these cases."""
        request = protocol.redo_request(self._original.source, self._runs)
        return _after(request, self._batch(cases, seconds))

    def _redo(self, before: Draft | None, draft: Draft) -> bytes:
        """A file's classes take longer to define than a draft takes to try."""
        patch = before and self._runs and draft.since(before)
        return protocol.redo_request(patch or draft.source, self._runs, keeps=bool(patch))

    def _patch(self, before: Draft | None, draft: Draft) -> bytes:
        return protocol.redo_request(draft.since(before or self._original), True, keeps=True)

    def _batch(self, cases: Sequence[Case], seconds: float) -> Batch:
        task = replace(self._task, cases=tuple(cases), timeout=seconds)
        batch = Batch(task, slice(None), self._setup.language)
        batch.usual_replies = None
        return batch

    def _in_one_child(self, batches: Sequence[Batch], case: Case, memory: int) -> list[TaskRun]:
        suite, language, launcher, _ = self._setup
        suite = replace(suite, limits=suite.limits._replace(memory_bytes=memory))
        main, own = language.solution_path(suite.stem), case if self._task.is_isolated else None
        with (
            launcher.staged(staged_files(suite, self._solution, main, own)) as folder,
            closing(Session(Setup(suite, language, launcher), folder, False, Plan(False))) as child,
        ):
            return [*child.in_one_child(batches)]


def _after(request: bytes, batch: Batch) -> Batch:
    longer = copy(batch)
    longer.requests = request + batch.requests
    return longer
