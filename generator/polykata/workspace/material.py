"""What a student gets of an exercise, in a workspace and on a published site alike."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from polykata.checking.advice import advice_for
from polykata.checking.kinds import solution_files_of
from polykata.checking.offered import AnySuite, OfferedExercise
from polykata.checking.pool import Worker, cores, in_parallel
from polykata.checking.solutions import solution_in_file
from polykata.course import Course, manifest
from polykata.course.paths import packaged_root, text_if_present
from polykata.execute.children.launcher import Launcher
from polykata.files import decode_text
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput, Fault
from polykata.workspace.stored import Entry, Example, Guide


class Material(NamedTuple):
    entry: Entry
    guide: Guide
    suite: AnySuite
    """Only what is visible."""
    files: dict[str, bytes]
    """All of the exercise's folder but the stubs, by path."""


def materials_of(
    course: Course,
    exercises: Sequence[OfferedExercise],
    language: Language,
    progress: Callable[[int, int], None],
) -> tuple[list[Material], dict[str, Fault]]:
    """In the course's order. An exercise with a fault has that instead, by its slug."""

    def prepared(worker: Worker, exercise: OfferedExercise) -> Material | Fault:
        try:
            return _material(course, exercise, language, worker.launcher)
        except Fault as fault:
            return fault

    materials, faults = [], {}
    progress(0, len(exercises))
    results = in_parallel(prepared, exercises, cores(), [course.root])
    for done, (exercise, result) in enumerate(results, start=1):
        if isinstance(result, Fault):
            faults[exercise.slug] = result
        else:
            materials.append(result)
        progress(done, len(exercises))
    return sorted(materials, key=lambda x: course_order(x.entry)), faults


def _material(
    course: Course, exercise: OfferedExercise, language: Language, launcher: Launcher
) -> Material:
    slug, whole = exercise.slug, exercise.suite(language, launcher)
    if not (suite := whole.visible()).tasks:
        raise Fault(f"{slug}: all of its tests are hidden; let students see one")
    stubs, files, instructions, hints = exercise.handout(language, suite)
    advice = advice_for(exercise, suite, launcher)
    is_partial = course.root != packaged_root() and suite != whole
    example = _example(exercise, language, stubs) if course.settings.show_examples else None
    guide = Guide(stubs, instructions, hints, advice, is_partial, example)
    wanted, listing = solution_files_of(suite), exercise.listing
    points = listing.points or sum(task.points for task in suite.tasks)
    concepts, tasks = list(listing.concepts), len(suite.tasks)
    entry = Entry(slug, suite.title, concepts, points, tasks, listing.order, wanted)
    return Material(entry, guide, suite, files)


def course_order(entry: Entry) -> tuple[bool, float | None, str]:
    return entry.order is None, entry.order, entry.slug


def content_digest(content: str | bytes) -> str:
    """A text has the same one however it is saved."""
    data = content.encode() if isinstance(content, str) else content
    try:
        return manifest.digest(decode_text(data, ""))
    except BadInput:
        return manifest.digest(data.hex())


def _example(
    exercise: OfferedExercise, language: Language, stubs: Mapping[str, str]
) -> Example | None:
    """None if nobody has written one: a missing example starts as a copy of the stub."""
    paths = exercise.example_paths(language)
    texts = {x: solution_in_file(paths[x], language).source for x in paths if paths[x].exists()}
    files = {
        name: text
        for name, text in texts.items()
        if content_digest(text) != content_digest(stubs[name])
    }
    note = text_if_present(exercise.folder(language) / ".meta" / "example.md") or ""
    return Example(next(iter(paths)), files, note.strip()) if files else None
