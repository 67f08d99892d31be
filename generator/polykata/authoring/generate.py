"""Works out what a course's generated files should be. Nothing is written until all is known."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from polykata.checking.building import strategies_of
from polykata.course import Course, manifest
from polykata.course.layout import text_if_present
from polykata.files import shown, write_atomically
from polykata.languages import language_named
from polykata.languages.language import Language
from polykata.model.errors import BadInput, Mistake, Mistakes, Place
from polykata.model.exercise import Exercise
from polykata.probe import refreshed_probes, stored_probes
from polykata.render.folder import Rendered, render
from polykata.render.refusals import probe_refusals, refusals


@dataclass(frozen=True)
class Change:
    path: Path
    old: str | None
    new: str | None
    """None removes the file."""

    def diff(self) -> str:
        name = shown(self.path)
        old, new = ((text or "").splitlines(keepends=True) for text in (self.old, self.new))
        lines = difflib.unified_diff(old, new, name, f"{name} (generated)")
        return "".join(line.removesuffix("\n") + "\n" for line in lines)

    def apply(self) -> None:
        if self.new is None:
            self.path.unlink()
        else:
            write_atomically(self.path, self.new)


@dataclass
class Plan:
    changes: list[Change] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    folders: int = 0

    def want(self, path: Path, content: str | None) -> None:
        if (old := text_if_present(path)) != content:
            self.changes.append(Change(path, old, content))


def plan_generation(
    course: Course, slugs: Sequence[str], only: Language | None = None, force: bool = False
) -> Plan:
    """Raises Mistakes with those of every exercise."""
    plan = Plan()
    mistakes: list[Mistake] = []
    for slug in dict.fromkeys(map(course.slug, slugs)) or course.slugs:
        try:
            _plan_exercise(plan, course, course.exercise(slug), only, force)
        except Mistakes as found:
            mistakes += found.mistakes
        except BadInput as error:
            file, _, rest = str(error).partition(": ")
            mistakes.append(Mistake(Place(file), *rest.rpartition("; ")[::2]))
    if mistakes:
        raise Mistakes(mistakes)
    if not plan.folders:
        lacking = (
            f"exercise lists {only.name} in its `languages`" if only else "<slug>.yaml is there"
        )
        raise BadInput(f"{shown(course.root / 'canonical-data')}: no {lacking}; add one")
    return plan


def rendered(course: Course, exercise: Exercise, language: Language) -> Rendered:
    lessons = [text_if_present(course.lesson_path(name, language)) for name in exercise.concepts]
    return render(exercise, language, [lesson for lesson in lessons if lesson])


def _plan_exercise(
    plan: Plan, course: Course, exercise: Exercise, only: Language | None, force: bool
) -> None:
    languages = [x for x in map(language_named, exercise.languages) if only in (None, x)]
    if not languages:
        return
    if mistakes := [mistake for x in languages for mistake in refusals(exercise, x)]:
        raise Mistakes(mistakes)
    path = course.probes_path(exercise.slug)
    strategies = strategies_of(course, exercise.slug)
    text = refreshed_probes(exercise, text_if_present(path), strategies)
    probes = stored_probes(exercise, text, shown(path), strategies)
    if mistakes := [mistake for x in languages for mistake in probe_refusals(exercise, probes, x)]:
        raise Mistakes(mistakes)
    plan.want(path, text)
    for language in languages:
        folder = course.folder(exercise.slug, language)
        plan_folder(plan, folder, exercise, language, rendered(course, exercise, language), force)
        plan.notices += _lacking(course, exercise, language)


def plan_folder(
    plan: Plan, folder: Path, exercise: Exercise, language: Language, files: Rendered, force: bool
) -> None:
    plan.folders += 1
    for name, content in files.files.items():
        plan.want(folder / name, content)
    stub = folder / language.solution_path(exercise.slug)
    present, before = text_if_present(stub), manifest.manifest_in(folder)
    untouched = present in (None, files.stub) or (
        before and before.stub == manifest.digest(present or "")
    )
    if untouched or force:
        plan.want(stub, files.stub)
    else:
        plan.notices.append(f"{shown(stub)}: kept, because it was edited; --force replaces it")
    # Last, so that an interrupted run still knows the old stub for its own.
    after = manifest.Manifest(exercise.slug, language.name, manifest.digest(files.stub))
    plan.want(folder / manifest.NAME, after.to_text())


def _lacking(course: Course, exercise: Exercise, language: Language) -> Iterator[str]:
    for concept in exercise.concepts:
        if not (lesson := course.lesson_path(concept, language)).exists():
            yield f"{shown(lesson)}: not there, so {exercise.slug} has no lesson on it; write one"
    example = course.example_path(exercise.slug, language)
    if any(task.probes for task in exercise.tasks) and not example.exists():
        yield f"{shown(example)}: not there; write it, since `check` needs its answers"
