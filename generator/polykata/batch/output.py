"""Writes a class's reports, over no file but its own, and takes away those that are out of date."""

import json
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from polykata.batch.solutions import FOLDER
from polykata.files import shown, write_atomically
from polykata.languages import language_of
from polykata.model.digests import digest
from polykata.model.errors import BadInput

STATE = ".polykata"
_RECORD = f"{STATE}/written.json"
_CLASS_REPORTS = ("grades.csv", "grades.json", "junit.xml", "report.html", "feedback.zip")
_OPTIONAL = ("changes.csv", "upload.csv")
_EDITABLE = ("grades.csv", "upload.csv")


class Output:
    def __init__(self, out: Path) -> None:
        self._out = out
        try:
            record = json.loads((out / _RECORD).read_bytes())
            self._ours = set(map(str, record["files"]))
            self._digests = dict(record.get("digests", {}))
        except (OSError, ValueError, LookupError, TypeError):
            self._ours, self._digests = set(), {}

    @property
    def is_first_run(self) -> bool:
        return "grades.json" not in self._ours

    def require_no_submission(self, download: Path) -> None:
        """The output folder is left out of the download, so it must hold nobody's work."""
        out = self._out
        if not out.resolve().is_relative_to(download.resolve()):
            return
        is_ours = (out / STATE / "results.log").exists() or bool(self._ours)
        for path in out.rglob("*"):
            inner = path.relative_to(out)
            is_hidden = any(part.startswith(".") for part in inner.parts)
            if path.is_dir() or is_hidden or inner.as_posix() in self._ours:
                continue
            is_work = inner.parts[0] != "feedback" and (
                language_of(path.name) or path.suffix == ".zip"
            )
            if is_work or not is_ours:
                raise BadInput(
                    f"{shown(out)}: lies among the submissions and holds {inner}, which would not"
                    " be graded; give --out a new folder"
                )

    def require_apart(self, inputs: Iterable[Path]) -> None:
        reports = {(self._out / name).resolve() for name in (*_CLASS_REPORTS, *_OPTIONAL)}
        for path in inputs:
            if path.resolve() in reports:
                raise BadInput(f"{shown(path)}: would be overwritten by a report; use a copy of it")

    def claim(self, students_files: Iterable[str], has_roster: bool) -> list[str]:
        """The names of all that the run may write: these, and the class's reports."""
        names = [
            *_CLASS_REPORTS,
            *["changes.csv"] * (not self.is_first_run),
            *["upload.csv"] * has_roster,
            *students_files,
        ]
        ours = {name.casefold() for name in self._ours}
        for name in names:
            if name.casefold() not in ours and (self._out / name).exists():
                raise BadInput(
                    f"{shown(self._out / name)}: would be overwritten, and polykata has no record"
                    " of writing it; move it, or choose another --out"
                )
        return names

    def keep_edits(self) -> list[str]:
        """Copies each table that somebody has changed, and says so."""
        notices = []
        for name in _EDITABLE:
            path = self._out / name
            if name in self._digests and path.is_file():
                now = digest(data := path.read_bytes())
                if now != self._digests[name]:
                    write_atomically(copy := path.with_stem(f"{path.stem}-edited-{now[:6]}"), data)
                    notices.append(
                        f"{shown(path)}: was edited, and that version is now {copy.name};"
                        " a score lasts if you give it with --adjust"
                    )
        return notices

    def write(self, names: Collection[str], files: Iterable[tuple[str, str | bytes]]) -> None:
        # Recorded first, so that a run which stops halfway knows its own files again.
        self._record(self._ours.union(names), {})
        for name in self._ours.difference(names):
            self._remove(PurePosixPath(name))
        digests = {}
        for name, content in files:
            data = content.encode(errors="replace") if isinstance(content, str) else content
            if name in _EDITABLE:
                digests[name] = digest(data)
            if not (name in self._ours and _holds(self._out / name, data)):
                write_atomically(self._out / name, data)
        self._record(names, digests)
        self._ours, self._digests = set(names), digests

    def _remove(self, name: PurePosixPath) -> None:
        """The record is a file like any other, so it is not trusted to stay within the folder."""
        is_inside = name.parts[:1] in [("feedback",), (FOLDER,)] and ".." not in name.parts
        if is_inside or str(name) in _OPTIONAL:
            (self._out / name).unlink(missing_ok=True)
            with suppress(OSError):  # A folder stays unless it is empty.
                for folder in name.parents[:-2]:
                    (self._out / folder).rmdir()

    def _record(self, names: Iterable[str], digests: dict[str, str]) -> None:
        record = {"format": 1, "files": sorted(names), "digests": digests}
        write_atomically(self._out / _RECORD, json.dumps(record))


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.read_bytes() == data
    except OSError:
        return False
