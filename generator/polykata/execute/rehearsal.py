"""Takes many drafts of a solution through some cases, in one child that counts their lines.

One draft can leave something behind for the next, so nothing here makes a verdict.
"""

from collections.abc import Sequence
from contextlib import closing
from copy import copy
from dataclasses import replace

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


class Rehearsal:
    def __init__(self, setup: Setup, solution: Solution) -> None:
        """The suite has one task."""
        self._setup, self._solution, (self._task,) = setup, solution, setup.suite.tasks
        self._runs = self._task.operations[0].kind != "program"

    def runs(
        self, drafts: Sequence[Draft], cases: Sequence[Case], most: int, tells: protocol.Tells = ""
    ) -> list[TaskRun]:
        """For each draft, up to the first that is stopped. Each may run `most` lines.

        The cases have the same files.
        """
        whole = self._batch(cases, _SECONDS + most / _LINES_A_SECOND)
        tracing = protocol.trace_request(most, tells)
        redone = map(self._redo, [None, *drafts], drafts)
        batches = [_after(tracing + redo, whole) for redo in redone]
        return self._in_one_child(batches, cases[0], _MEMORY_BYTES)

    def followed(self, earlier: Sequence[Case], case: Case, most: int) -> TaskRun:
        """One case with its variables, after those that a verdict's child would have run first."""
        seconds = self._task.timeout + 2
        batches = [
            _after(
                protocol.redo_request(self._solution.source, self._runs),
                self._batch(earlier, seconds),
            ),
            _after(protocol.trace_request(most, "variables"), self._batch([case], seconds)),
        ]
        return self._in_one_child(batches, case, self._setup.suite.limits.memory_bytes)[-1]

    def _redo(self, before: Draft | None, draft: Draft) -> bytes:
        """A file's classes take longer to define than a draft takes to try."""
        patch = before and self._runs and draft.since(before)
        return protocol.redo_request(patch or draft.source, self._runs, keeps=bool(patch))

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
