"""Takes many drafts of a solution through some cases, in one child that counts their lines.

One draft can leave something behind for the next, so nothing here makes a verdict.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from copy import copy
from dataclasses import replace

from polykata.execute import protocol
from polykata.execute.loading import Plan
from polykata.execute.replies import Batch
from polykata.execute.session import Bench, Session
from polykata.execute.staging import staged_files
from polykata.model.case import Case
from polykata.model.outcome import TaskRun
from polykata.model.solution import Solution

_SECONDS, _MEMORY_BYTES = 0.25, 64 * 2**20
"""For what no count of lines can stop, such as one huge multiplication."""


class Rehearsal:
    def __init__(self, bench: Bench, solution: Solution) -> None:
        """The suite has one task."""
        limits = bench.suite.limits._replace(memory_bytes=_MEMORY_BYTES)
        self._bench = bench._replace(suite=replace(bench.suite, limits=limits))
        self._solution, (self._task,) = solution, bench.suite.tasks
        self._stack = ExitStack()
        self._sessions: dict[object, Session] = {}
        self.close = self._stack.close

    def runs(
        self, sources: Sequence[str], cases: Sequence[Case], most: int, tells: protocol.Tells = ""
    ) -> Iterator[TaskRun]:
        """For each source, which may run `most` lines. The cases have the same files.

        It ends early, after a run that was stopped.
        """
        seconds = _SECONDS + most / 200_000 if not tells else self._task.timeout + 2
        whole = self._batch(cases, seconds)
        tracing = protocol.trace_request(most, tells)
        batches = [self._after(tracing + self._redo(source), whole) for source in sources]
        return self._session(cases[0]).in_one_child(batches)

    def followed(self, earlier: Sequence[Case], case: Case, most: int) -> TaskRun:
        """One case with its variables, after those that a verdict's child would have run first."""
        seconds = self._task.timeout + 2
        first = self._batch(earlier, seconds)
        batches = [
            self._after(self._redo(self._solution.source), first),
            self._after(protocol.trace_request(most, "variables"), self._batch([case], seconds)),
        ]
        return [*self._session(case).in_one_child(batches)][-1]

    def _redo(self, source: str) -> bytes:
        return protocol.redo_request(source, self._task.operations[0].kind != "program")

    def _batch(self, cases: Sequence[Case], seconds: float) -> Batch:
        task = replace(self._task, cases=tuple(cases), timeout=seconds)
        batch = Batch(task, slice(None), self._bench.language)
        batch.usual_replies = None
        return batch

    def _after(self, request: bytes, batch: Batch) -> Batch:
        longer = copy(batch)
        longer.requests = request + batch.requests
        return longer

    def _session(self, case: Case) -> Session:
        """The child for the folder that this case needs. Only the latest few are kept."""
        suite, language, launcher, _ = self._bench
        if (files := case.steps[0].surroundings.files) not in self._sessions:
            if len(self._sessions) >= 8:
                self.close()
                self._sessions.clear()
            main, own = language.solution_path(suite.stem), self._task.is_isolated
            staged = staged_files(suite, self._solution, main, case if own else None)
            folder = self._stack.enter_context(launcher.staged(staged))
            session = Session(self._bench, folder, False, Plan(False))
            self._sessions[files] = self._stack.enter_context(closing(session))
        return self._sessions[files]
