"""`--locate` on mutants of the bundled Python examples: does it name the changed line?"""

import ast
import time
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measuring import Figure, medians
from benchmarks.subjects import COURSE, Solved
from polykata.checking.checked import Checked, has_run
from polykata.checking.kinds import Checker
from polykata.checking.suites import suite_for
from polykata.execute.children.launcher import Launcher
from polykata.languages import language_named
from polykata.model.solution import Solution

_PER_EXERCISE = 10


class _Search(NamedTuple):
    changed: set[int]
    named: set[int]
    seconds: float


def figures(scratch: Path) -> Iterator[Figure]:
    with Launcher() as launcher:
        searches = [search for slug in COURSE.described for search in _searches(slug, launcher)]
    named = [x for x in searches if x.named]
    right = sum(bool(x.named & x.changed) for x in named)
    detail = f"{right} of {len(named)}; {len(searches) - len(named)} more mutants get no line"
    what = "locate: the line named is the changed one"
    yield Figure(what, 100 * right / len(named), "%", detail, at_least=85)
    (baseline,) = medians([Solved(scratch).pytest()], rounds=5)
    usual, longest = (pick([x.seconds for x in searches]) for pick in (median, max))
    detail = f"{usual * 1000:.0f} ms against {baseline * 1000:.0f} ms; at most {longest:.1f} s"
    yield Figure("locate, median search: pytest start-ups", usual / baseline, "", detail)


def _searches(slug: str, launcher: Launcher) -> Iterator[_Search]:
    """Of evenly spaced mutants, for the first task that each fails where a student can see it."""
    python = language_named("python")
    suite = suite_for(COURSE, slug, python, launcher)
    example = COURSE.example_path(slug, python).read_text(encoding="utf-8")
    mutants, checker = python.mutants(example, suite.has_program), Checker(suite, launcher)
    plain = "\n".join(map(ast.unparse, ast.parse(example).body))  # As a mutant is laid out.
    for at in sorted({n * len(mutants) // _PER_EXERCISE for n in range(_PER_EXERCISE)}):
        solution = Solution(python.solution_path(suite.stem), mutants[at].source)
        checked = Checked(checker.check(solution), suite, solution)
        if task := next(filter(has_run, checked.verdict.tasks), None):
            start = time.perf_counter()
            tasks = checked.located(launcher, task.number).verdict.tasks
            named = {suspect.place.line for x in tasks for suspect in x.suspects}
            yield _Search(_changed(plain, solution.source), named, time.perf_counter() - start)


def _changed(example: str, mutant: str) -> set[int]:
    """Where lines were only dropped, the one that has taken their place."""
    spans = SequenceMatcher(None, example.splitlines(), mutant.splitlines(), False).get_opcodes()
    return {n + 1 for tag, _, _, a, b in spans if tag != "equal" for n in range(a, max(b, a + 1))}
