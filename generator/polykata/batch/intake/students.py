"""Divides a download among its students."""

import io
import re
from collections import Counter
from collections.abc import Iterator

from polykata.batch.intake.archives import MAX_CLASS_BYTES, MAX_NESTING, archive, is_archive
from polykata.batch.intake.canvas import REPEATED, could_be_canvas
from polykata.batch.intake.exercises import Exercises
from polykata.batch.intake.groups import Groups
from polykata.batch.intake.shapes import (
    CANVAS,
    MOODLE,
    PROJECT_FILES,
    Shapes,
    could_be_work,
    stem_of,
)
from polykata.batch.intake.tree import Barred, Entry, File, Folder, Refusal
from polykata.checking.solutions import MAX_DEPTH, bare_name
from polykata.model.frozen import frozen, replace


@frozen
class Delivery:
    """All that one student handed in."""

    student: str
    origin: str
    entries: tuple[Entry, ...]
    filed_under: str | None = None
    """The exercise that a folder around it, or the download, is named for."""
    late: bool = False
    is_loose: bool = False


class Roll:
    def __init__(self, exercises: Exercises, notices: list[str]) -> None:
        self._exercises, self._notices = exercises, notices
        self._shapes = Shapes(exercises)
        self._groups = Groups(exercises, self._shapes)

    def deliveries(self, download: Folder) -> list[Delivery]:
        if self._shapes.is_only_a_project(download):
            return [Delivery(download.name, download.origin or ".", (download,))]
        return _told_apart(list(self._in_class(download, None, 0, 0)))

    def _in_class(
        self, folder: Folder, slug: str | None, depth: int, nesting: int
    ) -> Iterator[Delivery]:
        slug = self._exercises.mentioned(folder.name) or slug
        entries = folder.visible
        work = [x for x in entries if self._shapes.is_work(x) and not isinstance(x, Barred)]
        stems = {stem_of(x).casefold() for x in work}
        uploads: dict[str, list[tuple[re.Match[str], Entry]]] = {}
        groups = self._groups.among(work) if depth < MAX_DEPTH and len(work) > 1 else set()
        if not (is_canvas := could_be_canvas(entries, self._exercises)):
            self._notices.append(
                f"{folder.origin or folder.name}: its names are like Canvas's but do not fit"
                " a Canvas download, so each file is graded as a student of its own"
            )
        for entry in entries:
            canvas = CANVAS.fullmatch(entry.name) if is_canvas else None
            if match := MOODLE.fullmatch(entry.name) or canvas:
                uploads.setdefault(f"{match['name']}_{match['id']}", []).append((match, entry))
            elif depth < MAX_DEPTH and (inner := self._wrapper(entry, len(work) == 1, nesting)):
                yield from self._in_class(inner, slug, depth + 1, nesting + is_archive(entry))
            elif isinstance(entry, Folder) and entry in groups:
                self._notices.append(
                    f"{entry.origin}: is graded as a group of students, not as one"
                )
                yield from self._in_class(entry, slug, depth + 1, nesting)
            elif isinstance(entry, Folder) and self._exercises.named(entry.name):
                self._notices.append(
                    f"{entry.origin}: passed over, as it is named for an exercise;"
                    " if it is a student's, give it their name"
                )
            elif self._shapes.is_work(entry) or (
                could_be_work(entry) and stem_of(entry).casefold() not in stems
            ):
                yield self._single(entry, slug)
            else:
                self._notices.append(f"{entry.origin}: passed over, as it is not a solution")
        for student, uploaded in uploads.items():
            yield self._uploaded(student, uploaded, slug)

    def _single(self, entry: Entry, slug: str | None) -> Delivery:
        is_loose = isinstance(entry, File) and not is_archive(entry)
        is_nameless = self._exercises.named(entry.name) or bare_name(entry.name) in PROJECT_FILES
        if isinstance(entry, File) and is_nameless:
            self._notices.append(f"{entry.origin}: is graded, but its name does not tell whose")
        return Delivery(stem_of(entry), entry.origin, (entry,), slug, is_loose=is_loose)

    def _wrapper(self, entry: Entry, is_alone: bool, nesting: int) -> Folder | None:
        """The entry as a folder, if it holds students and is not one."""
        if isinstance(entry, Folder) and self._exercises.named(entry.name):
            return None if self._shapes.is_project(entry) else entry
        if not is_alone:
            return None
        if isinstance(entry, File):
            if not is_archive(entry) or nesting >= MAX_NESTING:
                return None
            try:
                data = io.BytesIO(entry.read(MAX_CLASS_BYTES))
                entry = archive(data, stem_of(entry), entry.origin, entry.origin)
            except Refusal:
                return None
        return entry if self._shapes.is_wrapper(entry) else None

    def _uploaded(
        self, student: str, uploads: list[tuple[re.Match[str], Entry]], slug: str | None
    ) -> Delivery:
        """Files get back the names that the student gave them, so that imports work."""
        latest: dict[str, tuple[re.Match[str], Entry]] = {}
        for match, entry in sorted(uploads, key=lambda upload: self._own_name(upload[0])[1]):
            name = self._own_name(match)[0] or entry.name
            if name in latest:
                earlier = latest[name][1].origin
                self._notices.append(f"{earlier}: passed over for the later {entry.origin}")
            latest[name] = match, entry
        for name, (_, entry) in latest.items():
            entry.name = name
        entries = tuple(entry for _, entry in latest.values())
        late = any(match.groupdict().get("late") for match, _ in latest.values())
        return Delivery(student, entries[0].origin, entries, slug, late)

    def _own_name(self, match: re.Match[str]) -> tuple[str, tuple[int, int]]:
        """The name without what Canvas adds to a repeated upload, and its place in time."""
        name = match["file"] or ""
        if match.re is MOODLE:
            return name, (0, 0)
        upload = int(match["upload"] or 0)
        repeated = REPEATED.fullmatch(name)
        if not repeated or self._exercises.named(name):
            return name, (0, upload)
        return repeated[1] + repeated[3], (int(repeated[2]), upload)


def _told_apart(deliveries: list[Delivery]) -> list[Delivery]:
    """Names that differ only in letter case count as one, as they do in a spreadsheet."""
    counts = Counter((x.filed_under, x.student.casefold()) for x in deliveries)
    taken = {key for key, count in counts.items() if count == 1}
    places: dict[str, set[str]] = {}
    for x in deliveries:
        places.setdefault(x.student.casefold(), set()).add(x.origin.rpartition("/")[0])
    repeats: Counter[str] = Counter()
    unique = []
    for delivery in deliveries:
        if counts[delivery.filed_under, delivery.student.casefold()] > 1:
            entry = delivery.entries[0]
            is_spread = len(places[delivery.student.casefold()]) > 1
            label = entry.origin if is_spread else entry.name
            name = base = f"{delivery.student} ({label}{'/' * isinstance(entry, Folder)})"
            while (key := (delivery.filed_under, name.casefold())) in taken:
                repeats[base] += 1
                name = f"{base} {repeats[base] + 1}"
            taken.add(key)
            delivery = replace(delivery, student=name)
        unique.append(delivery)
    return unique
