"""Installs an imported exercise's example, and says where it departs from the data."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from polykata.authoring.generate import Plan
from polykata.checking.building import unanswered_suite
from polykata.checking.solutions import solution_in_file
from polykata.course import Course
from polykata.course.paths import has_example, text_if_present
from polykata.execute.children.launcher import Launcher
from polykata.execute.runner import Runner
from polykata.files import shown
from polykata.judge import Judge
from polykata.languages import language_of
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput
from polykata.model.exercise import Exercise, Task
from polykata.model.outcome import Run, TaskRun, Unbound, Unloadable
from polykata.model.solution import Solution
from polykata.model.verdict import Verdict
from polykata.model.wording import counted, joined, nearest
from polykata.spec.format.names import words


@dataclass(frozen=True)
class Example:
    language: Language
    solution: Solution


def read_example(path: Path) -> Example:
    if (language := language_of(path.name)) is None:
        raise BadInput(f"{shown(path)}: its suffix is of no known language; name a source file")
    return Example(language, solution_in_file(path, language))


def plan_example(
    plan: Plan, course: Course, exercise: Exercise, example: Example, force: bool
) -> Path:
    language, text = example.language, example.solution.source
    path = course.example_path(exercise.slug, language)
    if text_if_present(path) != text and not force and has_example(course, exercise.slug, language):
        raise BadInput(
            f"{shown(path)}: another example is already written here, so nothing was imported;"
            " add --force to replace it, or leave out --example"
        )
    plan.want_example(path, text)
    return path


def run_on_cases(course: Course, exercise: Exercise, example: Example) -> tuple[Run, Verdict]:
    language = example.language
    suite = unanswered_suite(course, exercise, language, {})
    with Launcher([course.root]) as launcher:
        run = Runner(suite, language, launcher).run(example.solution)
        return run, Judge(suite, language).verdict(run, example.solution, launcher.isolation.kind)


def unclaimed(unbound: Unbound, exercise: Exercise, example: Example) -> list[str]:
    """The example's own public names that no task asks for."""
    language = example.language
    taken = {language.spelling.operation(x.operations[0]) for x in exercise.tasks}
    taken |= language.imported_names(example.solution.source)
    return sorted(x for x in set(unbound.others) - taken if not language.is_private(x))


def try_example(course: Course, exercise: Exercise, example: Example) -> tuple[int, list[str]]:
    """How many tasks it passes on their cases, and where it departs from the data."""
    language = example.language
    exercise = exercise.in_language(language.name)
    run, verdict = run_on_cases(course, exercise, example)
    if isinstance(run, Unloadable):
        path = shown(course.example_path(exercise.slug, language))
        message = verdict.error.message if verdict.error else ""
        return 0, [f"{path}: the example does not load ({message}); mend it"]
    findings: list[str] = []
    for task, task_run, judged in zip(exercise.tasks, run, verdict.tasks, strict=True):
        findings += (f"{task.place}: {x}" for x in _other_parameters(task, task_run, example))
        if task_run.unbound:
            findings.append(
                f"{task.place}: {_departure(task, task_run.unbound, exercise, example)}"
            )
        elif (case := judged.first_failed) and (failure := case.failure):
            got = f", with {failure.actual}" if failure.actual else ""
            findings.append(
                f"{task.place}: the example fails `{case.name}`{got}: {failure.message};"
                f" {joined(list(_remedies(task)), 'or')}"
            )
    return sum(task.passed for task in verdict.tasks), findings


def _other_parameters(task: Task, run: TaskRun, example: Example) -> Iterator[str]:
    """Of a function that can be called. Names never decide a verdict, but may show a mix-up."""
    if run.unbound or not run.place or task.operations[0].kind != "function":
        return
    spell = example.language.spelling
    function = spell.operation(task.operations[0])
    ours = [spell.name(name) for name in task.operations[0].signature]
    found = example.language.parameters(function, example.solution.source, run.place.line)
    theirs = [parameter.name for parameter in found]
    misplaced = [x for x, our in zip(theirs, ours, strict=False) if x not in (None, our)]
    if len(found) < len(ours) or not all(x.is_optional for x in found[len(ours) :]):
        return  # The driver has counted them, so this is a misreading.
    if set(misplaced) & set(ours):
        remedy = "arguments are passed by position, so reorder the example's, or add `arguments`"
    elif len(found) > len(ours):
        remedy = "no case gives the rest, so remove them, or add them to the task and its cases"
    elif misplaced:
        remedy = "the stub has the data's names, so rename them in the task if these are better"
    else:
        return
    yield (
        f"the data gives `{function}` ({', '.join(ours)}), but the example's takes"
        f" ({', '.join(name or '…' for name in theirs)}); {remedy}"
    )


def _remedies(task: Task) -> Iterator[str]:
    if len(parameters := task.operations[0].parameters) > 1:
        yield f"see that it takes ({', '.join(parameters)}) in this order"
    yield "change it or the task's types"


def _departure(task: Task, unbound: Unbound, exercise: Exercise, example: Example) -> str:
    name, language = unbound.name, example.language
    if unbound.detail:
        return f"the example's `{name}` does not suit the data: {unbound.detail}"
    if unbound.takes is not None:
        parameters = task.operations[0].parameters
        given = counted(len(parameters), "parameter")
        given += f" ({', '.join(parameters)})" if parameters else ""
        return (
            f"the data gives `{name}` {given}, but the example's takes {unbound.takes};"
            " change the example's parameters, or the task's and each case's `input`"
        )
    others = unclaimed(unbound, exercise, example)
    functions = [other for other in others if not language.is_type_name(other)]
    lack = f"the example has no `{name}`"
    is_alone = len(others) == len(functions) == 1
    if other := functions[0] if is_alone else nearest(name, functions):
        return (
            f"{lack}, but has `{other}`; write `function: {'_'.join(words(other))}` in this task,"
            " or rename it in the example"
        )
    if not others:
        return f"{lack}; add it, or delete this task"
    listed = joined([f"`{other}`" for other in others[:8]])
    remedy = (
        "put the right name under `function`" if functions else "make this a task with `object`"
    )
    return f"{lack}, only {listed}; {remedy}, or add `{name}` to the example"
