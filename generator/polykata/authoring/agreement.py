"""Holds the native tests against the judge, on every visible case."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from polykata.authoring.findings import Finding
from polykata.authoring.trials import Confirmed, Subject
from polykata.checking.native import NativeResult, run_native_tests, run_native_tests_in_turn
from polykata.files import shown
from polykata.languages.contract.language import Command
from polykata.model import cells
from polykata.model.errors import Place
from polykata.model.verdict import Failure, Verdict
from polykata.render.views import task_view


class Comparison(NamedTuple):
    """Solutions of one subject, whose native tests one process runs."""

    subject: Subject
    solutions: Sequence[Confirmed]
    in_turn: Command | None = None
    """The language's quicker way to run them. Without it, its test command runs."""


def comparisons(subject: Subject, confirmed: Sequence[Confirmed]) -> Iterator[Comparison]:
    """A test command is slow, so it gets the example, the stub and the first wrong solution."""
    firsts, others = {}, []
    # Native tests take no notebook. A written stub need not load, and then no test runs.
    # Nor does one after a top-level statement that the judge would pass over.
    whole = (x for x in confirmed if not x.verdict.error and not x.verdict.warnings)
    loaded = (x for x in whole if not cells.are_in(x.solution.source))
    for each in filter(_comes_to_an_end, loaded):
        if each.trial.role == "right" or each.trial.role in firsts:
            others.append(each)
        else:
            firsts[each.trial.role] = each
    yield from (Comparison(subject, [each]) for each in firsts.values())
    if others and (in_turn := subject.language.native_tests_in_turn(subject.suite.stem)):
        yield Comparison(subject, others, in_turn)


def _comes_to_an_end(confirmed: Confirmed) -> bool:
    """Native tests have no limits, so a solution that the judge stopped would stop them too."""
    cases = (case for task in confirmed.verdict.tasks for case in task.cases if case.kind == "case")
    return not any(case.failure and case.failure.kind == "stopped" for case in cases)


def compared(comparison: Comparison) -> list[Finding]:
    subject, solutions, in_turn = comparison
    sources = [each.solution.source for each in solutions]
    if in_turn:
        with _copied(subject) as copy:
            results = run_native_tests_in_turn(subject.language, in_turn, copy, sources)
    else:
        results = [_by_command(subject, source) for source in sources]
    return list(_disagreements(subject, solutions, results))


@contextmanager
def _copied(subject: Subject) -> Iterator[Path]:
    folder, built = subject.folder, shutil.ignore_patterns(".meta", *subject.language.build_folders)
    with tempfile.TemporaryDirectory(prefix="polykata-") as scratch:
        yield Path(shutil.copytree(folder, Path(scratch, folder.name), ignore=built))


def _by_command(subject: Subject, source: str) -> NativeResult:
    with _copied(subject) as copy:
        (copy / subject.language.solution_path(subject.suite.stem)).write_text(source, "utf-8")
        return run_native_tests(subject.language, copy)


def _disagreements(
    subject: Subject, solutions: Sequence[Confirmed], results: Sequence[NativeResult]
) -> Iterator[Finding]:
    visible = [
        (number, case, view.identifier)
        for number, task in enumerate(subject.exercise.tasks, start=1)
        for case, view in zip(
            (case for case in task.cases if case.origin == "visible"),
            task_view(number, task, subject.language, {}).cases,
            strict=True,
        )
    ]
    for (trial, _, verdict), native in zip(solutions, results, strict=True):
        if visible and not native.passed and not native.failed:
            if trial.role == "stub" and _lacks_something(verdict):
                continue
            remedy = "keep the names and types of the stub in it"
            problem = "the native tests do not run with this solution"
            yield Finding(Place(shown(trial.path)), problem, remedy, native.output[-1500:].strip())
            continue
        failed = {
            (task.number, case.name)
            for task in verdict.tasks
            for case in task.cases
            if case.kind == "case" and case.failure and _shows_natively(case.failure)
        }
        for number, case, identifier in visible:
            fails = (number, case.description) in failed
            if fails != ((number, identifier) in native.failed):
                ours, theirs = ("fails", "pass") if fails else ("passes", "fail")
                yield Finding(
                    case.place,
                    f"the judge {ours} {shown(trial.path)} here, but the native tests {theirs} it",
                    "see whether it depends on the order of calls, or on where it runs",
                )


def _lacks_something(verdict: Verdict) -> bool:
    """A written stub may leave names to the student, and compiled tests cannot do without them."""
    failures = (case.failure for task in verdict.tasks for case in task.cases)
    return any(failure and failure.kind == "missing" for failure in failures)


def _shows_natively(failure: Failure) -> bool:
    """Native tests have no validator and ask for no prompt, so they know the other channels."""
    # The channel that a validator rejected comes first.
    channels = failure.channels[1:] if failure.kind == "rejected" else failure.channels
    return not failure.channels or any(channel != "prompt" for channel in channels)
