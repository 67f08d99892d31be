"""Finds the probes that decide what no written case decides, by trying variants of the example."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from polykata.authoring.findings import Finding
from polykata.authoring.mutation.bench import reaches
from polykata.authoring.mutation.selection import Selection, ran_out
from polykata.authoring.trials import Confirmed, Subject
from polykata.checking.pool import Worker
from polykata.files import shown
from polykata.judge import cases
from polykata.languages.contract.mutant import Choice, Unmutable, Variant
from polykata.model import types as t
from polykata.model import wire
from polykata.model.case import Case
from polykata.model.errors import Place
from polykata.model.outcome import CaseRun
from polykata.model.solution import Solution
from polykata.model.wording import printable, shortened
from polykata.probe.variety import size
from polykata.spec.writing import case_lines

_WIDTH = 100
_AS_A_CASE = "add this case to its `cases` and state the rule in the instructions"
_STRATEGY = "keep such inputs out with a strategy"
# For each choice: the description of the case to paste, and the remedies.
_WORDS: dict[Choice, tuple[str, str]] = {
    "tie": ("a tie", f"{_AS_A_CASE}, or use `any_order` or a validator, or {_STRATEGY}"),
    "order": (
        "the order of the items",
        f"sort the set, then {_AS_A_CASE}; or use `any_order` or a validator, or {_STRATEGY}",
    ),
    "rounding": (
        "halfway between two answers",
        "use `tolerance` (for printed numbers, with `match: words`) or a validator,"
        f" or {_STRATEGY}, or {_AS_A_CASE}, with the exact formula",
    ),
    "cutting": (
        "very nearly a whole number",
        "check the example's answer, which a float's error decides. Mend the example,"
        f" or {_AS_A_CASE}, or use `tolerance` or a validator, or {_STRATEGY}",
    ),
}


class _Failed(NamedTuple):
    """A probe that a variant fails, as far as the step at which it does."""

    variant: Variant
    selection: Selection
    case: Case
    run: CaseRun


def unfair_probes(subject: Subject, example: Confirmed, on: Worker) -> list[Finding]:
    """At most one for each place in the example."""
    _, language, suite, _ = subject
    if not any(case.origin == "probe" for task in suite.tasks for case in task.cases):
        return []
    given = frozenset(map(t.keyword, t.walk(x for task in suite.tasks for x in task.types())))
    try:
        variants = language.variants(example.solution.source, suite.has_program, given)
    except Unmutable:
        return []  # Mutation testing reports it.
    places: dict[object, list[Variant]] = {}
    for x in variants:
        places.setdefault((x.choice, x.mutant.line, x.mutant.column, x.mutant.before), []).append(x)
    search = _Search(subject, example.solution, on)
    taken = {case.description for task in suite.tasks for case in task.cases}
    findings, seen = [], []
    for ways in places.values():
        if (found := search.unfair(ways)) and (case := found[0].case) not in seen:
            seen.append(case)
            findings.append(_finding(*found, subject, shown(example.trial.path), taken))
    return findings


class _Search:
    def __init__(self, subject: Subject, example: Solution, on: Worker) -> None:
        suite, self._example, self._on = subject.suite, example, on
        self._tasks = [Selection(suite.only(x.number), subject.language) for x in suite.tasks]

    def unfair(self, ways: Sequence[Variant]) -> tuple[_Failed, bool] | None:
        """The smallest such probe, and whether the variant passes the written cases."""
        failed = [x for way in ways if (x := self._smallest(way))]
        if undecided := [x for x in failed if self._passes_written(x.variant)]:
            return min(undecided, key=_size), True
        # A written case can settle a tie, but no statement can ask for the order of a hash table.
        if ways[0].choice == "order" and len(failed) == len(ways):
            return failed[0], False
        return None

    def _smallest(self, variant: Variant) -> _Failed | None:
        for selection in self._reached(variant, probes=True):
            for part in selection.parts():
                runs = part.runs(self._solution(variant), self._on)
                failed = (
                    _Failed(variant, selection, *_cut_short(case, run))
                    for case, run in zip(part.task.cases, runs, strict=False)
                    if run and not ran_out(run) and not cases.passes(case, run)
                )
                if smallest := min(failed, key=_size, default=None):
                    # An example that needs an earlier task's cases fails here without any change.
                    return smallest if part.passed_by(self._example, self._on) else None
        return None

    def _passes_written(self, variant: Variant) -> bool:
        written = self._reached(variant, probes=False)
        return all(x.passed_by(self._solution(variant), self._on) for x in written)

    def _reached(self, variant: Variant, probes: bool) -> Iterator[Selection]:
        for x in self._tasks:
            chosen = [case for case in x.task.cases if (case.origin == "probe") == probes]
            if chosen and reaches(x, variant.mutant):
                yield x.of(chosen)

    def _solution(self, variant: Variant) -> Solution:
        return Solution(self._example.name, variant.mutant.source, dict(variant.helpers))


def _size(failed: _Failed) -> tuple[int, str]:
    return size(wire.encode_arguments(failed.case.as_probe()))


def _cut_short(case: Case, run: CaseRun) -> tuple[Case, CaseRun]:
    end = cases.first_failing_step(case, run) + 1
    return case._replace(steps=case.steps[:end]), run[:end]


def _finding(
    failed: _Failed, is_undecided: bool, subject: Subject, file: str, taken: set[str]
) -> Finding:
    """Adds the description of its case to those that are `taken`."""
    variant, built, mutant = failed.variant, failed.selection.task, failed.variant.mutant
    task, spell = subject.exercise.tasks[built.number - 1], subject.language.spelling
    topic, remedy = _WORDS[variant.choice]
    description = next(x for n in count(1) if (x := f"{topic} {n}".removesuffix(" 1")) not in taken)
    taken.add(description)
    lines = case_lines(failed.case._replace(description=description))
    other = cases.failure(failed.case, failed.run, spell, built.timeout, subject.suite.limits, ())
    lines.append(f"# With {variant.way}: {_on_one_line(other.actual or other.message)}")
    change = f"with {variant.way} in `{_on_one_line(mutant.before)}`"
    problem = (
        f"the probes decide what no written case decides: {change}, every written case passes"
        if is_undecided
        else f"the answers follow the accidental order of a set: {change}, a written case"
    )
    return Finding(
        Place(file, mutant.line, mutant.column),
        f"{problem} and a probe of `{task.key}` ({task.place}) fail{'s' * is_undecided}",
        remedy,
        "\n".join(lines),
    )


def _on_one_line(text: str) -> str:
    return printable(shortened(text.replace("\n", "\\n"), _WIDTH))
