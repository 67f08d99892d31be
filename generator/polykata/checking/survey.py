"""Runs a student's own code, to learn which lines to suspect and which cases to try drafts on."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from polykata.checking.sifting import Results, Sieve, all_pass
from polykata.model.outcome import Stopped

_MOST_LINES = 200_000
_SAMPLE = 5
"""So many failing cases sift the drafts, and so many passing ones."""
# Where cases differ in their files, each needs a child of its own, so fewer are taken.
_CASES_APART, _SAMPLE_APART = 20, 2


class Survey(NamedTuple):
    results: Results
    """From small inputs to large, as far as the lines lasted."""
    sample: list[int]
    """The positions of the cases that every draft is tried on."""
    rehearsed: list[int]
    """Of those that a draft must pass before it is judged afresh."""

    @property
    def ran(self) -> set[int]:
        return {line for result in self.results.values() for line in result.lines}

    def passed(self, at: int) -> bool:
        return at in self.results and self.results[at].passed

    def suspicion(self) -> dict[int, float]:
        """Ochiai's measure for each line that a failing case ran, plus 1 if no passing one did."""
        failing, passing = Counter[int](), Counter[int]()
        for result in self.results.values():
            (passing if result.passed else failing).update(result.lines)
        most = max(failing.values(), default=1)
        return {
            line: count / math.sqrt(most * (count + passing[line])) + (line not in passing)
            for line, count in failing.items()
        }

    def lines_allowed(self, chosen: Iterable[int]) -> int:
        """To a draft. Ten times the student's own leave room for a loop that ended too early."""
        lengths = (self.results[at].length if at in self.results else 1000 for at in chosen)
        return sum(300 + 10 * length for length in lengths)


def surveyed(sieve: Sieve) -> Survey:
    positions = list(range(len(sieve.task.cases)))
    are_apart = len(set(map(sieve.files_of, positions))) > 1
    if are_apart:
        positions = positions[:_CASES_APART]
    (results,) = sieve.results([sieve.original], positions, _MOST_LINES, "lines")
    results, too_long = _within_limit(results, sieve.original.source)
    size = _SAMPLE_APART if are_apart else _SAMPLE
    sample = [*_varied(results, passed=False)[:size], *_varied(results, passed=True)[:size]]
    return Survey(results, sample, positions if are_apart else positions[:too_long])


def _within_limit(results: Results, source: str) -> tuple[Results, int | None]:
    """And the position from which cases are left out for their length, if any are."""
    kept: Results = {}
    length = 0
    for at, result in results.items():
        if result.run and isinstance(result.run[-1], Stopped):
            # It ended before it could tell its lines, so any of them may have run.
            result = result._replace(lines=frozenset(range(source.count("\n") + 1)))
        length += result.length
        if length >= _MOST_LINES:
            # A long run is the mistake only if nothing before it has failed.
            if all_pass(kept):
                return {**kept, at: result._replace(length=0)}, None
            return kept, at
        kept[at] = result
        if not result.run:
            break
    return kept, None


def _varied(results: Results, passed: bool) -> list[int]:
    """The cases that passed, or else failed: first one for each set of lines, then the rest."""
    positions = [at for at, result in results.items() if result.passed == passed]
    firsts: dict[frozenset[int], int] = {}
    for at in positions:
        firsts.setdefault(results[at].lines, at)
    return list(dict.fromkeys([*firsts.values(), *positions]))
