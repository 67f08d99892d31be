"""Builds a suite from an exercise, its stored probes and the example solution's answers."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, repeat
from pathlib import Path

from polykata.checking.snippets import broken_snippets
from polykata.checking.solutions import solution_in_file
from polykata.checking.validators import Validators
from polykata.course import Course
from polykata.course.paths import has_example, text_if_present
from polykata.course.provided import provided_files
from polykata.execute.children.launcher import Launcher
from polykata.execute.runner import Runner
from polykata.files import shown
from polykata.judge import Judge, cases
from polykata.languages.contract.language import Language
from polykata.model import wire
from polykata.model.case import Case, Step
from polykata.model.errors import ExampleFault, Fault, Mistake, Mistakes, Unusable
from polykata.model.exercise import Exercise, Task
from polykata.model.outcome import Run, TaskRun, Unloadable
from polykata.model.suite import Limits, Suite, SuiteTask
from polykata.model.verdict import Failure, Verdict
from polykata.model.wire import Encoded
from polykata.model.wording import joined, printable, shortened
from polykata.probe import StrategyFile, stored_probes
from polykata.render.refusals import refusals
from polykata.spec.surroundings import Unfillable, surrounded

_LAST_LINES = 12


def build_suite(
    course: Course, exercise: Exercise, language: Language, launcher: Launcher
) -> Suite:
    slug, exercise = exercise.slug, exercise.in_language(language.name)
    if language.name not in exercise.languages:
        raise Unusable(
            exercise.place.file,
            f"{slug} is not offered in {language.title}",
            f"solve it in {joined(exercise.languages, 'or')},"
            f" or add {language.name} to its `languages`",
        )
    if mistakes := refusals(exercise, language):
        raise Mistakes(mistakes)
    suite = unanswered_suite(course, exercise, language, probes_of(course, exercise))
    example = course.example_path(slug, language)
    if mistakes := list(_rejected_cases(exercise, suite, launcher)):
        raise Mistakes(mistakes)
    # A rule, a snippet or a validator can be wrong in ways that only the example shows.
    has_calls = any(key == "call" for task in exercise.tasks for key, _ in task.needs)
    must_prove = has_calls or exercise.validators or any(x.source_rules for x in exercise.tasks)
    has_probes = any(task.probes for task in exercise.tasks)
    if has_probes or (must_prove and has_example(course, slug, language)):
        return answered(suite, language, example, launcher)
    return suite


def _rejected_cases(exercise: Exercise, suite: Suite, launcher: Launcher) -> Iterator[Mistake]:
    for (number, at), sentence in Validators(suite, launcher).objections().items():
        built = suite.tasks[number].cases[at]
        case = next(x for x in exercise.tasks[number].cases if x.description == built.description)
        why = "" if case.origin == "hidden" else f" ({printable(shortened(sentence, 200))})"
        problem = f"the task's validator rejects the answer of this case{why}"
        yield Mistake(case.place, problem, "mend one of the two")


def strategies_of(course: Course, slug: str) -> StrategyFile | None:
    path = course.strategies_path(slug)
    source = text_if_present(path)
    return None if source is None else StrategyFile(shown(path), source)


def probes_of(course: Course, exercise: Exercise) -> dict[str, tuple[Encoded, ...]]:
    path = course.probes_path(exercise.slug)
    strategies = strategies_of(course, exercise.slug)
    return stored_probes(exercise, text_if_present(path), shown(path), strategies)


def unanswered_suite(
    course: Course, exercise: Exercise, language: Language, probes: dict[str, tuple[Encoded, ...]]
) -> Suite:
    exercise = exercise.in_language(language.name)
    provided = provided_files(course, exercise, language)
    weights = sum(task.weight for task in exercise.tasks)
    tasks = tuple(
        SuiteTask(
            number,
            task.title,
            task.key,
            task.operations,
            task.timeout,
            exercise.points * task.weight / weights,
            tuple(_with_originals(x, provided) for x in _cases(task, probes.get(task.key, ()))),
            task.source_rules,
            task.credit,
        )
        for number, task in enumerate(exercise.tasks, start=1)
    )
    visible = (x for task in exercise.tasks for x in task.cases if x.origin == "visible")
    steps = (step for case in visible for step in case.steps)
    names = {name for x in steps for name, _ in (*x.surroundings.files, *x.expected.writes)}
    about = exercise.slug, exercise.title, language.name
    packages, limits = exercise.packages, Limits(load_seconds=exercise.load_timeout)
    given, case_files = tuple(provided.items()), tuple(sorted(names))
    more = exercise.validators, exercise.module, exercise.locates
    return Suite(*about, tasks, limits, given, case_files, packages, *more)


def _with_originals(case: Case, provided: dict[str, bytes]) -> Case:
    """A driver reports only the files that changed, so a step must know how the others began."""
    if not any(step.expected.writes for step in case.steps):
        return case
    originals = provided | dict(case.steps[0].surroundings.files)

    def knowing(step: Step) -> Step:
        files = {name: originals[name] for name, _ in step.expected.writes if name in originals}
        files = dict(step.surroundings.files) | files
        return step._replace(surroundings=step.surroundings._replace(files=tuple(files.items())))

    return case._replace(steps=tuple(map(knowing, case.steps)))


def _cases(task: Task, probes: tuple[Encoded, ...]) -> tuple[Case, ...]:
    written = [Case(x.origin, x.description, tuple(map(_in_order, x.steps))) for x in task.cases]
    visible = [case for case in written if case.origin == "visible"]
    hidden = [case for case in written if case.origin == "hidden"]
    # A program's case may state its input outright, so a probe can repeat it by another way.
    secret = {x.steps[0].surroundings for x in hidden if x.steps[0].operation.kind == "program"}
    drawn = [probe_case(task, probe) for probe in probes]
    # A default that is passed must work as well as one that is left out.
    for at in [at for at, case in enumerate(drawn) if any(x.omitted for x in case.steps)][1::4]:
        drawn[at] = drawn[at]._replace(steps=tuple(x.omitting(()) for x in drawn[at].steps))
    return (*visible, *(x for x in drawn if x.steps[0].surroundings not in secret), *hidden)


def probe_case(task: Task, probe: Encoded) -> Case:
    first, *later = map(Step.shortest, (case := Case.drawn(task.operations, probe)).steps)
    try:
        return case._replace(steps=(surrounded(first, task.templates), *later))
    except Unfillable as error:
        problem = f"for the probe {shortened(probe, 80)}, {error}"
        raise Mistakes([Mistake(task.place, problem, "mend it, or narrow the bounds")]) from None


def _in_order(step: Step) -> Step:
    """With its values as a driver would encode them, and no longer as they were written."""
    wanted = step.expected
    after = tuple((position, wire.encode(wire.decode(text))) for position, text in wanted.after)
    wanted = wanted._replace(result=wanted.result and wire.encode(step.answer), after=after)
    arguments = wire.encode_arguments(step.values)
    return Step(step.operation, arguments, wanted, step.surroundings, omitted=step.omitted)


def answered(suite: Suite, language: Language, example_path: Path, launcher: Launcher) -> Suite:
    """The suite with the example's answers to its probes. The example must pass it."""
    name = shown(example_path)
    if not example_path.is_file():
        raise Fault(f"{name}: the example solution is missing, and the probes need it; write it")
    example = solution_in_file(example_path, language)
    done = Runner(suite, language, launcher).run(example)
    suite = with_answers(suite, done)
    if mistakes := list(broken_snippets(suite, done, name, language.solution_path(suite.stem))):
        raise Mistakes(mistakes)
    done = Validators(suite, launcher).applied(done, is_trusting=False)
    verdict = Judge(suite, language).verdict(done, example, launcher.isolation.kind)
    if verdict.status != "pass":
        raise ExampleFault(
            f"{name}: the example solution is at fault, so no solution can be judged;"
            " the course's maintainer must mend it or the exercise",
            _complaint(verdict),
        )
    return suite


def with_answers(suite: Suite, done: Run) -> Suite:
    """Where the run gave no usable answer to an open step, the judge will fail it."""
    runs = [TaskRun()] * len(suite.tasks) if isinstance(done, Unloadable) else done
    tasks = []
    for task, run in zip(suite.tasks, runs, strict=True):
        case_runs = chain(run.cases, repeat(()))
        tasks.append(replace(task, cases=tuple(map(cases.answered, task.cases, case_runs))))
    return replace(suite, tasks=tuple(tasks))


def _complaint(verdict: Verdict) -> str:
    failed = next((task for task in verdict.tasks if not task.passed), verdict.tasks[0])
    case = failed.first_failed
    failure = verdict.error or (case and case.failure) or Failure("wrong", "")
    lines = [
        "" if verdict.error else f"task {failed.number}: {failure.call or failed.function}",
        failure.expected and f"expected {failure.expected}",
        failure.actual and f"got      {failure.actual}",
        f"{failure.place}: {failure.message}" if failure.place else failure.message,
    ]
    if shown_last := (case.output if case else verdict.output).splitlines()[-_LAST_LINES:]:
        lines += ["its terminal ends in:", *(f"  {printable(line)}" for line in shown_last)]
    return "\n".join(f"  {line}" for text in lines for line in text.splitlines())
