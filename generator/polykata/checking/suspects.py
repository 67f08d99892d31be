"""Searches for one edit, or two, after which a failing task passes. docs/judging.md has the rules.

Drafts are sifted on a few cases, many in one child. Only a verdict like any other is proof.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, groupby, islice, pairwise, repeat
from typing import NamedTuple

from polykata.checking.kinds import Checker
from polykata.checking.validators import Validators
from polykata.execute.protocol import Tells
from polykata.execute.rehearsal import Rehearsal
from polykata.execute.session import Setup
from polykata.judge import cases
from polykata.languages.contract.drafts import Draft, Edit
from polykata.model.case import Case
from polykata.model.errors import Fault
from polykata.model.outcome import CaseRun, Observation, Stopped, TaskRun
from polykata.model.solution import Solution

MOST_WORK = 2500
"""A unit is a short draft on a few cases. The rest of these say what else counts as one."""
_CHARACTERS, _STEPS, _LINES = 350, 10, 3000
_NEW_CHILD, _STOP, _PROOF = 10, 400, 150

_SAMPLE = 5
"""So many failing cases sift the drafts, and so many passing ones."""
_SEEDS = 12
"""So many single edits are tried with a second."""
_SURVEY_LINES = 200_000
_AT_ONCE = 60


class _Spent(Exception):
    """The search has done all that it may."""


class _Result(NamedTuple):
    """Of one case."""

    passed: bool
    run: CaseRun
    lines: frozenset[int]
    length: int

    @property
    def answered(self) -> bool:
        last = self.run[-1] if self.run else None
        return isinstance(last, Observation) and not last.raised and last.result != "null"


_Results = dict[int, _Result]
"""By the case's position in its task."""
_Tried = tuple[Draft, _Results]


def mending_edits(setup: Setup, solution: Solution, draft: Draft) -> tuple[Edit, ...]:
    """None if the search finds none. The suite has one task, and no hidden case."""
    rehearsal = Rehearsal(setup, replace(solution, source=draft.source))
    # A validator may break down on an answer that no student gave.
    with suppress(_Spent, Fault):
        return _Search(setup, solution, rehearsal).edits(draft)
    return ()


class _Search:
    def __init__(self, setup: Setup, solution: Solution, rehearsal: Rehearsal) -> None:
        self._setup, self._solution, self._rehearsal = setup, solution, rehearsal
        (self._task,) = setup.suite.tasks
        self._work = 0.0
        self._seen: set[str] = {""}
        self._survey: _Results = {}
        self._sample: list[int] = []
        self._cases: list[int] = []

    def edits(self, original: Draft) -> tuple[Edit, ...]:
        self._surveyed(original)
        failing = [x for x in self._survey.values() if not x.passed]
        if not failing:
            return ()
        weights = _suspicion(self._survey.values())
        ran = {line for x in self._survey.values() for line in x.lines}
        singles = (x for x in _ordered(original, ran, weights) if _weight(x, weights))
        seeds = []
        for draft, results in self._tried(self._new(singles), self._sample):
            if self._is_proven(draft, results):
                return draft.edits
            seeds.append((draft, results))
        for seed, results in self._promising(seeds):
            # Most drafts fail where the first edit still does, so one case sifts them.
            unsolved = [at for at, result in results.items() if not result.passed][:1]
            pairs = self._new(_ordered(seed, ran, weights)) if unsolved else iter(())
            for draft, first in self._tried(pairs, unsolved):
                if _all_pass(first) and self._is_proven(*next(self._tried([draft], self._sample))):
                    return draft.edits
        return ()

    def _surveyed(self, original: Draft) -> None:
        """Runs the student's own code, from small inputs to large, and chooses the sample."""
        self._seen.add(original.source)
        self._cases = [*range(len(self._task.cases))]
        is_apart = len({x.steps[0].surroundings.files for x in self._task.cases}) > 1
        some = self._cases[: 4 * _SAMPLE if is_apart else None]
        (results,) = self._results([original], some, _SURVEY_LINES, "lines")
        count = 0
        for at, result in results.items():
            if result.run and isinstance(result.run[-1], Stopped):
                # It ended before it could tell its lines, so any of them may have run.
                result = result._replace(lines=frozenset(range(original.source.count("\n") + 1)))
            count += result.length
            is_cut = count >= _SURVEY_LINES
            # A long run is the mistake only if nothing before it has failed.
            if is_cut and not _all_pass(self._survey):
                self._cases = self._cases[:at]
            else:
                self._survey[at] = result._replace(length=0) if is_cut else result
            if is_cut or not result.run:
                break
        for passed in (False, True):
            alike = {x.lines: at for at, x in reversed(self._survey.items()) if x.passed == passed}
            others = (at for at, x in self._survey.items() if x.passed == passed)
            chosen = dict.fromkeys([*sorted(alike.values()), *others])
            self._sample += islice(chosen, 2 if is_apart else _SAMPLE)
        self._cases = some if is_apart else self._cases

    def _new(self, drafts: Iterable[Draft]) -> Iterator[Draft]:
        for draft in drafts:
            if draft.source not in self._seen:
                self._seen.add(draft.source)
                yield draft

    def _promising(self, tried: list[_Tried]) -> list[_Tried]:
        """Those that do better than the student's own code, and each in another way."""

        def merit(results: _Results) -> float:
            """What passes before must still pass. An answer is better than an exception,
            and a later exception better than an early one."""
            return sum(
                x.passed * (1 + self._was_passing(at))
                + x.answered / 4
                + (self._survey[at].length < x.length < 100 and not self._survey[at].answered) / 99
                for at, x in results.items()
                if at in first_sample
            )

        first_sample = set(tried[0][1]) & set(self._survey) if tried else set()
        before = merit(self._survey)
        ways: Counter[object] = Counter()
        ranked = []
        for draft, results in tried:
            way = tuple(x.passed or x.run[-1:] for x in results.values())
            fixes = any(x.passed and not self._was_passing(at) for at, x in results.items())
            if fixes or merit(results) > before:
                ranked.append(((ways[way], -merit(results)), draft, results))
                ways[way] += 1
        ranked.sort(key=lambda x: (x[0][0] > 1, x[0][1], x[0][0]))
        return [(draft, results) for _, draft, results in ranked[:_SEEDS]]

    def _was_passing(self, at: int) -> bool:
        return at in self._survey and self._survey[at].passed

    def _is_proven(self, draft: Draft, results: _Results) -> bool:
        """A case that disproves it joins the sample, and its `results`."""
        if not _all_pass(results):
            return False
        lacking = [at for at in self._sample if at not in results]
        for chosen in filter(None, (lacking, self._cases)):
            ((_, more),) = self._tried([draft], chosen)
            if (at := next((x for x in more if not more[x].passed), None)) is not None:
                results[at] = more[at]
                self._sample += [at] * (at not in self._sample)
                return False
        suite, _, launcher, _ = self._setup
        verdict = Checker(suite, launcher).check(replace(self._solution, source=draft.source))
        if verdict.status != "pass":
            self._spend(_PROOF)
        return verdict.status == "pass"

    def _tried(self, drafts: Iterable[Draft], chosen: list[int]) -> Iterator[_Tried]:
        waiting = iter(drafts)
        while some := [*islice(waiting, _AT_ONCE)]:
            # Ten times the student's lines leave room for a loop that ended too early.
            counts = (self._survey[at].length if at in self._survey else 1000 for at in chosen)
            most = 1000 + sum(300 + 10 * count for count in counts)
            yield from zip(some, self._results(some, [*chosen], most), strict=True)

    def _results(
        self, drafts: Sequence[Draft], chosen: list[int], most: int, tells: Tells = ""
    ) -> list[_Results]:
        all_cases, is_program = self._task.cases, self._task.operations[0].kind == "program"
        results: list[_Results] = [{} for _ in drafts]
        patches = ["", *("" if is_program else b.since(a) for a, b in pairwise(drafts))]
        sizes = [len(patch or draft.source) for patch, draft in zip(patches, drafts, strict=True)]
        for _, group in groupby(chosen, lambda at: all_cases[at].steps[0].surroundings.files):
            places = [*group]
            task = replace(self._task, cases=tuple(all_cases[at] for at in places))
            steps = sum(len(case.steps) for case in task.cases)
            runs: list[TaskRun] = []
            while len(runs) < len(drafts):
                self._spend(_NEW_CHILD)
                for run in self._rehearsal.runs(drafts[len(runs) :], task.cases, most, tells):
                    lines, size = sum(x.length for x in run.ran), sizes[len(runs)]
                    work = 0.3 + size / _CHARACTERS + steps / _STEPS + lines / _LINES
                    self._spend(work + _STOP * run.was_stopped)
                    runs.append(run)
            suite = replace(self._setup.suite, tasks=(task,) * len(runs))
            judged = Validators(suite, self._setup.launcher).applied(tuple(runs))
            assert isinstance(judged, tuple)
            for run, found in zip(judged, results, strict=True):
                found.update(zip(places, _by_case(task.cases, run), strict=True))
        return results

    def _spend(self, work: float) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise _Spent


def _by_case(all_cases: Sequence[Case], run: TaskRun) -> Iterator[_Result]:
    """The first of `ran` is about loading, and each later one about a step."""
    loading, ran = run.ran[:1], iter(run.ran[1:])
    before = sum(x.length for x in loading)
    for case, outcomes in zip(all_cases, chain(run.cases, repeat(())), strict=False):
        own = [*islice(ran, len(outcomes))]
        lines = frozenset(line for x in (*loading, *own) for line in x.lines)
        length, before = before + sum(x.length for x in own), 0
        yield _Result(cases.passes(case, outcomes), outcomes, lines, length)


def _all_pass(results: _Results) -> bool:
    return all(result.passed for result in results.values())


def _suspicion(results: Iterable[_Result]) -> dict[int, float]:
    """Ochiai's measure for each line that a failing case ran, and 1 more if no passing one did."""
    failing, passing = Counter[int](), Counter[int]()
    for result in results:
        (passing if result.passed else failing).update(result.lines)
    most = max(failing.values(), default=1)
    return {
        line: count / math.sqrt(most * (count + passing[line])) + (line not in passing)
        for line, count in failing.items()
    }


def _weight(draft: Draft, weights: dict[int, float]) -> float:
    edit = draft.edits[-1]
    return weights.get(edit.line) or weights.get(edit.statement, 0)


def _ordered(draft: Draft, ran: set[int], weights: dict[int, float]) -> list[Draft]:
    def rank(edited: Draft) -> tuple[bool, int, float]:
        weight = _weight(edited, weights)
        return weight <= 1, edited.edits[-1].size, -weight

    try:
        return sorted(draft.edited(ran), key=rank)
    except RecursionError:
        return []
