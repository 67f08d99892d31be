"""One exercise, as the page reads it."""

import json
from base64 import b64encode
from typing import Any, NamedTuple

from polykata.checking.rendering import rendered
from polykata.course import Course
from polykata.files import decode_text
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput
from polykata.publishing.assets import content_name
from polykata.publishing.markup import html_of
from polykata.render.folder import CUT
from polykata.workspace.material import Material
from polykata.workspace.stored import Example

FORMAT = 1
_TASK_HEADING = 4


class Page(NamedTuple):
    url: str
    data: bytes
    listing: dict[str, Any]
    """Its entry in the course's list."""


def page_of(course: Course, material: Material, python: Language) -> Page:
    entry, guide, suite = material.entry, material.guide, material.suite.to_text()
    description = course.exercise(entry.slug)
    folder = rendered(course, description, python, on_site=True)
    lesson, *instructions, judging = folder.files["README.md"].split(CUT)
    (file,) = guide.stubs
    case_files = {name.partition("/")[2]: data for name, data in folder.case_files.items()}
    files = [*folder.provided.items(), *case_files.items()]
    whole = {
        "format": FORMAT,
        "slug": entry.slug,
        "title": entry.title,
        "file": file,
        "stub": folder.stub,
        "lesson": html_of(lesson),
        "judging": html_of(judging),
        "tasks": [
            {
                "number": task.number,
                "title": task.title,
                "instructions": html_of(instructions[task.number - 1], _TASK_HEADING),
                "hints": [html_of(hint, _TASK_HEADING) for hint in guide.hints[task.number]],
            }
            for task in material.suite.tasks
        ],
        "files": [{"name": name, "text": _text(data)} for name, data in files],
        "example": guide.example and _example(guide.example),
        "suite": suite,
        "advice": guide.advice,
        "partial": guide.partial,
    }
    data = json.dumps(whole, sort_keys=True).encode()
    url = f"exercises/{entry.slug}-{content_name({'': data})}.json"
    listing = {
        "slug": entry.slug,
        "title": entry.title,
        "blurb": " ".join(description.in_language(python.name).blurb.split()),
        "concepts": entry.concepts,
        "points": entry.points,
        "tasks": entry.tasks,
        "url": url,
        "version": content_name({"": suite.encode()}),
    }
    return Page(url, data, listing)


def _example(example: Example) -> dict[str, str]:
    source = b64encode(example.files[example.main].encode()).decode()
    return {"source": source, "note": html_of(example.note, _TASK_HEADING)}


def _text(data: bytes) -> str | None:
    try:
        return decode_text(data, "")
    except BadInput:
        return None
