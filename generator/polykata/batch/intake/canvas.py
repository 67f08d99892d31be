"""Tells Canvas's file names from others that happen to hold two numbers."""

import re
from collections import Counter
from collections.abc import Sequence

from polykata.batch.intake.archives import is_archive
from polykata.batch.intake.exercises import Exercises
from polykata.batch.intake.imports import imported_by
from polykata.batch.intake.shapes import CANVAS, MOODLE
from polykata.batch.intake.tree import Entry, File, Folder
from polykata.checking.solutions import bare_name
from polykata.languages import language_of

REPEATED = re.compile(r"(.+)-(\d{1,3})((?:\.\w+)+)")

Uploads = list[tuple[re.Match[str], Entry]]


def could_be_canvas(entries: Sequence[Entry], exercises: Exercises) -> bool:
    """Whether Canvas could have given all the names here that look like its own."""
    users: dict[str, Uploads] = {}
    for entry in entries:
        if not MOODLE.fullmatch(entry.name) and (match := CANVAS.fullmatch(entry.name)):
            if match["id"][0] == "0" or (match["upload"] or "").startswith("0"):
                return False
            users.setdefault(match["id"], []).append((match, entry))
    names = [{match["name"] for match, _ in uploads} for uploads in users.values()]
    if any(len(own) > 1 for own in names):
        return False
    if any(match["late"] for uploads in users.values() for match, _ in uploads):
        return True
    odd = sum(_is_several_students(uploads, exercises) for uploads in users.values())
    return not odd or (odd * 2 <= len(users) and len(set().union(*names)) > 1)


def _is_several_students(uploads: Uploads, exercises: Exercises) -> bool:
    """One student's files are a solution, its repeats and its helpers, for each exercise."""
    work = [
        (match["file"], entry)
        for match, entry in uploads
        if match["file"]
        and (isinstance(entry, Folder) or is_archive(entry) or language_of(entry.name))
    ]
    if len(work) < 2:
        return False
    imported = imported_by(x for _, x in work if isinstance(x, File) and not is_archive(x))
    is_named = False
    solved: Counter[str | None] = Counter()
    for name, entry in work:
        repeated = REPEATED.fullmatch(name)
        first = repeated[1] + repeated[3] if repeated else name
        if exercises.named(name) or exercises.named(first):
            is_named = True
        elif bare_name(first) not in imported and not _is_repeat(name, work):
            solved[exercises.solved_by(entry) if isinstance(entry, File) else None] += 1
    unsolved = solved.pop(None, 0)
    if any(count > 1 for count in solved.values()):
        return True
    return not is_named and unsolved > 0 and unsolved + len(solved) > 1


def _is_repeat(name: str, work: list[tuple[str, Entry]]) -> bool:
    repeated = REPEATED.fullmatch(name)
    return repeated is not None and any(x == repeated[1] + repeated[3] for x, _ in work)
