"""Tries one of a course's own solutions, and says what is amiss with the verdict."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from polykata.authoring.findings import Finding
from polykata.checking.native import run_native_tests
from polykata.checking.pool import Worker
from polykata.checking.solutions import solution_in_file
from polykata.course.samples import header, task_names
from polykata.files import shown
from polykata.languages.language import Language
from polykata.model.errors import BadInput, Fault, Place
from polykata.model.exercise import Exercise
from polykata.model.solution import Solution
from polykata.model.suite import Suite
from polykata.model.verdict import Verdict
from polykata.model.wording import suggestion
from polykata.render.views import task_view
from polykata.reports.text import failure_lines

Role = Literal["example", "reseeded", "stub", "right", "wrong"]

_MUST_PASS = {
    "example": ("the example", "mend it or the case, and make it answer alike on every run"),
    "reseeded": ("under another hash seed, the example", "sort what comes out of a set"),
    "right": ("this right solution", "loosen the exercise, or move this to wrong/"),
}


class Subject(NamedTuple):
    """An exercise in one language."""

    exercise: Exercise
    language: Language
    suite: Suite
    folder: Path


class Trial(NamedTuple):
    subject: Subject
    role: Role
    path: Path
    natively: bool = False
    """Whether the native tests run on it too."""


def tried(worker: Worker, trial: Trial) -> list[Finding] | Fault:
    try:
        solution = solution_in_file(trial.path, trial.subject.language)
        verdict = worker.check(trial.subject.suite, solution)
        findings = list(_amiss(trial, solution, verdict))
        if trial.natively and not findings:
            findings += _native_disagreements(trial, solution, verdict)
        return findings
    except BadInput as error:
        problem, _, remedy = str(error).partition(": ")[2].rpartition("; ")
        return [Finding(Place(shown(trial.path)), problem, remedy)]
    except Fault as fault:
        return fault


def _amiss(trial: Trial, solution: Solution, verdict: Verdict) -> Iterator[Finding]:
    def at(place: Place | None) -> Place:
        return Place(shown(trial.path), place.line if place else 0)

    if verdict.error:
        detail = "\n".join(failure_lines(verdict.error, verdict.output))
        remedy = "`polykata generate --force` restores it" if trial.role == "stub" else "mend it"
        yield Finding(at(verdict.error.place), "this does not load", remedy, detail)
    elif trial.role == "wrong":
        yield from _unfailed(trial, solution, verdict)
    elif trial.role == "stub":
        for task in verdict.tasks:
            if task.passed:
                problem = f"the stub passes task {task.number}"
                yield Finding(at(task.place), problem, "`polykata generate --force` restores it")
    else:
        who, remedy = _MUST_PASS[trial.role]
        for task in verdict.tasks:
            if (case := task.first_failed) and case.failure:
                detail = "\n".join(failure_lines(case.failure, case.output))
                yield Finding(at(task.place), f"{who} fails task {task.number}", remedy, detail)


def _unfailed(trial: Trial, solution: Solution, verdict: Verdict) -> Iterator[Finding]:
    language, tasks = trial.subject.language, trial.subject.suite.tasks
    place, said = Place(shown(trial.path), 1), header(solution.source, language)
    remedy = "add a case that shows its mistake, or move it to right/"
    for name in said.fails:
        if not any(name in task_names(task, language) for task in tasks):
            known = [task.signature.function for task in tasks]
            yield Finding(
                place, f"`fails` names `{name}`, which is no task", suggestion(name, known)
            )
    for task, judged in zip(tasks, verdict.tasks, strict=True):
        if judged.passed and said.names(task, language):
            yield Finding(place, f"this wrong solution passes task {task.number}", remedy)
    if not said.fails and verdict.status == "pass":
        yield Finding(place, "this wrong solution passes every task", remedy)


def _native_disagreements(trial: Trial, solution: Solution, verdict: Verdict) -> Iterator[Finding]:
    exercise, language, _, folder = trial.subject
    failures = {
        (task.number, case.name): case.failure
        for task in verdict.tasks
        for case in task.cases
        if case.kind == "case" and case.failure
    }
    if any(failure.kind == "stopped" for failure in failures.values()):
        return  # Native tests have no limits, so this solution would stop them too.
    with tempfile.TemporaryDirectory(prefix="polykata-") as scratch:
        leave = shutil.ignore_patterns(".meta", "build", "_build", "obj", "bin", "__pycache__")
        copy = Path(shutil.copytree(folder, Path(scratch, folder.name), ignore=leave))
        (copy / language.solution_path(exercise.slug)).write_text(solution.source, "utf-8")
        native = run_native_tests(language, copy)
    has_tests = any(not case.hidden for task in exercise.tasks for case in task.cases)
    if has_tests and not native.passed and not native.failed:
        remedy = "keep the names and types of the stub in it"
        problem = "the native tests do not run with this solution"
        yield Finding(Place(shown(trial.path)), problem, remedy, native.output[-1500:].strip())
        return
    for number, task in enumerate(exercise.tasks, start=1):
        places = {case.description: case.place for case in task.cases}
        for case in task_view(number, task, language, {}).cases:
            fails = (number, case.description) in failures
            if fails != ((number, case.identifier) in native.failed):
                ours, theirs = ("fails", "pass") if fails else ("passes", "fail")
                yield Finding(
                    places[case.description],
                    f"the judge {ours} {shown(trial.path)} here, but the native tests {theirs} it",
                    "see whether it depends on the order of calls, or on where it runs",
                )
