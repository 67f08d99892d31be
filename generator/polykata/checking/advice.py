"""Learns how each known wrong solution fails, so that a student who fails alike gets its advice."""

import json
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from polykata.checking.kinds import Checker
from polykata.checking.offered import AnySuite, OfferedExercise, solution_of
from polykata.checking.suites import code_stamp
from polykata.course.samples import header, samples
from polykata.execute.children.launcher import Launcher
from polykata.files import cache_folder, write_atomically
from polykata.judge import off_by_one
from polykata.languages import language_named
from polykata.model.digests import digest
from polykata.model.errors import Cancelled, PolykataError
from polykata.model.solution import Solution
from polykata.model.verdict import CaseVerdict, TaskVerdict, Verdict
from polykata.model.wording import printable

Advice = dict[str, str]
"""By the task's number and its mistake."""


class Advisor(NamedTuple):
    """A wrong solution that carries advice, and the tasks that it is about."""

    suite: AnySuite
    solution: Solution
    advice: str
    numbers: list[int]


def advice_for(
    exercise: OfferedExercise,
    suite: AnySuite,
    launcher: Launcher,
    numbers: Collection[int] | None = None,
) -> Advice:
    """For these tasks, or for all."""
    return advice_from((x, mistakes_of(x, launcher)) for x in advisors(exercise, suite, numbers))


def advisors(
    exercise: OfferedExercise, suite: AnySuite, numbers: Collection[int] | None = None
) -> Iterator[Advisor]:
    language = language_named(suite.language)
    for path in samples(exercise.folder(language), language, "wrong") if numbers != set() else ():
        with suppress(PolykataError):
            solution = solution_of(exercise.sample_paths(path, language), language)
            said = header(solution.source, language)
            named = (x for x in suite.tasks if said.names(x.number, x.key, language))
            about = [task.number for task in (named if said.fails else suite.tasks)]
            if said.advice and any(numbers is None or number in numbers for number in about):
                part = suite.only(about[0]) if len(about) == 1 else suite
                yield Advisor(part, solution, printable(said.advice), about)


def advice_from(tried: Iterable[tuple[Advisor, list[str]]]) -> Advice:
    found: dict[str, set[str]] = {}
    for advisor, mistakes in tried:
        for mistake in mistakes:
            found.setdefault(mistake, set()).add(advisor.advice)
    # Two mistakes that fail alike cannot be told apart, and wrong advice is worse than none.
    return {mistake: min(texts) for mistake, texts in sorted(found.items()) if len(texts) == 1}


def wanting_advice(verdict: Verdict) -> set[int]:
    return {task.number for task in verdict.tasks if _is_attempted(task)}


def advised(verdict: Verdict, advice: Advice) -> Verdict:
    def with_advice(task: TaskVerdict) -> TaskVerdict:
        if not (text := advice.get(_key(task))):
            return task
        return replace(task, cases=tuple(map(_giving_way, task.cases))).with_failure(advice=text)

    return replace(verdict, tasks=tuple(map(with_advice, verdict.tasks)))


def _giving_way(case: CaseVerdict) -> CaseVerdict:
    """Advice knows which mistake it is, so the judge's guess would only mislead."""
    if not (failure := case.failure):
        return case
    return replace(case, failure=replace(failure, message=off_by_one.untold(failure.message)))


def _key(task: TaskVerdict) -> str:
    return f"{task.number} {task.mistake}"


def _is_attempted(task: TaskVerdict) -> bool:
    """That only hidden cases fail says too little to advise on, and would say too much of them."""
    case = task.first_failed
    return bool(
        case and case.failure and case.failure.kind not in ("unwritten", "missing", "hidden")
    )


def mistakes_of(advisor: Advisor, launcher: Launcher) -> list[str]:
    """Advice is a courtesy: what cannot be run makes none."""
    key = digest(code_stamp(), advisor.suite.to_text(), ascii(advisor.solution))
    path = cache_folder() / "mistakes" / key
    with suppress(OSError, ValueError, TypeError):
        return [str(mistake) for mistake in json.loads(path.read_bytes())]
    try:
        verdict = Checker(advisor.suite, launcher).check(advisor.solution)
    except (PolykataError, Cancelled):
        return []
    if launcher.cancelled:
        return []  # Some tests were cut short, so this is not how it fails.
    wanted = wanting_advice(verdict).intersection(advisor.numbers)
    mistakes = [_key(task) for task in verdict.tasks if task.number in wanted]
    with suppress(OSError):
        write_atomically(path, json.dumps(mistakes))
    return mistakes
