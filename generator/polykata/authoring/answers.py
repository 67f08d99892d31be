"""Looks at the examples' answers to the probes."""

from collections.abc import Iterator
from functools import partial

from polykata.authoring.findings import Finding
from polykata.authoring.trials import Subject
from polykata.judge import failures
from polykata.model import wire
from polykata.model.outcome import Returned
from polykata.model.steps import exact_messages


def disagreements(first: Subject, second: Subject) -> Iterator[Finding]:
    """For each task, the smallest probe that two languages' examples answer differently."""
    spell = first.language.spelling
    titles = first.language.title, second.language.title
    for task, ours, theirs in zip(
        first.exercise.tasks, first.suite.tasks, second.suite.tasks, strict=True
    ):
        for call, other in zip(ours.calls, theirs.calls, strict=True):
            if not failures.passes(ours, call, Returned(other.expected)):
                answers = (failures.expected_text(ours, each, spell) for each in (call, other))
                lines = [f"{title:<8}{text}" for title, text in zip(titles, answers, strict=True)]
                yield Finding(
                    task.place,
                    f"the examples in {titles[0]} and {titles[1]} disagree on task {ours.number}",
                    "mend one of them, or narrow the bounds so that the input is not drawn",
                    "\n".join([failures.call_text(ours, call, spell), *lines]),
                )
                break


def untold_errors(subject: Subject) -> Iterator[Finding]:
    """Messages that a student must match to the letter, but that the README does not list."""
    by_class: dict[str, set[str]] = {}
    for task, built in zip(subject.exercise.tasks, subject.suite.tasks, strict=True):
        messages = partial(exact_messages, task.signature, task.rules)
        told = {text for case in task.cases for text in messages(case.arguments, case.expected)}
        # A class's earlier tasks have listed the messages of the members that it inherits.
        if interface := task.signature.interface:
            told = by_class[interface.name] = told | by_class.get(interface.name, set())
        for call in built.calls:
            if '{"error"' not in call.expected:
                continue
            wanted = messages(wire.decode_arguments(call.arguments), wire.decode(call.expected))
            if untold := set(wanted) - told:
                yield Finding(
                    task.place,
                    f"a probe wants the error message {min(untold)!r}, which no case has",
                    "add a case with it, or drop `exact_errors`",
                    failures.call_text(built, call, subject.language.spelling),
                )
                break
