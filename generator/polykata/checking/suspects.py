"""Searches for one edit, or two, after which a failing task passes.

docs/locating.md has the rules.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from polykata.checking.sifting import Result, Results, Sieve, Spent, all_pass
from polykata.checking.survey import Survey, surveyed
from polykata.execute.session import Setup
from polykata.languages.contract.drafts import Draft, Edit
from polykata.model.errors import Fault
from polykata.model.solution import Solution

_SEEDS = 12
"""So many single edits are tried with a second."""
_AT_ONCE = 60
_LOADING_LINES = 1000
"""A draft's top level may run at least so many."""

_Tried = tuple[Draft, Results]


def mending_edits(setup: Setup, solution: Solution, original: Draft) -> tuple[Edit, ...]:
    """Empty if the search finds none. The suite has one task, and no hidden case."""
    # A validator may break down on an answer that no student gave.
    with suppress(Spent, Fault):
        sieve = Sieve(setup, solution, original)
        if not all_pass((survey := surveyed(sieve)).results):
            return _Search(sieve, survey).edits()
    return ()


class _Search:
    def __init__(self, sieve: Sieve, survey: Survey) -> None:
        self._sieve, self._survey = sieve, survey
        self._ran, self._suspicion = survey.ran, survey.suspicion()
        self._sample = list(survey.sample)
        self._seen = {"", sieve.original.source}

    def edits(self) -> tuple[Edit, ...]:
        singles = filter(self._suspicion_of, self._edited(self._sieve.original))
        tried = []
        for draft, results in self._tried(self._new(singles), self._sample):
            if self._is_proven(draft, results):
                return draft.edits
            tried.append((draft, results))
        for seed, results in _promising(tried, self._survey):
            if twice_edited := self._with_second_edit(seed, results):
                return twice_edited.edits
        return ()

    def _with_second_edit(self, seed: Draft, results: Results) -> Draft | None:
        # Most drafts fail where the first edit still does, so one such case sifts them.
        if unsolved := _failed(results)[:1]:
            for draft, first in self._tried(self._new(self._edited(seed)), unsolved):
                if all_pass(first) and self._is_proven(draft, self._results(draft, self._sample)):
                    return draft
        return None

    def _edited(self, draft: Draft) -> list[Draft]:
        """With one more edit each: first in lines that only failing cases ran, then small ones."""

        def rank(edited: Draft) -> tuple[bool, int, float]:
            suspicion = self._suspicion_of(edited)
            return suspicion <= 1, edited.edits[-1].size, -suspicion

        try:
            return sorted(draft.edited(self._ran), key=rank)
        except RecursionError:
            return []

    def _suspicion_of(self, draft: Draft) -> float:
        edit = draft.edits[-1]
        return self._suspicion.get(edit.line) or self._suspicion.get(edit.statement, 0)

    def _new(self, drafts: Iterable[Draft]) -> Iterator[Draft]:
        for draft in drafts:
            if draft.source not in self._seen and self._sieve.can_try(draft):
                self._seen.add(draft.source)
                yield draft

    def _is_proven(self, draft: Draft, results: Results) -> bool:
        """A case that disproves it joins the sample, and its `results`."""
        if not all_pass(results):
            return False
        newly_sampled = [at for at in self._sample if at not in results]
        for chosen in filter(None, (newly_sampled, self._survey.rehearsed)):
            more = self._results(draft, chosen)
            if failed := _failed(more):
                results[failed[0]] = more[failed[0]]
                if failed[0] not in self._sample:
                    self._sample.append(failed[0])
                return False
        return self._sieve.passes_afresh(draft)

    def _results(self, draft: Draft, chosen: Sequence[int]) -> Results:
        ((_, results),) = self._tried([draft], chosen)
        return results

    def _tried(self, drafts: Iterable[Draft], chosen: Sequence[int]) -> Iterator[_Tried]:
        """If `chosen` grows meanwhile, later drafts are tried on the new cases too."""
        waiting = iter(drafts)
        for_loading = max(_LOADING_LINES, 2 * self._sieve.top_level.length)
        while some := list(islice(waiting, _AT_ONCE)):
            most_lines = for_loading + self._survey.lines_allowed(chosen)
            yield from zip(some, self._sieve.results(some, chosen, most_lines), strict=True)


def _failed(results: Results) -> list[int]:
    return [at for at, result in results.items() if not result.passed]


def _promising(tried: Sequence[_Tried], survey: Survey) -> list[_Tried]:
    """The best of those that do better than the student's own code.

    Where more than two fail in just the same way, the later ones come last.
    """
    if not tried:
        return []
    # The sample has grown since, but all were tried on the cases that the first was.
    shared = tried[0][1].keys() & survey.results.keys()

    def merit(results: Results) -> float:
        return sum(_merit(x, survey.results[at]) for at, x in results.items() if at in shared)

    own_merit = merit(survey.results)
    ways: Counter[object] = Counter()
    ranked = []
    for draft, results in tried:
        mends_a_case = any(x.passed and not survey.passed(at) for at, x in results.items())
        if mends_a_case or merit(results) > own_merit:
            way = tuple(x.passed or x.run[-1:] for x in results.values())
            rank = ways[way] > 1, -merit(results), ways[way]
            ranked.append((rank, (draft, results)))
            ways[way] += 1
    ranked.sort(key=lambda pair: pair[0])
    return [seed for _, seed in ranked[:_SEEDS]]


def _merit(result: Result, own: Result) -> float:
    """Of a draft on a case, given how the student's own code did there.

    Keeping a pass counts most, then a new pass, then any answer, then a later exception.
    """
    for_passing = (2 if own.passed else 1) if result.passed else 0
    gets_further = not own.answered and own.length < result.length < 100
    return for_passing + result.answered / 4 + gets_further / 99
