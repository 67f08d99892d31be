"""Writes a workspace, or brings one up to date, around whatever the student has done."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from polykata.checking.kinds import exercises_of
from polykata.checking.offered import OfferedExercise
from polykata.course import Course, manifest
from polykata.course.paths import MAX_FILE_BYTES, is_course
from polykata.files import read_bytes, read_text, shown, write_atomically
from polykata.languages import language_named
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput
from polykata.model.exercise import DEFAULT_LANGUAGE
from polykata.model.wording import joined
from polykata.workspace import stored
from polykata.workspace.finding import source_digest
from polykata.workspace.material import Material, content_digest, course_order, materials_of
from polykata.workspace.stored import INDEX, OWN, Entry, Workspace


class Made(NamedTuple):
    workspace: Workspace
    added: list[str]
    updated: list[str]
    notices: list[str]
    faults: list[str]
    """Why exercises were left out."""


def init(
    course: Course,
    root: Path,
    slugs: Sequence[str],
    language_name: str | None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Made:
    if is_course(root) or root.is_file():
        raise BadInput(
            f"{shown(root)}: this is a course or a file; name a folder for the workspace"
        )
    old_language, entries, written, sources = _earlier(Workspace(root))
    language = language_named(language_name or old_language or DEFAULT_LANGUAGE)
    if old_language not in (None, language.name):
        raise BadInput(f"{shown(root)}: this workspace is in {old_language}; name another folder")
    settings, exercises = course.settings, _chosen(course, slugs, language)
    if any((root / x.slug).resolve() == x.folder(language).resolve() for x in exercises):
        raise BadInput(f"{shown(root)}: this is part of the course; name another folder")
    made = Made(Workspace(root.absolute()), [], [], [], [])
    writer = _Writer(root, written, made.notices)
    materials, faults = materials_of(course, exercises, language, progress)
    made.faults.extend(f"{slug} is left out: {fault}" for slug, fault in faults.items())
    by_slug = {exercise.slug: exercise for exercise in exercises}
    for material in materials:
        slug = material.entry.slug
        if sum(writer.put(*file) for file in _files(material, language).items()):
            (made.updated if slug in entries else made.added).append(slug)
        entries[slug], sources[slug] = material.entry, source_digest(by_slug[slug], language)
    if not entries:
        raise next(iter(faults.values()))
    if not settings.show_examples:
        made.updated.extend(slug for slug in entries if _removed_example(root, slug))
    ordered = sorted(entries.values(), key=course_order)
    writer.put("README.md", _readme(settings.title, ordered, language))
    writer.put(f"{OWN}/.gitignore", "/local/\n")
    index = {
        "language": language.name,
        "exercises": [entry.to_json() for entry in ordered],
        "written": dict(sorted(written.items())),
        "sources": dict(sorted(sources.items())),
    }
    writer.put(INDEX, _stored(index))
    return made


class _Writer:
    def __init__(self, root: Path, written: dict[str, str], notices: list[str]) -> None:
        self._root, self._written, self._notices = root, written, notices

    def put(self, name: str, content: str | bytes) -> bool:
        """Writes unless the file is the student's. Returns whether it wrote."""
        path, is_ours = self._root / name, name.startswith(f"{OWN}/")
        try:
            present = content_digest(read_bytes(path, MAX_FILE_BYTES)) if path.exists() else None
        except BadInput:
            present = ""  # Not ours, whatever it is.
        digest, before = content_digest(content), self._written.get(name)
        if not is_ours:
            self._written[name] = digest
        if present == digest:
            return False
        if is_ours or present in (None, before):
            write_atomically(path, content)
            return True
        if digest != before:
            self._notices.append(
                f"{shown(path)}: kept as you have it, though the course's has changed;"
                " to get that one, move yours away and run this again"
            )
        return False


def _earlier(
    workspace: Workspace,
) -> tuple[str | None, dict[str, Entry], dict[str, str], dict[str, str]]:
    with suppress(stored.Damaged):
        if (workspace.root / INDEX).exists():
            entries = dict(workspace.entries)
            return workspace.language.name, entries, workspace.written, workspace.sources
    return None, {}, {}, {}


def _chosen(course: Course, slugs: Sequence[str], language: Language) -> list[OfferedExercise]:
    by_slug = exercises_of(course)
    exercises = [by_slug[slug] for slug in course.chosen(slugs) or by_slug]
    offered = [exercise for exercise in exercises if language.name in exercise.listing.languages]
    if not offered or (slugs and len(offered) < len(exercises)):
        lacking = [exercise.slug for exercise in exercises if exercise not in offered]
        what = joined(lacking) if slugs else "any exercise"
        raise BadInput(
            f"{shown(course.root)}: the course does not have {what} in {language.title};"
            " choose another --language"
        )
    return offered


def _files(material: Material, language: Language) -> dict[str, str | bytes]:
    """By their path in the workspace."""
    entry, guide, suite, files = material
    slug, stub = entry.slug, guide.stubs[entry.solution_files.paths(language)[0]]
    marker = manifest.Manifest(slug, language.name, content_digest(stub))
    folder: dict[str, str | bytes] = {**files, **guide.stubs, manifest.NAME: marker.to_text()}
    return {
        **{f"{slug}/{name}": content for name, content in folder.items()},
        stored.guide_name(slug): _stored(guide.to_json()),
        stored.suite_name(slug): suite.to_text() + "\n",
    }


def _removed_example(root: Path, slug: str) -> bool:
    """For an exercise that this run did not write, whose guide may be from before the opt-out."""
    path = root / stored.guide_name(slug)
    with suppress(BadInput, ValueError, TypeError):
        data = dict(json.loads(read_text(path, MAX_FILE_BYTES)))
        if data.pop("example", None):
            write_atomically(path, _stored(data))
            return True
    return False


def _stored(data: Mapping[str, object]) -> str:
    return json.dumps({"format": stored.FORMAT, **data}, indent=1) + "\n"


def _readme(title: str, entries: Sequence[Entry], language: Language) -> str:
    rows = (f"{n}. [{x.slug}]({x.slug}/README.md)" for n, x in enumerate(entries, start=1))
    heading = f"{title}: exercises" if title else "Exercises"
    return "\n".join(
        [
            f"# {heading} in {language.title}\n",
            "Run `polykata watch` here, and open the file that it names in your editor. It judges",
            "your solution each time you save. `polykata list` shows how far you are.\n",
            *rows,
            "",
        ]
    )
