"""Writes a class's reports, and takes away those of students who are no longer in it."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from polykata.files import write_atomically
from polykata.model.grade import Grade
from polykata.reports.gradebook import class_reports

STATE = ".polykata"


def write_reports(grades: Sequence[Grade], out: Path) -> None:
    record = out / STATE / "written.json"
    written = []
    for name, content in class_reports(grades):
        write_atomically(out / name, content.encode(errors="replace"))
        written.append(name)
    with suppress(OSError, ValueError, LookupError, TypeError):
        for name in set(json.loads(record.read_bytes())["files"]).difference(written):
            (out / "feedback" / Path(name).name).unlink(missing_ok=True)
    write_atomically(record, json.dumps({"format": 1, "files": written}))
