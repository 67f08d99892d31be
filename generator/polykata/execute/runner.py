"""Takes solutions through a suite's cases, each in as many processes as it wears out."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from polykata.execute import proof
from polykata.execute.build import build
from polykata.execute.children.launcher import Launcher
from polykata.execute.children.trouble import patiently
from polykata.execute.conversation import with_restarts
from polykata.execute.loading import Loading, Plan
from polykata.execute.replies import Batch
from polykata.execute.session import Session, Setup
from polykata.execute.side_by_side import side_by_side
from polykata.execute.staging import staged_files
from polykata.execute.standby import Standby
from polykata.languages.contract.language import Language
from polykata.model.outcome import CaseRun, PassedOver, Run, TaskRun, Unloadable
from polykata.model.solution import Solution
from polykata.model.suite import Suite, SuiteTask


class _Work(NamedTuple):
    """A task's hidden cases, or its others: all in one batch, or each in its own."""

    together: Batch | None
    apart: Sequence[Batch]
    has_cases: bool


def _work(task: SuiteTask, hidden: bool, language: Language) -> _Work:
    shown = sum(case.origin != "hidden" for case in task.cases)
    span = range(shown, len(task.cases)) if hidden else range(shown)
    # Binding a task without a case to show would send the snippet of a hidden one.
    is_secret = not span and any(case.steps[0].operation.code for case in task.cases[:1])
    if task.is_isolated or is_secret:
        return _Work(None, [Batch(task, slice(at, at + 1), language) for at in span], bool(span))
    return _Work(Batch(task, slice(span.start, span.stop), language), (), bool(span))


def _has_hidden_snippet(task: SuiteTask) -> bool:
    hidden = {x.steps[0].operation.code for x in task.cases if x.origin == "hidden"}
    return bool(hidden - {"", task.operations[0].code})


class Tried(NamedTuple):
    run: Run
    passed: tuple[PassedOver, ...] = ()
    top_level_output: str = ""


class Runner:
    """Holds what is the same for every solution of a suite."""

    def __init__(
        self, suite: Suite, language: Language, launcher: Launcher, standby: Standby | None = None
    ) -> None:
        self.suite, self.language, self.launcher, self.standby = suite, language, launcher, standby
        self.main = language.solution_path(suite.stem)
        self._setup = Setup(suite, language, launcher, standby)
        self.shown = [_work(task, False, language) for task in suite.tasks]
        self.hidden = [_work(task, True, language) for task in suite.tasks]
        # A hidden case's own snippet is its input, and a solution can read what was built.
        is_secret = language.compiles and any(map(_has_hidden_snippet, suite.tasks))
        self._first_built = suite.without_hidden() if is_secret else suite
        self._is_proven = False

    def run(self, solution: Solution) -> Run:
        """For the maintainer's own code, which must load as it is."""
        return patiently(lambda: self._run(solution, Plan(False, has_entropy=True))).run

    def tried(self, solution: Solution) -> Tried:
        """A top-level statement that fails is passed over. In a program it is no leftover."""
        return patiently(lambda: self._run(solution, Plan(not self.suite.has_program)))

    def _suspect_toolchain(self, run: Run) -> None:
        """A build that succeeds and gives nothing to call may be the compiler's doing."""
        is_empty = isinstance(run, Unloadable) or all(task.unbound for task in run)
        if is_empty and self.language.compiles and not self._is_proven:
            prove(self.language, self.launcher)
            self._is_proven = True

    def _run(self, solution: Solution, plan: Plan) -> Tried:
        with ExitStack() as stack:
            if isinstance(loaded := self._loaded(solution, plan, stack), Tried):
                return loaded
            # Only this loading is told of: a later one may know a hidden input.
            first, loading = loaded
            runs, plan = self._round(first, solution, self.shown), first.plan
            self._suspect_toolchain(tuple(runs))
            # Hidden inputs are sent only now, when nothing more that the solution says is shown.
            unfinished = {
                at: work
                for at, work in enumerate(self.hidden)
                if work.has_cases and not runs[at].unbound and not runs[at].was_stopped
            }
            session: Session | Loading = first
            if unfinished and self._first_built is not self.suite:
                stack.close()
                session = self._built(self.suite, solution, plan, stack)
            if isinstance(session, Loading):
                assert session.cause
                later = [TaskRun(((session.cause,),))] * len(unfinished)
            else:
                later = self._round(session, solution, list(unfinished.values()))
        for at, hidden in zip(unfinished, later, strict=True):
            # Only a task with nothing to show is first bound here.
            unbound = None if runs[at].cases else hidden.unbound
            runs[at] = TaskRun(runs[at].cases + hidden.cases, runs[at].place, unbound)
        return Tried(tuple(runs), plan.explained(loading.passed), loading.output)

    def _loaded(
        self, solution: Solution, plan: Plan, stack: ExitStack
    ) -> tuple[Session, Loading] | Tried:
        """Each attempt has a new folder, so that none finds what a stopped statement wrote."""
        failure = None
        while True:
            session = self._built(self._first_built, solution, plan, stack)
            loading = session.start_child() if isinstance(session, Session) else session
            if not loading.cause:
                assert isinstance(session, Session)
                return session, loading
            # A later build may fail because of our changes, so the earlier cause stands.
            if isinstance(session, Session) or not failure:
                failure = Tried(Unloadable(loading.cause), plan.explained(()))
            if not (following := plan.after(loading)):
                if isinstance(session, Session):
                    self._suspect_toolchain(failure.run)
                return failure
            plan = following
            stack.close()

    def _built(
        self, suite: Suite, solution: Solution, plan: Plan, stack: ExitStack
    ) -> Session | Loading:
        files = staged_files(suite, solution, self.main)
        folder = stack.enter_context((self.standby or self.launcher).staged(files))
        if error := build(suite, self.language, self.launcher, folder, self.standby, plan.passing):
            return Loading(error, at=self.language.dispensable(error, folder))
        runs = any(task.operations[0].kind != "program" for task in suite.tasks)
        session = stack.enter_context(closing(Session(self._setup, folder, runs, plan)))
        if any(task.is_isolated for task in suite.tasks):
            session.built = {x: (folder / x).read_bytes() for x in self.language.built_files}
        return session

    def _round(self, session: Session, solution: Solution, works: Sequence[_Work]) -> list[TaskRun]:
        solution = replace(solution, neighbours={**solution.neighbours, **session.built})
        together = [work.together for work in works if work.together]
        runs = iter(with_restarts(together, session.in_one_child))
        if any(work.apart for work in works):
            session.close()  # A browser has one child at a time.
        alone = partial(self._alone, solution, session.plan)
        return [next(runs) if x.together else self._apart(x.apart, alone) for x in works]

    def _apart(self, batches: Sequence[Batch], alone: Callable[[Batch], TaskRun]) -> TaskRun:
        """Each case in a new child and a new folder, so that none sees what another left."""
        cases: list[CaseRun] = []
        run = TaskRun()
        for run in side_by_side(alone, batches, self.launcher.at_once):
            cases += run.cases
            if run.unbound or run.was_stopped:
                break
        return TaskRun(tuple(cases), run.place, run.unbound)

    def _alone(self, solution: Solution, plan: Plan, batch: Batch) -> TaskRun:
        (case,) = batch.cases
        runs = case.steps[0].operation.kind != "program"
        with (
            self.launcher.staged(staged_files(self.suite, solution, self.main, case)) as folder,
            closing(Session(self._setup, folder, runs, plan)) as session,
        ):
            return next(session.in_one_child([batch]))


def prove(language: Language, launcher: Launcher) -> None:
    """Raises Fault unless a tiny, right solution passes."""
    suite, solution = proof.tiny_exercise(language)
    runner = Runner(suite, language, launcher)
    runner._is_proven = True
    proof.require_solved(runner.run(solution), language)
