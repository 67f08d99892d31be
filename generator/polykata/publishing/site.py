"""Publishes a course."""

import json
import sys
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from polykata.checking.kinds import exercises_of
from polykata.checking.offered import OfferedExercise
from polykata.course import Course
from polykata.files import shown
from polykata.languages import language_named
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput, Fault
from polykata.publishing.assets import PYTHON, WEB, Assets, assets
from polykata.publishing.exercises import FORMAT, Page, page_of
from polykata.publishing.folder import NO_JEKYLL, PAGE, SiteFolder
from polykata.publishing.obstacles import obstacle
from polykata.reports.html import embedded, filled, policy_hash
from polykata.workspace.material import materials_of


class Published(NamedTuple):
    slugs: list[str]
    left_out: dict[str, str]
    """Why each cannot run in a browser."""
    faults: dict[str, Fault]
    """These are left out too."""
    notices: list[str]


def publish(
    course: Course,
    root: Path,
    slugs: Sequence[str],
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Published:
    python, folder = language_named("python"), SiteFolder(root, course)
    title = course.settings.title or course.root.resolve().name
    exercises, left_out = _chosen(course, slugs, python)
    common = assets()
    materials, faults = materials_of(course, exercises, python, progress)
    if not materials:
        raise next(iter(faults.values()))
    pages = [page_of(course, material, python) for material in materials]
    files = common.files | {page.url: page.data for page in pages}
    notices = folder.write(files | {NO_JEKYLL: b"", PAGE: _index(title, pages, common)})
    if (ours := "{}.{}".format(*sys.version_info)) != PYTHON:
        notices.append(
            f"The site runs Python {PYTHON}, and this is {ours}. Publish and grade with {PYTHON}:"
            " otherwise a few answers differ, and code that passes there may not load for `grade`."
        )
    return Published([x.entry.slug for x in materials], left_out, faults, notices)


def _chosen(
    course: Course, slugs: Sequence[str], python: Language
) -> tuple[list[OfferedExercise], dict[str, str]]:
    by_slug = exercises_of(course)
    exercises, left_out = [], {}
    for slug in course.chosen(slugs) or by_slug:
        if python.name not in by_slug[slug].listing.languages:
            if slugs:
                left_out[slug] = "it is not offered in Python"
        elif reason := obstacle(course, by_slug[slug], python):
            left_out[slug] = reason
        else:
            exercises.append(by_slug[slug])
    if not exercises:
        reasons = "".join(f"{slug} is left out: {reason}\n" for slug, reason in left_out.items())
        raise BadInput(
            f"{reasons}{shown(course.root)}: there is nothing to publish;"
            " choose a Python exercise that can run in a browser, or use `polykata init`"
        )
    return exercises, left_out


def _index(title: str, pages: Sequence[Page], common: Assets) -> bytes:
    listings = [page.listing for page in pages]
    course = {"format": FORMAT, "title": title, "runtime": common.runtime, "exercises": listings}
    imports = json.dumps({"imports": common.imports})
    slots = {
        "title": escape(title),
        "app": common.app,
        "course": embedded(course),
        "importmap": imports,
        "importmap_hash": policy_hash(imports),
    }
    return filled((WEB / PAGE).read_text(encoding="utf-8"), slots).encode()
