"""Looks at the examples' answers to the probes."""

from collections.abc import Iterator
from dataclasses import replace

from polykata.authoring.findings import Finding
from polykata.authoring.mutation.selection import Selection
from polykata.authoring.trials import Subject
from polykata.checking.pool import Worker
from polykata.checking.validators import Validators
from polykata.execute.children.launcher import Launcher
from polykata.judge import cases, prints
from polykata.judge.result import expected_text
from polykata.model.case import Step
from polykata.model.outcome import Observation, TaskRun, Unloadable
from polykata.model.solution import Solution
from polykata.model.suite import SuiteTask


def disagreements(first: Subject, second: Subject, launcher: Launcher) -> Iterator[Finding]:
    """For each task, the smallest probe that two languages' examples answer differently."""
    spell = first.language.spelling
    titles = first.language.title, second.language.title
    runs = tuple(map(_translated_run, first.suite.tasks, second.suite.tasks))
    validated = Validators(first.suite, launcher).applied(runs)
    assert not isinstance(validated, Unloadable)
    for task, ours, theirs, their_run in zip(
        first.exercise.tasks, first.suite.tasks, second.suite.tasks, validated, strict=True
    ):
        for case, other, run in zip(ours.cases, theirs.cases, their_run.cases, strict=True):
            if not cases.passes(case, run):
                answers = (expected_text(each.steps[-1], spell) for each in (case, other))
                lines = [f"{title:<8}{text}" for title, text in zip(titles, answers, strict=True)]
                yield Finding(
                    task.place,
                    f"the examples in {titles[0]} and {titles[1]} disagree on task {ours.number}",
                    "mend one of them, or narrow the bounds so that the input is not drawn",
                    "\n".join([cases.code(case.steps, spell), *lines]),
                )
                break


def _translated_run(ours: SuiteTask, theirs: SuiteTask) -> TaskRun:
    """Their example's answers, with our name for each exception that a written case names."""
    pairs = list(zip(ours.cases, theirs.cases, strict=True))
    alike = {
        (step.expected.raises, other.expected.raises)
        for case, their_case in pairs
        if case.origin != "probe"
        for step, other in zip(case.steps, their_case.steps, strict=True)
    }

    def translated(step: Step, other: Step) -> Step:
        is_alike = (step.expected.raises, other.expected.raises) in alike
        return other.expecting(raises=step.expected.raises) if is_alike else other

    renamed = (y._replace(steps=tuple(map(translated, x.steps, y.steps))) for x, y in pairs)
    return TaskRun(replace(theirs, cases=tuple(renamed)).right_runs)


def untold_errors(subject: Subject) -> Iterator[Finding]:
    """Messages that a student must match to the letter, but that the README does not list."""
    # Tasks that begin alike share their messages: a class's earlier tasks have listed some.
    listed: dict[str, set[str]] = {}
    for task, built in zip(subject.exercise.tasks, subject.suite.tasks, strict=True):
        told = listed.setdefault(task.operations[0].name, set())
        told.update(text for case in task.cases for text in case.exact_messages())
        for case in built.cases:
            if untold := set(case.exact_messages()) - told:
                yield Finding(
                    task.place,
                    f"a probe wants the error message {min(untold)!r}, which no case has",
                    "add a case with it, or drop `exact_errors`",
                    cases.code(case.steps, subject.language.spelling),
                )
                break


def strict_probes(subject: Subject, example: Solution, launcher: Launcher) -> Iterator[Finding]:
    """Under `contains` a probe expects all that the example prints, which may be too much."""
    for task, built in zip(subject.exercise.tasks, subject.suite.tasks, strict=True):
        if task.probes and task.rules.match == "contains":
            whole = Selection(subject.suite.only(built.number), subject.language)
            written = whole.of(case for case in built.cases if case.origin != "probe")
            runs = zip(written.task.cases, written.runs(example, Worker(launcher)), strict=False)
            if any(
                prints.printed(step, seen.terminal).split() != step.expected.prints.split()
                for case, run in runs
                for step, seen in zip(case.steps, run, strict=False)
                if step.operation.prints and isinstance(seen, Observation)
            ):
                yield Finding(
                    task.place,
                    "the probes expect all that the example prints, but the cases expect less",
                    "let the example print only what must appear, or remove `probes`",
                )
