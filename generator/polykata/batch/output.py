"""Writes a class's reports, over no file but its own, and takes away those of former students."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from polykata.files import shown, write_atomically
from polykata.languages import language_of
from polykata.model.errors import BadInput
from polykata.model.grade import Grade
from polykata.reports.gradebook import class_reports
from polykata.reports.gradebook.names import feedback_paths

STATE = ".polykata"
_RECORD = f"{STATE}/written.json"
_CLASS_REPORTS = ("grades.csv", "grades.json", "junit.xml", "report.html")


def require_no_submission(out: Path, download: Path) -> None:
    """The output folder is left out of the download, so it must hold nobody's work."""
    if not out.resolve().is_relative_to(download.resolve()):
        return
    is_ours = (out / STATE / "results.log").exists() or bool(_written(out))
    for path in out.rglob("*"):
        inner = path.relative_to(out)
        if path.is_dir() or any(part.startswith(".") for part in inner.parts):
            continue
        is_work = inner.parts[0] != "feedback" and (language_of(path.name) or path.suffix == ".zip")
        if is_work or not is_ours:
            raise BadInput(
                f"{shown(out)}: lies among the submissions and holds {inner}, which would not"
                " be graded; give --out a new folder"
            )


def require_own_reports(out: Path, students: Iterable[str]) -> None:
    ours = {name.casefold() for name in _written(out)}
    for name in _report_names(students):
        if name.casefold() not in ours and (out / name).exists():
            raise BadInput(
                f"{shown(out / name)}: would be overwritten, and polykata has no record of"
                " writing it; move it, or choose another --out"
            )


def write_reports(grades: Sequence[Grade], notices: Sequence[str], out: Path) -> None:
    before = _written(out)
    names = _report_names(grade.submission.student for grade in grades)
    # Recorded first, so that a run which stops halfway knows its own files again.
    _record(out, before.union(names))
    for name in before.difference(names):
        (out / "feedback" / Path(name).name).unlink(missing_ok=True)
    for name, content in class_reports(grades, notices):
        write_atomically(out / name, content.encode(errors="replace"))
    _record(out, names)


def _report_names(students: Iterable[str]) -> list[str]:
    return [*_CLASS_REPORTS, *feedback_paths(dict.fromkeys(students)).values()]


def _written(out: Path) -> set[str]:
    try:
        return set(map(str, json.loads((out / _RECORD).read_bytes())["files"]))
    except (OSError, ValueError, LookupError, TypeError):
        return set()


def _record(out: Path, names: Iterable[str]) -> None:
    write_atomically(out / _RECORD, json.dumps({"format": 1, "files": sorted(names)}))
