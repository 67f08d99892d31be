"""Takes solutions through a suite's calls, each in as many processes as it wears out."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from polykata.execute import protocol
from polykata.execute.build import build
from polykata.execute.child import Child, Stop
from polykata.execute.launcher import Launcher
from polykata.execute.replies import Batch, Replies
from polykata.languages.language import Language
from polykata.model.errors import Fault
from polykata.model.outcome import Raised, Run, Stopped, TaskRun, Unloadable
from polykata.model.solution import Solution
from polykata.model.suite import Suite

if TYPE_CHECKING:
    from polykata.execute.standby import Standby

_SESSIONS_BEFORE_PRIMING = 3


class Runner:
    """Holds what is the same for every solution of a suite."""

    def __init__(
        self, suite: Suite, language: Language, launcher: Launcher, standby: Standby | None = None
    ) -> None:
        self.suite, self.language, self.launcher = suite, language, launcher
        self.sessions = 0
        self.standby = standby
        self.main = language.solution_path(suite.slug)
        module = language.spelling.module(suite.slug)
        self.load_request = protocol.load_request(module, self.main, suite.limits)

    @cached_property
    def visible(self) -> list[Batch]:
        return self._batches(hidden=False)

    @cached_property
    def hidden(self) -> list[Batch]:
        return self._batches(hidden=True)

    def run(self, solution: Solution) -> Run:
        done = self._run(solution)
        # Short of memory, or told to by its owner, a machine kills processes that did no wrong.
        return self._run(solution) if _was_killed(done) else done

    def _run(self, solution: Solution) -> Run:
        files = {**solution.neighbours, self.main: solution.source.encode(errors="replace")}
        with (self.standby or self.launcher).staged(files) as folder:
            if error := build(self.suite, self.language, self.launcher, folder, self.standby):
                return Unloadable(error)
            session = _Session(self, folder)
            try:
                return session.run()
            finally:
                session.end_child()

    def _batches(self, hidden: bool) -> list[Batch]:
        return [
            Batch(task, [x for x in task.calls if (x.kind == "hidden") is hidden], self.language)
            for task in self.suite.tasks
        ]


def _was_killed(run: Run) -> bool:
    if isinstance(run, Unloadable):
        return isinstance(run.cause, Stopped) and run.cause.reason == "killed"
    ends = (task.outcomes[-1] for task in run if task.outcomes)
    return any(isinstance(end, Stopped) and end.reason == "killed" for end in ends)


class _Session:
    def __init__(self, runner: Runner, folder: Path) -> None:
        self._runner, self._folder = runner, folder
        self._driver = runner.language.driver(runner.suite, folder)
        self._replies: Replies | None = None
        runner.sessions += 1
        if runner.sessions == _SESSIONS_BEFORE_PRIMING:
            runner.launcher.prime(self._driver, b"".join(x.requests for x in runner.visible))

    def run(self) -> Run:
        if cause := self._start_child():
            return Unloadable(cause)
        runs = self._round(self._runner.visible)
        # Hidden inputs are sent only now, when nothing more that the solution says will be shown.
        unfinished = {
            at: batch
            for at, batch in enumerate(self._runner.hidden)
            if batch.calls and not runs[at].unbound and not runs[at].was_stopped
        }
        for at, later in zip(unfinished, self._round(list(unfinished.values())), strict=True):
            runs[at] = TaskRun(runs[at].outcomes + later.outcomes, runs[at].place)
        return tuple(runs)

    def end_child(self) -> None:
        if self._replies:
            self._replies.child.close()
            self._replies = None

    def _start_child(self) -> Raised | Stopped | None:
        """Returns why the solution did not load, if it did not."""
        runner, limits = self._runner, self._runner.suite.limits
        spare = runner.standby.driver(self._driver, limits) if runner.standby else None
        child = spare or Child(runner.launcher, self._driver, self._folder, limits)
        self._replies = Replies(child, runner.language, limits)
        try:
            child.await_ready()
        except Stop as stop:
            if spare:
                self.end_child()
                return self._start_child()
            # None of the student's code has run yet, so this is not theirs to pay for.
            said = f"{stop.detail or stop.reason}: {child.strays()[:2000]}".strip(": \n")
            raise Fault(
                f"{runner.language.title} did not start ({said}); run `polykata doctor`"
            ) from None
        child.send(f"{runner.load_request}\n".encode())
        if cause := self._replies.loading():
            self.end_child()
        return cause

    def _round(self, batches: Sequence[Batch]) -> list[TaskRun]:
        runs: list[TaskRun] = []
        asked = None
        for at, batch in enumerate(batches):
            if not self._replies and (cause := self._start_child()):
                runs.append(TaskRun((cause,)))
                continue
            assert self._replies
            if asked is not self._replies:
                asked = self._replies
                asked.child.send(b"".join(rest.requests for rest in batches[at:]))
            runs.append(asked.task(batch))
            if runs[-1].was_stopped:
                self.end_child()
        return runs
