"""Verdicts as they arrive, in a log that survives any interruption.

Each line stands alone: format, checksum, key, verdict. A damaged one is graded again.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any, Self
from zlib import crc32

from polykata.files import shown
from polykata.judge import off_by_one
from polykata.model.errors import BadInput, Place
from polykata.model.panel import Line, Panel, Row, Span
from polykata.model.verdict import CaseVerdict, Failure, Suspect, TaskVerdict, Verdict
from polykata.reports.json import case_json, failure_json, place_json

FORMAT = 1


class Store:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._path = folder / "results.log"
        self._lock = _locked(folder / "lock")
        self._log = self._path.open("a+b", buffering=0)
        self._texts: dict[str, str] = {}
        line = b"\n"
        with self._path.open("rb") as lines:
            for line in lines:
                key, _, text = line.decode(errors="replace").rstrip("\n")[11:].partition(" ")
                if _line(key, text) == line:
                    self._texts[key] = text
        if not line.endswith(b"\n"):
            self._append(b"\n")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._log.close()
        os.close(self._lock)

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def __getitem__(self, key: str) -> Verdict:
        return _verdict(json.loads(self._texts[key]))

    def add(self, key: str, text: str) -> None:
        """`text` comes from `stored_form`."""
        self._append(_line(key, text))
        self._texts[key] = text

    def _append(self, data: bytes) -> None:
        try:
            while data:
                data = data[self._log.write(data) :]
        except OSError as error:
            error.filename = shown(self._path)
            raise


def stored_form(verdict: Verdict) -> str:
    data: dict[str, Any] = {
        "exercise": verdict.exercise,
        "title": verdict.title,
        "language": verdict.language,
        "file": verdict.file,
        "tasks": [_task_json(task) for task in verdict.failures_only().tasks],
        "error": failure_json(verdict.error),
        "output": verdict.output,
        "isolation": verdict.isolation,
        "partial": verdict.partial,
        "shared_process": verdict.shared_process,
    }
    if verdict.warnings:
        data["warnings"] = [failure_json(warning) for warning in verdict.warnings]
    return json.dumps(data, separators=(",", ":"))


def _task_json(task: TaskVerdict) -> dict[str, Any]:
    return {
        "number": task.number,
        "title": task.title,
        "function": task.function,
        "points": task.points,
        "passed": task.passed,
        "share": task.share,
        "cases": [_case_json(case) for case in task.cases],
        "place": place_json(task.place),
        "mistake": task.mistake,
        "is_numbered": task.is_numbered,
    }


def _case_json(case: CaseVerdict) -> dict[str, Any]:
    data = case_json(case)
    message = case.failure.message if case.failure else ""
    # The first release did not log that a number is one away, so that has a key of its own.
    if (released := off_by_one.untold(message)) != message:
        data["failure"] |= {"message": released, "closer": message}
    return data


def _line(key: str, text: str) -> bytes:
    body = f"{key} {text}\n".encode(errors="replace")
    return b"%d %08x %b" % (FORMAT, crc32(body), body)


def _verdict(data: dict[str, Any]) -> Verdict:
    """The log's names are those of the fields."""
    data["tasks"] = tuple(map(_task, data["tasks"]))
    data["error"] = data["error"] and _failure(data["error"])
    data["warnings"] = tuple(map(_failure, data.get("warnings", ())))
    return Verdict(**data)


def _task(data: dict[str, Any]) -> TaskVerdict:
    data["cases"] = tuple(map(_case, data["cases"]))
    data["place"] = _place(data["place"])
    return TaskVerdict(**data)


def _case(data: dict[str, Any]) -> CaseVerdict:
    failure = _failure(data["failure"])
    return CaseVerdict(data["kind"], data["name"], data["code"], failure, data["output"])


def _failure(data: dict[str, Any]) -> Failure:
    data["message"] = data.pop("closer", data["message"])
    data["mark"] = data["mark"] and tuple(data["mark"])
    data["place"] = _place(data["place"])
    data["channels"] = tuple(data.get("channels", ()))
    data["panels"] = tuple(map(_panel, data.get("panels", ())))
    data["suspects"] = _suspects(data.pop("suspect", None))
    return Failure(**data)


def _suspects(data: dict[str, Any] | None) -> tuple[Suspect, ...]:
    if not data:
        return ()
    place = Place(data["file"], data["line"], 0, data.get("cell", 0))
    return Suspect(place), *_suspects(data.get("also"))


def _panel(data: dict[str, Any]) -> Panel:
    rows = (Row(_spans(row["actual"]), _spans(row["expected"])) for row in data["rows"])
    return Panel(data["kind"], data["title"], tuple(rows), data["expected_title"])


def _spans(data: list[Any] | None) -> Line | None:
    return None if data is None else tuple(Span(*span) for span in data)


def _place(data: dict[str, Any] | None) -> Place | None:
    return Place(data["file"], data["line"], data["column"], data.get("cell", 0)) if data else None


def _locked(path: Path) -> int:
    """The system lifts the lock when its holder dies, however it dies."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        os.close(descriptor)
        raise BadInput(
            f"{shown(path.parents[1])}: another `grade` is writing here; wait for it,"
            " or choose another --out"
        ) from None
    except OSError:
        pass  # A file system without locks.
    return descriptor
