"""Starts each child in a web worker. The pool of those is in publishing/web/judge/workers.js."""

import json
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pyodide.ffi import run_sync

from polykata.execute.children.launcher import Isolation, Launcher
from polykata.execute.children.process import Process
from polykata.languages.contract.language import Command
from polykata.model.errors import Fault

_FOLDER = Path("/work")


class WorkerLauncher(Launcher):
    """One child runs at a time, and finds its files in its worker's own memory."""

    def __init__(self, workers: Any) -> None:
        self._workers, self._staged = workers, list[Mapping[str, bytes]]()
        self.at_once, self.cancelled, self.deadline = 1, False, None
        self._isolation = Isolation("none", "it runs in a web worker")

    @contextmanager
    def staged(self, files: Mapping[str, bytes], folder: Path | None = None) -> Iterator[Path]:
        self._staged.append(files)
        try:
            yield _FOLDER / str(len(self._staged))
        finally:
            self._staged.pop()

    def start(self, command: Command, folder: Path, memory_bytes: int) -> Process:
        files = {x: b64encode(y).decode() for x, y in self._staged[int(folder.name) - 1].items()}
        request = {"script": command.argv[0], "folder": str(folder), "files": files}
        if problem := run_sync(self._workers.start(json.dumps(request), memory_bytes)):
            raise Fault(problem)
        return _WorkerProcess(self._workers, self)


class _WorkerProcess(Process):
    pid = 0

    def __init__(self, workers: Any, launcher: Launcher) -> None:
        self._workers, self._launcher = workers, launcher

    def send(self, data: bytes) -> None:
        self._workers.send(data.decode())

    def read(self, seconds: float) -> tuple[bytes, bytes]:
        news = run_sync(self._workers.read(seconds))
        self._launcher.cancelled = news.cancelled
        self.status = news.status if news.hasEnded else None
        return news.replies.encode(), news.strays.encode()

    def close(self) -> None:
        self._workers.close()
