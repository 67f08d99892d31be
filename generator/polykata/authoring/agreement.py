"""Holds the native tests against the judge, on every visible case."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from polykata.authoring.findings import Finding
from polykata.authoring.trials import Judged, Subject
from polykata.checking.native import NativeResult, run_native_tests
from polykata.files import shown
from polykata.model.errors import Fault, Place
from polykata.render.views import task_view

_BUILT = shutil.ignore_patterns(".meta", "build", "_build", "obj", "bin", "__pycache__")


class Comparison(NamedTuple):
    """Solutions of one subject, whose native tests one process runs."""

    subject: Subject
    solutions: Sequence[Judged]
    pytest_file: str | None = None
    """With it, the tests are called in forks. Without, the language's test command runs."""


def comparisons(subject: Subject, judged: Sequence[Judged]) -> Iterator[Comparison]:
    """A test command is slow, so it gets the example, the stub and the first wrong solution."""
    firsts, others = {}, []
    for each in filter(_comes_to_an_end, judged):
        if each.trial.role == "right" or each.trial.role in firsts:
            others.append(each)
        else:
            firsts[each.trial.role] = each
    yield from (Comparison(subject, [each]) for each in firsts.values())
    files = subject.language.project_files(subject.exercise.slug)
    pytest_file = next((name for name in files if name.endswith("_test.py")), None)
    if others and pytest_file and hasattr(os, "fork"):
        yield Comparison(subject, others, pytest_file)


def _comes_to_an_end(judged: Judged) -> bool:
    """Native tests have no limits, so a solution that the judge stopped would stop them too."""
    cases = (case for task in judged.verdict.tasks for case in task.cases if case.kind == "case")
    return not any(case.failure and case.failure.kind == "stopped" for case in cases)


def compared(comparison: Comparison) -> list[Finding]:
    subject, solutions, pytest_file = comparison
    sources = [each.solution.source for each in solutions]
    if pytest_file:
        results = _in_forks(subject, pytest_file, sources)
    else:
        results = [_by_command(subject, source) for source in sources]
    return list(_disagreements(subject, solutions, results))


@contextmanager
def _copied(folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="polykata-") as scratch:
        yield Path(shutil.copytree(folder, Path(scratch, folder.name), ignore=_BUILT))


def _by_command(subject: Subject, source: str) -> NativeResult:
    with _copied(subject.folder) as copy:
        (copy / subject.language.solution_path(subject.exercise.slug)).write_text(source, "utf-8")
        return run_native_tests(subject.language, copy)


def _in_forks(subject: Subject, tests: str, sources: Sequence[str]) -> list[NativeResult]:
    language = subject.language
    with _copied(subject.folder) as copy:
        done = subprocess.run(
            [sys.executable, "-P", Path(__file__).with_name("forked_tests.py")],
            input=json.dumps([tests, language.solution_path(subject.exercise.slug), sources]),
            cwd=copy,
            env={**os.environ, **language.native_tests(copy).environment},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    if done.returncode:
        raise Fault(f"{shown(subject.folder / tests)}: cannot be run; report this\n{done.stderr}")
    results = []
    for report in map(json.loads, done.stdout.splitlines()):
        if isinstance(report, str):
            results.append(NativeResult(False, set(), report))
        else:
            summary = "\n".join(f"FAILED {tests}::{name}" for name in report)
            results.append(NativeResult(not report, language.failed_tests(summary), summary))
    return results


def _disagreements(
    subject: Subject, solutions: Sequence[Judged], results: Sequence[NativeResult]
) -> Iterator[Finding]:
    visible = [
        (number, case, view.identifier)
        for number, task in enumerate(subject.exercise.tasks, start=1)
        for case, view in zip(
            (case for case in task.cases if not case.hidden),
            task_view(number, task, subject.language, {}).cases,
            strict=True,
        )
    ]
    for (trial, _, verdict), native in zip(solutions, results, strict=True):
        if visible and not native.passed and not native.failed:
            remedy = "keep the names and types of the stub in it"
            problem = "the native tests do not run with this solution"
            yield Finding(Place(shown(trial.path)), problem, remedy, native.output[-1500:].strip())
            continue
        failed = {
            (task.number, case.name)
            for task in verdict.tasks
            for case in task.cases
            if case.kind == "case" and case.failure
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
