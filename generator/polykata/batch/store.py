"""Verdicts as they arrive, in a log that survives any interruption.

Each line stands alone: format, checksum, key, verdict. A damaged one is graded again.
"""

import json
import os
from collections.abc import Collection
from pathlib import Path
from typing import Any, Self
from zlib import crc32

from polykata.files import shown, write_atomically
from polykata.model.errors import BadInput, Place
from polykata.model.verdict import CaseVerdict, Failure, TaskVerdict, Verdict

FORMAT = 1


class Store:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._path = folder / "results.log"
        self._lock = _locked(folder / "lock")
        self._log = self._path.open("a+b", buffering=0)
        self._texts: dict[str, str] = {}
        self._lines = 0
        line = b"\n"
        with self._path.open("rb") as lines:
            for line in lines:
                self._lines += 1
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
        self._lines += 1

    def tidy(self, wanted: Collection[str]) -> None:
        """Drops the other verdicts, once they are most of the log. Add nothing afterwards."""
        if self._lines > 4 * len(wanted) + 1000:
            kept = (_line(key, self._texts[key]) for key in wanted if key in self._texts)
            self._log.close()
            write_atomically(self._path, b"".join(kept))

    def _append(self, data: bytes) -> None:
        try:
            while data:
                data = data[self._log.write(data) :]
        except OSError as error:
            error.filename = shown(self._path)
            raise


def stored_form(verdict: Verdict) -> str:
    return _encode(verdict.failures_only())


_encode = json.JSONEncoder(separators=(",", ":"), default=vars).encode


def _line(key: str, text: str) -> bytes:
    body = f"{key} {text}\n".encode(errors="replace")
    return b"%d %08x %b" % (FORMAT, crc32(body), body)


def _verdict(data: dict[str, Any]) -> Verdict:
    for task in data["tasks"]:
        cases = (CaseVerdict(**x | {"failure": _failure(x["failure"])}) for x in task["cases"])
        task.update(cases=tuple(cases), place=task["place"] and Place(**task["place"]))
    data["tasks"] = tuple([TaskVerdict(**task) for task in data["tasks"]])
    data["error"] = _failure(data["error"])
    return Verdict(**data)


def _failure(data: dict[str, Any] | None) -> Failure | None:
    if not data:
        return None
    data["mark"] = data["mark"] and tuple(data["mark"])
    data["place"] = data["place"] and Place(**data["place"])
    return Failure(**data)


def _locked(path: Path) -> int:
    """The system lifts the lock when its holder dies, however it dies."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        raise BadInput(
            f"{shown(path.parents[1])}: another `grade` is writing here; wait for it,"
            " or choose another --out"
        ) from None
    except (ImportError, OSError):
        pass  # Windows, or a file system without locks.
    return descriptor
