"""Writes the example's answers into the cases and steps that have none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat

from polykata.authoring.blanks import Answer, add_answers, read_back, steps_of
from polykata.authoring.editing import Editor
from polykata.authoring.generate import Change, Plan, plan_generation
from polykata.checking.building import unanswered_suite, with_answers
from polykata.checking.rendering import rendered
from polykata.checking.solutions import solution_in_file
from polykata.checking.validators import Validators
from polykata.course import Course
from polykata.course.paths import has_example
from polykata.execute.children.launcher import Launcher
from polykata.execute.runner import Runner
from polykata.files import shown
from polykata.judge import Judge
from polykata.languages import language_named, language_names
from polykata.languages.contract.language import Language
from polykata.model import wire
from polykata.model.case import Case, Expectation, Step
from polykata.model.errors import Mistake, Mistakes, Place
from polykata.model.exercise import Exercise, Task
from polykata.model.outcome import CaseRun, Observation, Outcome, Run, Unloadable
from polykata.model.suite import Suite, SuiteTask
from polykata.model.verdict import Failure
from polykata.model.wording import shortened
from polykata.render.refusals import refusals
from polykata.spec import read_exercise, writing

_UNNAMED = "…"
"""Stands for the class of a `raises` that has no value yet."""


def plan_filling(
    course: Course, slugs: Sequence[str], only: Language | None, force: bool
) -> tuple[Plan, list[str]]:
    """The plan of `generate` for the filled descriptions, and a line on each new answer."""
    told: list[str] = []

    def read(plan: Plan, slug: str) -> Exercise:
        path = course.description_path(slug)
        editor = Editor(path)
        exercise = read_exercise(editor.text, shown(path), slug, language_names(), blanks=True)
        is_wanted = not only or only.name in exercise.languages
        if not is_wanted or not any(step.is_open for step in steps_of(exercise)):
            return course.validated(exercise)
        language = _answering_language(course, exercise, only)
        exercise = exercise.in_language(language.name)
        answers = _example_answers(course, course.validated(exercise), language, launcher)
        told.extend(add_answers(editor, answers))
        text = editor.edited_text()
        filled = read_back(text, exercise, language.name, answers)
        if Editor(path).text != editor.text:
            problem = "this file was saved while the example ran"
            raise Mistakes([Mistake(Place(shown(path)), problem, "run the command again")])
        plan.changes.append(Change(path, editor.text, text, editor.to_bytes()))
        return course.validated(filled)

    with Launcher() as launcher:
        return plan_generation(course, slugs, only, force, read), told


def _without_cases(exercise: Exercise) -> Exercise:
    """A blank is no value, so a language can neither write it nor say whether it could."""
    tasks = tuple(replace(x, cases=()) for x in exercise.tasks)
    return replace(exercise, tasks=tasks, variants={})


def _has_blanks(case: Case) -> bool:
    return any(step.is_open for step in case.steps)


def _to_fill(task: Task) -> Task:
    """All is left open but a stated exception, so that only a missing answer stops the filling."""

    def opened(step: Step) -> Step:
        raises = _UNNAMED if "raises" in step.expected.blanks else step.expected.raises
        blanks = Expectation.blank(step.operation).blanks
        blanks = tuple(key for key in blanks if not (raises and key == "expected"))
        return step._replace(expected=Expectation(raises=raises, blanks=blanks))

    cases = [x._replace(origin="visible", steps=tuple(map(opened, x.steps))) for x in task.cases]
    task = replace(task, cases=tuple(cases))
    if any(step.expected.raises for case in cases for step in case.steps):
        # Only then does a driver go on after an exception, and tell all that the step showed.
        return task.with_operations(lambda x: replace(x, exceptions=x.exceptions or (_UNNAMED,)))
    return task


def _with_classes(suite: Suite, done: Run) -> Suite:
    """Each `raises` that has no value gets the class that the example raised there."""

    def named(step: Step, seen: Outcome | None) -> Step:
        raised = seen.raised if isinstance(seen, Observation) else None
        is_blank = step.expected.raises == _UNNAMED
        if is_blank and raised and raised.classes and not raised.unwritten:
            return step.expecting(raises=raised.classes[0])
        return step

    def of_case(case: Case, run: CaseRun) -> Case:
        return case._replace(steps=tuple(map(named, case.steps, chain(run, repeat(None)))))

    if isinstance(done, Unloadable):
        return suite
    tasks = (
        replace(task, cases=tuple(map(of_case, task.cases, chain(run.cases, repeat(())))))
        for task, run in zip(suite.tasks, done, strict=True)
    )
    return replace(suite, tasks=tuple(tasks))


def _answering_language(course: Course, exercise: Exercise, only: Language | None) -> Language:
    languages = [only] if only else list(map(language_named, exercise.languages))
    for language in languages:
        if has_example(course, exercise.slug, language):
            return language
    place = Place(shown(course.example_path(exercise.slug, languages[0])))
    remedy = "write it"
    caseless = _without_cases(exercise.in_language(languages[0].name))
    if not refusals(caseless, languages[0]):
        remedy += f", starting from this stub:\n\n{rendered(course, caseless, languages[0]).stub}"
    raise Mistakes([Mistake(place, "there is no example to take answers from", remedy)])


def _example_answers(
    course: Course, exercise: Exercise, language: Language, launcher: Launcher
) -> list[Answer]:
    """In the order of the exercise's blanks."""
    if mistakes := refusals(_without_cases(exercise), language):
        raise Mistakes(mistakes)
    tasks = [
        replace(task, cases=blank, source_rules=())
        for task in exercise.tasks
        if (blank := tuple(filter(_has_blanks, task.cases)))
    ]
    opened = replace(exercise, tasks=tuple(map(_to_fill, tasks)), variants={})
    suite = unanswered_suite(course, opened, language, {})
    path = course.example_path(exercise.slug, language)
    example = solution_in_file(path, language)
    done = Runner(suite, language, launcher).run(example)

    # Held against its own usable answers, the example fails just where it gave none.
    suite = with_answers(_with_classes(suite, done), done)
    done = Validators(suite, launcher).applied(done)
    verdict = Judge(suite, language).verdict(done, example, launcher.isolation.kind)
    if verdict.error:
        raise Mistakes([_complaint(exercise.place, "does not load", verdict.error, shown(path))])
    answers: list[Answer] = []
    for task, answered, judged in zip(tasks, suite.tasks, verdict.tasks, strict=True):
        for case, filled, result in zip(task.cases, answered.cases, judged.cases, strict=True):
            if result.failure:
                what = "gives no answer"
                mistakes.append(_complaint(case.place, what, result.failure, shown(path)))
            elif filled.steps[1:] and writing.has_failed(first := filled.steps[0]):
                entry = writing.result_entry(first).flow
                problem = "the example's constructor refuses this input"
                remedy = f"change the input, or write `{shortened(entry, 80)}` in place of `steps`"
                mistakes.append(Mistake(case.place, problem, remedy))
        answers += _answers(task, answered)
    if mistakes:
        raise Mistakes(mistakes)
    return answers


def _answers(task: Task, answered: SuiteTask) -> Iterator[Answer]:
    pairs = [
        pair
        for case, filled in zip(task.cases, answered.cases, strict=True)
        for pair in zip(case.steps, filled.steps, strict=True)
    ]
    changed = {
        (step.operation.name, name)
        for step, seen in pairs
        for (name, value), before in zip(seen.afterwards.items(), seen.passed, strict=True)
        if wire.encode(value) != wire.encode(before)
    }
    for step, seen in pairs:
        if step.is_open:
            yield Answer(step, seen, [x for name, x in changed if name == step.operation.name])


def _complaint(place: Place, what: str, failure: Failure, example: str) -> Mistake:
    call = f" to {shortened(failure.call.splitlines()[-1], 80)}" if failure.call else ""
    got = f" (it gave {failure.actual})" if failure.actual else ""
    line = failure.place.line if failure.place else 0
    remedy = f"mend {Place(example, line)}, and run the command again"
    return Mistake(place, f"the example {what}{call}: {failure.message}{got}", remedy)
