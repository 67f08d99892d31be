"""Finds the folders, among students' own, that plainly hold students: sections, late work."""

import re
from collections import Counter
from collections.abc import Sequence

from polykata.batch.intake.archives import is_archive
from polykata.batch.intake.exercises import Exercises
from polykata.batch.intake.imports import imported_by
from polykata.batch.intake.shapes import (
    MOODLE,
    Shapes,
    as_upload,
    could_be_work,
    is_project_part,
    is_upload,
    listed,
    stem_of,
)
from polykata.batch.intake.tree import Entry, File, Folder, is_litter
from polykata.batch.intake.words import DRAFT_WORDS, words_of
from polykata.checking.solutions import bare_name, is_passed_over
from polykata.languages import language_of

_GROUP = re.compile(
    r"(?i:sec|sect|section|class|period|cohort|lab|hw|homework|assignment|week|late|on.?time"
    r"|extensions?|resubmissions?|submissions|students|(?:mon|tues|wednes|thurs|fri)day"
    r"|extras?|make.?ups?|regrades?|others?|misc)"
    r"(?:[\W_]*\d+[A-Za-z]?|[\W_]+[A-Za-z]|[A-Z])?(?i:[\W_]*(?:submissions|work))?"
)


class Groups:
    def __init__(self, exercises: Exercises, shapes: Shapes) -> None:
        self._exercises, self._shapes = exercises, shapes

    def among(self, work: Sequence[Entry]) -> set[Folder]:
        """A folder is a group by its name, or because no student's own work lies beside it."""
        folders = [x for x in work if isinstance(x, Folder) and not is_upload(x)]
        groups = {x for x in folders if self._is_called_a_group(x)}
        rest = [x for x in work if x not in groups and not self._shapes.is_nameless(x)]
        names: list[str] = []
        for entry in rest:
            if not isinstance(entry, Folder) or is_upload(entry):
                return groups
            if len(members := self._solvers(entry)) < 2:
                return groups
            names += members
        # Files that the folders mostly call alike are parts of the work, and not people.
        if len(rest) > 1 and len(set(names)) * 2 <= len(names):
            return groups
        return groups | {x for x in rest if isinstance(x, Folder)}

    def names_within(self, folder: Folder, depth: int = 3) -> list[Entry]:
        """The solutions in a folder whose names could as well be the student's as its own."""
        work = self._shapes.work_in(folder)
        # Names come first, as they settle most folders without a file being read.
        named = [x for x in work if self._could_be_a_name(x, folder)]
        inner = [x for x in work if isinstance(x, Folder) and not is_passed_over(x.name)]
        if not (named or inner) or self._shapes.is_one_students(folder):
            return []
        members = [x for x in self._members(folder) if x in named]
        return [x for x in members if len(work) == 1 or self._solved(x, 3)] + [
            found
            for x in inner
            if depth and x not in members
            for found in self.names_within(x, depth - 1)
        ]

    def holds_a_clone(self, folder: Folder) -> bool:
        """GitHub Classroom puts `hw1-ann` into `hw1`, `hw1-submissions`, or `hw1-` and a date."""
        for entry in self._shapes.work_in(folder):
            assignment, _, login = entry.name.rpartition("-")
            if (
                isinstance(entry, Folder)
                and assignment
                and f"{folder.name}-".startswith(f"{assignment}-")
                and words_of(login) - DRAFT_WORDS
                and not self._exercises.mentioned(login)
            ):
                return True
        return False

    def _could_be_a_name(self, entry: Entry, folder: Folder) -> bool:
        usual = DRAFT_WORDS | words_of(self._exercises.mentioned(entry.name) or "")
        words = words_of(stem_of(entry)) - usual
        return bool(words) and words.isdisjoint(words_of(folder.name))

    def _is_called_a_group(self, folder: Folder) -> bool:
        uploads = [*filter(None, map(as_upload, listed(folder)))]
        # One name like Canvas's may be chance, but one like Moodle's is not.
        if len({(x["name"], x["id"]) for x in uploads}) > 1 or any(x.re is MOODLE for x in uploads):
            return not any(map(self._shapes.is_nameless, listed(folder)))
        if not has_group_name(folder):
            return False
        if not self._shapes.is_one_students(folder) and any(
            isinstance(x, Folder) and self._exercises.named(x.name) for x in listed(folder)
        ):
            return True
        return len(self._members(folder)) > self._shapes.is_project(folder)

    def _members(self, folder: Folder) -> list[Entry]:
        """The entries that may bear a student's name."""
        entries = [x for x in listed(folder) if not is_litter(x)]
        imported = imported_by(x for x in entries if isinstance(x, File) and language_of(x.name))
        return [
            x
            for x in entries
            if (self._shapes.is_work(x) or could_be_work(x))
            and not (self._shapes.is_nameless(x) or is_project_part(x) or _is_draft(x, folder))
            and (isinstance(x, Folder) or bare_name(x.name) not in imported)
        ]

    def _solvers(self, folder: Folder) -> list[str]:
        """The names of the members that solve one and the same exercise."""
        if self._shapes.is_one_students(folder):
            return []
        solved = {bare_name(x.name): self._solved(x, 3) for x in self._members(folder)}
        counts = Counter(slug for slug in solved.values() if slug)
        return [name for name, slug in solved.items() if slug and counts[slug] > 1]

    def _solved(self, entry: Entry, depth: int) -> str | None:
        if isinstance(entry, Folder):
            inner = (x for x in listed(entry) if depth and not is_litter(x))
            return next(filter(None, (self._solved(x, depth - 1) for x in inner)), None)
        if is_archive(entry) or not language_of(entry.name):
            return None
        return self._exercises.named(entry.name) or self._exercises.solved_by(entry)


def has_group_name(entry: Entry) -> bool:
    return bool(_GROUP.fullmatch(stem_of(entry)))


def _is_draft(entry: Entry, folder: Folder) -> bool:
    words = words_of(stem_of(entry))
    is_numbered = bool(re.search(r"\d{4}", entry.name))
    own = {folder.name.lower()}
    if is_upload(entry) or is_numbered:
        return False
    return words <= DRAFT_WORDS | own or (not has_group_name(folder) and bool(words & own))
