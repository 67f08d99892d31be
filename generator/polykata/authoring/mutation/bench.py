"""Tries mutants on an exercise's cases, and on fresh inputs, with each task in its own process."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import eq
from typing import Literal, NamedTuple, TypeVar

from polykata.authoring.mutation import search
from polykata.authoring.mutation.search import Telling
from polykata.authoring.mutation.selection import Selection
from polykata.authoring.mutation.wording import Gap
from polykata.checking.building import strategies_of
from polykata.checking.pool import Worker, in_parallel
from polykata.course import Course
from polykata.languages.contract.language import Language
from polykata.languages.contract.mutant import Mutant
from polykata.model import types as t
from polykata.model import wire
from polykata.model.case import Case
from polykata.model.errors import Fault
from polykata.model.exercise import Exercise
from polykata.model.outcome import Observation
from polykata.model.solution import Solution
from polykata.model.suite import Suite
from polykata.probe.variety import size

_MOST_TRIED = 5

Result = TypeVar("Result")
Killer = Literal["cases", "probes"] | None


class Told(NamedTuple):
    cases: list[tuple[int, Case]]
    """With their task's number, smallest first."""
    ran_out: bool
    unsearched: list[str]
    """The keys of the tasks that it reaches, and that fresh inputs do not cover."""
    unreached: list[str]
    """Those of them whose code hardly a fresh input gets into."""


class Bench:
    """Where the mutants of one example are tried. Selections are kept by their task's number."""

    def __init__(
        self,
        course: Course,
        suite: Suite,
        language: Language,
        example: Solution,
        file: str,
        worker: Worker,
        threads: int,
    ) -> None:
        self._course, self._example = course, example
        self._worker, self._threads = worker, max(threads, 1)
        self._full = {x.number: Selection(suite.only(x.number), language) for x in suite.tasks}
        self._paced = self._pace(file)
        self._written = {
            number: selection.of(case for case in selection.task.cases if case.origin != "probe")
            for number, selection in self._paced.items()
        }

    def _pace(self, file: str) -> dict[int, Selection]:
        # Starting the launcher is not the example's time.
        next(iter(self._full.values())).of([]).runs(self._example, self._worker)
        selections = {}
        for number, selection in self._full.items():
            if not (paced := selection.paced_by(self._example, self._worker)):
                raise Fault(
                    f"{file}: the example fails task {number} when that runs alone, so its mutants"
                    " prove nothing; make its answers depend on no other task's cases"
                )
            selections[number] = paced
        return selections

    def killers(self, mutants: Sequence[Mutant]) -> dict[Mutant, Killer]:
        """What kills each mutant. Those that do not compile are left out."""
        return dict(self._each(lambda on, x: self._killer(x, self._reached(x), on), mutants))

    def _killer(self, mutant: Mutant, numbers: Sequence[int], on: Worker) -> Killer:
        solution = self._solution(mutant)
        if not all(self._written[x].passed_by(solution, on) for x in numbers):
            return "cases"
        probed = (self._paced[x] for x in numbers if self._paced[x] != self._written[x])
        return None if all(x.passed_by(solution, on) for x in probed) else "probes"

    def search(self, exercise: Exercise, survivors: Sequence[Mutant]) -> dict[Mutant, Told]:
        tasks = dict(enumerate(exercise.tasks, start=1))
        by_task = {
            number: reaching
            for number in self._full
            if search.can_search(tasks[number])
            and (reaching := [x for x in survivors if number in self._reached(x)])
        }
        strategies = strategies_of(self._course, exercise.slug)
        fresh, refusing = {}, set()
        for number, inputs in search.fresh_inputs(tasks, self._full, by_task, strategies).items():
            full = self._full[number]
            answered = search.answered(tasks[number], full, inputs, self._example, self._worker)
            # With no inputs at all, the suite already has every one that there is.
            if answered.task.cases or not inputs:
                fresh[number] = answered
            if search.is_out_of_reach(tasks[number], full, answered, len(inputs)):
                refusing.add(number)
        covered = {number for number in fresh if search.covers(tasks[number])} - refusing

        def told(worker: Worker, mutant: Mutant) -> Told:
            reached = {number: fresh[number] for number in self._reached(mutant) if number in fresh}
            found = self._telling(reached, self._solution(mutant), worker)
            cases = [(number, case) for number, x in found.items() for case in x.cases]
            cases.sort(key=lambda pair: size(wire.encode_arguments(pair[1].as_probe())))
            unsearched = [tasks[x].key for x in self._reached(mutant) if x not in covered]
            unreached = [tasks[x].key for x in self._reached(mutant) if x in refusing]
            return Told(cases, any(x.ran_out for x in found.values()), unsearched, unreached)

        results = dict(self._each(told, survivors))
        return {mutant: results[mutant] for mutant in survivors}

    def _telling(
        self, fresh: Mapping[int, Selection], mutant: Solution, on: Worker
    ) -> dict[int, Telling]:
        return {number: search.telling(x, mutant, on) for number, x in fresh.items()}

    def gaps(self, told: Mapping[Mutant, Told]) -> Iterator[Gap]:
        """Each is tried as it would be pasted, since a difference may come from earlier cases."""
        waiting = {mutant: set(x.cases) for mutant, x in told.items() if x.cases}
        for rank in range(_MOST_TRIED):
            untried = dict.fromkeys(x for m in waiting for x in told[m].cases[rank : rank + 1])
            while untried:
                best = max(untried, key=lambda x: sum(x in cases for cases in waiting.values()))
                del untried[best]
                number, case = best
                suspects = [mutant for mutant, cases in waiting.items() if best in cases]
                # First, and so in the headline, comes one for which this is the smallest case.
                suspects.sort(key=lambda mutant: told[mutant].cases[0] != best)
                selection = search.with_case(self._full[number], case)
                if not suspects or not selection.passed_by(self._example, self._worker):
                    continue
                killed = [
                    x for x in suspects if not selection.passed_by(self._solution(x), self._worker)
                ]
                if killed:
                    yield Gap(number, case, killed)
                for mutant in killed:
                    del waiting[mutant]

    def changes_only_prompts(self, mutant: Mutant) -> bool:
        """As far as the written cases show. No task compares a prompt, so no test could kill it."""

        def terminals(solution: Solution) -> list[tuple[str, str]]:
            return [
                piece
                for selection in map(self._paced.__getitem__, self._reached(mutant))
                if (cases := [x for x in selection.task.cases if _is_typed_into(x)])
                for run in selection.of(cases).runs(solution, self._worker)
                for seen in run
                for piece in (seen.terminal if isinstance(seen, Observation) else ())
            ]

        ours, theirs = terminals(self._example), terminals(self._solution(mutant))
        rests = ([x for x in pieces if x[0] != "prompt"] for pieces in (ours, theirs))
        return ours != theirs and eq(*rests)

    def _each(
        self, work: Callable[[Worker, Mutant], Result], mutants: Sequence[Mutant]
    ) -> Iterator[tuple[Mutant, Result]]:
        if self._threads == 1:
            return ((mutant, work(self._worker, mutant)) for mutant in mutants)
        return in_parallel(work, mutants, self._threads, [self._course.root])

    def _solution(self, mutant: Mutant) -> Solution:
        return Solution(self._example.name, mutant.source)

    def _reached(self, mutant: Mutant) -> list[int]:
        """Code that no task uses can still break the loading, which any task shows."""
        numbers = [number for number, x in self._full.items() if reaches(x, mutant)]
        return numbers or list(self._full)[:1]


def _is_typed_into(case: Case) -> bool:
    return case.origin != "probe" and any(x.surroundings.stdin is not None for x in case.steps)


def reaches(selection: Selection, mutant: Mutant) -> bool:
    """Whether the task may run the code that was changed."""
    task, spell = selection.task, selection.language.spelling
    # The driver builds records and enums from the solution's own classes.
    names = {name for x in t.declared(task.types()) for name in spell.declares(x)}
    operations = {case.steps[0].operation for case in task.cases}
    names |= {spell.operation(x) for x in operations if not x.code}
    words = {word for x in (*task.operations, *operations) for word in re.findall(r"\w+", x.code)}
    is_named = not names <= mutant.untouched or not words.isdisjoint(mutant.touched)
    return is_named or not mutant.untouched or task.operations[0].kind == "program"
