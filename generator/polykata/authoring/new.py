"""Starts a course, an exercise, or an exercise in one more language."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

import jinja2

from polykata.authoring.editing import Editor
from polykata.authoring.generate import Change, Notice, Plan, plan_exercise
from polykata.course import Course
from polykata.course.paths import DATA, refuse_installed, text_if_present
from polykata.files import shown
from polykata.languages import language_named, language_names
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput, Mistakes
from polykata.model.exercise import DEFAULT_LANGUAGE, Exercise
from polykata.model.wording import joined, shortened
from polykata.spec import read_exercise, writing
from polykata.spec.format import schema
from polykata.spec.format.names import KEBAB_CASE, words

MAX_SLUG_LENGTH = 80

_STARTER = Path(__file__).parent / "templates" / "starter.yaml.j2"


def course_to_extend(chosen: Path | None) -> Course:
    """A course, or a place to start one. Unlike other commands, never the packaged course."""
    start = Path(os.path.abspath(chosen or Path.cwd()))
    above = (start, *start.parents)
    for folder in above:
        refuse_installed(Course(folder.resolve()))
    around = next((x for x in (above[:1] if chosen else above) if (x / DATA).is_dir()), None)
    # An empty folder that a course itself uses is no place for another course.
    is_inside = around and (around == start or {around / DATA, around / "exercises"} & {*above})
    if not is_inside and _is_vacant(start):
        return Course(start)
    if around:
        return Course(around)
    raise BadInput(
        f"{chosen or start}: this is neither a course nor an empty folder; to start a course, name"
        f" a new folder with --course, or to start it right here, first make the folder {DATA}/"
    )


def is_started(course: Course) -> bool:
    return (course.root / DATA).is_dir()


def holds(course: Course, slug: str) -> bool:
    return is_started(course) and slug in course.slugs


def check_slug(slug: str) -> None:
    if len(slug) > MAX_SLUG_LENGTH:
        raise BadInput(
            f"`{shortened(slug, 40)}` is over {MAX_SLUG_LENGTH} characters; choose a shorter name"
        )
    if KEBAB_CASE.fullmatch(slug):
        return
    stem = re.sub(r"(?i)\.ya?ml$|['’]", "", slug)
    better = "-".join(words(stem)) or "my-exercise"
    raise BadInput(
        f"`{slug}` cannot name an exercise, which takes lower-case ASCII words joined by hyphens,"
        f" beginning with a letter; try `{'kata-' * better[0].isdigit()}{better}`"
    )


def plan_new_exercise(course: Course, slug: str, languages: Sequence[Language]) -> Plan:
    languages = languages or [language_named(DEFAULT_LANGUAGE)]
    path = course.root / DATA / f"{slug}.yaml"
    folders = [course.folder(slug, language) for language in languages]
    beside = (course.probes_path(slug), course.strategies_path(slug), course.validators_path(slug))
    for taken in (*beside, *folders):
        if not _is_vacant(taken):
            raise BadInput(
                f"{shown(taken)}: is already there, though {slug} has no YAML file;"
                " move it away, or choose another name"
            )
    text = _filled(
        _STARTER,
        slug=writing.flow(slug),
        title=writing.flow(slug.replace("-", " ").title()),
        languages=[language.name for language in languages],
        schema=schema.PUBLISHED.name,
    )
    exercise = read_exercise(text, shown(path), slug, language_names())
    plan = Plan([Change(path, None, text)])
    _plan_schema(plan, course)
    plan_exercise(plan, course, exercise, None, force=False)
    for language in languages:
        _plan_starter(plan, course, slug, language)
    _refuse_overwriting(plan.changes)
    return plan


def plan_more_languages(course: Course, slug: str, languages: Sequence[Language]) -> Plan:
    path, exercise = course.description_path(slug), course.exercise(slug)
    added = [language for language in languages if language.name not in exercise.languages]
    if not added:
        raise BadInput(
            f"{shown(path)}: this exercise is already there, in {joined(exercise.languages)};"
            " edit it, choose another name, or add a language to it with --language"
        )
    editor = Editor(path)
    exercise = add_languages(editor, exercise, [language.name for language in added])
    change = Change(path, editor.text, editor.edited_text(), editor.to_bytes())
    plan = Plan()
    for language in added:
        plan_exercise(plan, course, course.validated(exercise), language, force=False)
    probes = course.probes_path(slug)
    _refuse_overwriting([x for x in plan.changes if x.path != probes])
    plan.changes = [change, *{x.path: x for x in plan.changes}.values()]
    return plan


def add_languages(editor: Editor, exercise: Exercise, added: Sequence[str]) -> Exercise:
    """Adds them to its `languages`, and gives the exercise as it then reads."""
    file, wanted = exercise.place.file, (*exercise.languages, *added)
    root = editor.parse()
    listed = root.value_of("languages")
    if listed is None:
        editor.add_entry(root, writing.Entry(f"languages: [{', '.join(wanted)}]"), after="title")
    elif listed.children:
        for name in added:
            editor.add_item(listed, name)
    try:
        after = read_exercise(editor.edited_text(), file, exercise.slug, language_names())
    except Mistakes:
        after = exercise
    if after.languages != wanted:
        raise BadInput(
            f"{file}: `languages` is written in a way that polykata cannot add to;"
            f" add {joined(added)} yourself, and run `polykata generate`"
        )
    return after


def _plan_schema(plan: Plan, course: Course) -> None:
    path, text = course.root / schema.PUBLISHED.name, schema.PUBLISHED.read_text(encoding="utf-8")
    if (present := text_if_present(path)) is None:
        plan.want(path, text)
    elif present != text:
        remedy = f"to update it, copy {schema.PUBLISHED} over it"
        plan.notices.append(
            Notice(path, f"kept, though it is not this polykata's schema; {remedy}")
        )


def _plan_starter(plan: Plan, course: Course, slug: str, language: Language) -> None:
    """A language without a starter keeps the stub, as in any other exercise."""
    template, path = language.folder / "templates/starter.j2", course.example_path(slug, language)
    if template.exists():
        plan.want_example(path, _filled(template, module=language.spelling.module(slug)))


def _refuse_overwriting(changes: Sequence[Change]) -> None:
    for change in changes:
        if os.path.lexists(change.path):
            raise BadInput(
                f"{shown(change.path)}: is already there, and `new` replaces nothing; move it away"
            )


def _is_vacant(path: Path) -> bool:
    if not os.path.lexists(path):
        return True
    return path.is_dir() and all(x.startswith(".") and x != ".meta" for x in os.listdir(path))


def _filled(template: Path, **values: object) -> str:
    source = template.read_text(encoding="utf-8")
    environment = jinja2.Environment(undefined=jinja2.StrictUndefined, keep_trailing_newline=True)
    return environment.from_string(source).render(values)
