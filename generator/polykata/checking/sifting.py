"""Tries drafts on some of a task's cases, many in one child, until a fixed amount of work is done.

Only a verdict like any other is proof, but that takes much longer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby, islice, pairwise, repeat
from typing import NamedTuple

from polykata.checking.kinds import Checker
from polykata.checking.validators import Validators
from polykata.execute.protocol import Tells
from polykata.execute.rehearsal import Rehearsal
from polykata.execute.session import Setup
from polykata.judge import cases
from polykata.languages.contract.drafts import Draft
from polykata.model.case import Case
from polykata.model.outcome import CaseRun, Observation, TaskRun
from polykata.model.solution import Solution
from polykata.model.suite import SuiteTask

_MOST_WORK = 2500
"""A unit is about one short draft on a few cases."""
# So many of each count as one unit.
_CHARACTERS, _STEPS, _LINES = 350, 10, 3000
# Each of these counts as so many units.
_DRAFT, _NEW_CHILD, _FAILED_PROOF, _SLOW_LOADING, _STOP = 0.3, 10, 150, 200, 400


class Spent(Exception):
    """The search has done all that it may."""


class Result(NamedTuple):
    """Of one draft on one case."""

    passed: bool
    run: CaseRun
    lines: frozenset[int]
    """Those that ran, if they were asked for."""
    length: int
    """How many times a line ran."""

    @property
    def answered(self) -> bool:
        last = self.run[-1] if self.run else None
        return isinstance(last, Observation) and not last.raised and last.result != "null"


Results = dict[int, Result]
"""By the case's position in its task."""


def all_pass(results: Results) -> bool:
    return all(result.passed for result in results.values())


class Sieve:
    """Whatever runs a draft raises Spent once the work is used up."""

    def __init__(self, setup: Setup, solution: Solution, original: Draft) -> None:
        """The suite has one task. `original` is the solution as a draft without edits."""
        self._setup, self._solution, self.original = setup, solution, original
        (self.task,) = setup.suite.tasks
        self._rehearsal = Rehearsal(setup, solution, original)
        self._work = 0.0
        self.top_level = self._rehearsal.top_level()

    def can_try(self, draft: Draft) -> bool:
        """A slow top level runs only once in a child, so a draft may then change only functions."""
        return not self.top_level.is_slow or bool(draft.since(self.original))

    def results(
        self, drafts: Sequence[Draft], chosen: Sequence[int], most_lines: int, tells: Tells = ""
    ) -> list[Results]:
        """For each draft, on the cases at the chosen positions."""
        results: list[Results] = [{} for _ in drafts]
        sizes = self._sizes(drafts)
        for _, with_same_files in groupby(chosen, self.files_of):
            positions = list(with_same_files)
            task = replace(self.task, cases=tuple(self.task.cases[at] for at in positions))
            runs = self._runs(drafts, sizes, task, most_lines, tells)
            for run, found in zip(self._validated(task, runs), results, strict=True):
                found.update(zip(positions, _by_case(task.cases, run), strict=True))
        return results

    def passes_afresh(self, draft: Draft) -> bool:
        checker = Checker(self._setup.suite, self._setup.launcher)
        if checker.check(replace(self._solution, source=draft.source)).status == "pass":
            return True
        self._spend(_FAILED_PROOF)
        return False

    def files_of(self, at: int) -> object:
        """Only cases with the same files can share a child."""
        return self.task.cases[at].steps[0].surroundings.files

    def _sizes(self, drafts: Sequence[Draft]) -> list[int]:
        """The characters that a child compiles for each, after the one before it."""
        if self.task.operations[0].kind == "program":
            return [len(draft.source) for draft in drafts]
        later = (draft.since(before) or draft.source for before, draft in pairwise(drafts))
        return [len(drafts[0].source), *map(len, later)]

    def _runs(
        self,
        drafts: Sequence[Draft],
        sizes: Sequence[int],
        task: SuiteTask,
        most_lines: int,
        tells: Tells,
    ) -> list[TaskRun]:
        """After a draft that is stopped, the rest get a new child."""
        steps = sum(len(case.steps) for case in task.cases)
        is_slow = self.top_level.is_slow
        runs: list[TaskRun] = []
        while waiting := drafts[len(runs) :]:
            self._spend(_SLOW_LOADING if is_slow else _NEW_CHILD)
            for run in self._rehearsal.runs(waiting, task.cases, most_lines, tells, is_slow):
                lines, size = sum(x.length for x in run.ran), sizes[len(runs)]
                work = _DRAFT + size / _CHARACTERS + steps / _STEPS + lines / _LINES
                self._spend(work + _STOP if run.was_stopped else work)
                runs.append(run)
        return runs

    def _validated(self, task: SuiteTask, runs: Sequence[TaskRun]) -> tuple[TaskRun, ...]:
        """Each draft stands as a task of its own, so that one child answers for all."""
        suite = replace(self._setup.suite, tasks=(task,) * len(runs))
        validated = Validators(suite, self._setup.launcher).applied(tuple(runs))
        assert isinstance(validated, tuple)
        return validated

    def _spend(self, work: float) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise Spent


def _by_case(tried: Sequence[Case], run: TaskRun) -> Iterator[Result]:
    """The first of `ran` is about loading, and each later one about a step.

    Loading's lines belong to every case, but only the first is charged for their length.
    """
    loading, of_steps = run.ran[:1], iter(run.ran[1:])
    uncharged = sum(x.length for x in loading)
    for case, outcomes in zip(tried, chain(run.cases, repeat(())), strict=False):
        own = list(islice(of_steps, len(outcomes)))
        lines = frozenset(line for x in (*loading, *own) for line in x.lines)
        length = uncharged + sum(x.length for x in own)
        yield Result(cases.passes(case, outcomes), outcomes, lines, length)
        uncharged = 0
