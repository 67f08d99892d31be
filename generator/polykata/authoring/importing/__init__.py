"""Turns Exercism's canonical data into an exercise, and keeps it up to date."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from polykata.authoring import new
from polykata.authoring.generate import Change, Plan, plan_exercise
from polykata.authoring.importing import neighbours
from polykata.authoring.importing.example import Example
from polykata.authoring.importing.history import History, case_digest, history_path, read_history
from polykata.authoring.importing.merging import merged
from polykata.authoring.importing.naming import Fit, fit_of, write_fit
from polykata.authoring.importing.revision import Revision
from polykata.authoring.importing.source import Source, read_source
from polykata.authoring.importing.tasks import exercise_text
from polykata.course import Course
from polykata.course.paths import DATA, text_if_present
from polykata.files import shown
from polykata.languages import language_names
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput, Fault, Mistakes
from polykata.model.exercise import DEFAULT_LANGUAGE, Exercise
from polykata.render.refusals import refusals
from polykata.spec import MAX_FILE_BYTES, read_exercise
from polykata.spec.format import schema


@dataclass
class Import:
    path: Path
    exercise: Exercise
    history: History
    plan: Plan
    warnings: list[str]
    is_first: bool
    added: int
    removed: int
    notes: list[str] = field(default_factory=list)
    """On the names that fit the example."""


def plan_import(
    course: Course, file: Path, languages: Sequence[Language], example: Example | None = None
) -> Import:
    """Nothing is written until the plan is carried out."""
    if file.is_dir():
        file /= "canonical-data.json"
    source = read_source(file)
    try:
        new.check_slug(source.slug)
    except BadInput as error:
        raise BadInput(f"{source.file}: {error} as its `exercise`") from None
    planner = _again if new.holds(course, source.slug) else _first
    done = planner(course, file, source, languages)
    if example and example.language.name in done.exercise.languages:
        with suppress(Fault):  # Trying the installed example tells of it.
            _fit(done, fit_of(course, done.exercise, example), example.language, source)
    if any(len((x.new or "").encode()) > MAX_FILE_BYTES for x in done.plan.changes):
        raise BadInput(f"{source.file}: its YAML would be over 2 MB; leave out some cases")
    record = history_path(course, source.slug)
    done.plan.want(record, done.history.to_text())
    published = course.root / schema.PUBLISHED.name
    if done.is_first and text_if_present(published) is None:
        done.plan.want(published, schema.PUBLISHED.read_text(encoding="utf-8"))
    plan_exercise(done.plan, course, course.validated(done.exercise), None, force=False)
    for change in done.plan.changes if done.is_first else ():
        # An exercise whose YAML was deleted, to be imported afresh, leaves its generated files.
        was_generated = record.exists() and change.path != course.probes_path(source.slug)
        if os.path.lexists(change.path) and not was_generated:
            raise BadInput(
                f"{shown(change.path)}: is already there, though {source.slug} has no YAML file,"
                " and `import` would replace it; move it away"
            )
    return done


def _first(course: Course, file: Path, source: Source, languages: Sequence[Language]) -> Import:
    path = course.root / DATA / f"{source.slug}.yaml"
    prose, history = neighbours.read_prose(file, source.slug), History()
    text = exercise_text(source, prose, [DEFAULT_LANGUAGE], history)
    exercise = _read(text, path, source)
    names = _able(languages, exercise, source) or [DEFAULT_LANGUAGE]
    if names != [DEFAULT_LANGUAGE]:
        text = exercise_text(source, prose, names, history)
        exercise = _read(text, path, source)
    history.cases = {x.uuid: case_digest(x) for task in exercise.tasks for x in task.cases}
    plan, warnings = Plan([Change(path, None, text)]), list(dict.fromkeys(source.warnings))
    return Import(path, exercise, history, plan, warnings, True, len(history.cases), 0)


def _again(course: Course, file: Path, source: Source, languages: Sequence[Language]) -> Import:
    path = course.description_path(source.slug)
    done = merged(path, source, read_history(history_path(course, source.slug)))
    revision, exercise, source = done.revision, done.exercise, done.source
    wanted = [language for language in languages if language.name not in exercise.languages]
    if names := _able(wanted, exercise, source):
        exercise = new.add_languages(revision, exercise, names)
        revision.settle()
    plan = Plan()
    if (old := Revision(path).text) != revision.text:
        plan.changes.append(Change(path, old, revision.text, revision.to_bytes()))
    counts = len(done.added), len(done.removed)
    return Import(path, exercise, done.history, plan, source.warnings, False, *counts)


def _fit(done: Import, fit: Fit, language: Language, source: Source) -> None:
    planned = next((x for x in done.plan.changes if x.path == done.path), None)
    revision = Revision(
        done.path, (planned.data or (planned.new or "").encode()) if planned else None
    )
    before = revision.text
    done.notes += write_fit(revision, fit, done.exercise, language.name)
    if revision.text != before:
        done.exercise = _read(revision.text, done.path, source)
        old = planned.old if planned else before
        change = Change(done.path, old, revision.text, revision.to_bytes())
        done.plan.changes = [change, *(x for x in done.plan.changes if x is not planned)]


def _read(text: str, path: Path, source: Source) -> Exercise:
    try:
        return read_exercise(text, shown(path), source.slug, language_names())
    except Mistakes as found:
        first = found.mistakes[0]
        raise BadInput(f"{source.file}: as an exercise, {first.problem}; {first.remedy}") from None


def _able(languages: Sequence[Language], exercise: Exercise, source: Source) -> list[str]:
    """The names of those that can hold the exercise. The others get a warning."""
    able = []
    for language in languages:
        problems: dict[str, None] = {}
        for mistake in refusals(exercise, language):
            above = [x for x in exercise.tasks if x.place.line <= mistake.place.line]
            where = f"the task `{above[-1].key}`" if above else "its types"
            problems[f"{where}: {mistake.problem}"] = None
        source.warnings += [
            f"{source.file}: {exercise.slug} is not offered in {language.title} because of"
            f" {problem}; change or delete that in {exercise.place.file}, and add {language.name}"
            " to `languages`"
            for problem in problems
        ]
        able += [] if problems else [language.name]
    return able
