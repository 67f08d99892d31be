"""Runs in a solution's worker, and does there what the host does elsewhere.

A worker cannot fork. So solution_worker.js saves this interpreter's memory after `warm_up`, and
puts that back after each child.
"""

import gc
import json
import os
import shutil
import sys
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from polykata.host import scripts

_PACKAGE = Path(__file__).parents[1]
_SCRIPTS = ("languages/python/driver/main.py", "execute/validator_child/main.py")


class _Ended(BaseException):
    pass


class Child:
    def __init__(self, on_exit: Callable[[int], None]) -> None:
        """After `on_exit`, nobody listens to what the child says."""

        def end(status: int) -> NoReturn:
            on_exit(status)
            raise _Ended

        vars(os)["_exit"] = end
        paths = [str(_PACKAGE / name) for name in _SCRIPTS]
        self._scripts: dict[str, ModuleType] = {path: scripts.load(path) for path in paths}
        for script in self._scripts.values():
            script.warm_up()
        self._take: Callable[[str], None] = print
        self._context = Context()
        """Each call from JavaScript would have its own, and lose `decimal`'s precision."""
        self._recursion_limit = sys.getrecursionlimit()
        self._before: set[str] = set()

    def warm_up(self, modules: str) -> None:
        """The standard library is compiled on import, so what one child needed stays."""
        for name in modules.split():
            with suppress(Exception):
                __import__(name)
        self._before = set(sys.modules)
        gc.collect()
        gc.freeze()

    def start(self, request: str) -> None:
        data = json.loads(request)
        folder = data["folder"]
        os.makedirs(folder, exist_ok=True)
        for name, content in data["files"].items():
            (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b64decode(content))
        os.chdir(folder)
        os.environ.update(HOME=folder, TMPDIR=folder)
        self._take = self._scripts[data["script"]].start()[1]

    def take(self, requests: str) -> None:
        # Each call from JavaScript begins with the usual depth left, whatever the limit says.
        usual = sys.getrecursionlimit()
        sys.setrecursionlimit(self._recursion_limit)
        with suppress(_Ended):
            for line in requests.split("\n")[:-1]:
                self._context.run(self._take, line + "\n")
        self._recursion_limit = sys.getrecursionlimit()
        sys.setrecursionlimit(usual)

    def imported(self) -> str:
        """The standard modules that this child was the first to import."""
        new = sys.modules.keys() - self._before - {"this", "antigravity", "__main__"}
        return " ".join(sorted(x for x in new if x.partition(".")[0] in sys.stdlib_module_names))

    def clear(self) -> None:
        """Files are not part of the memory that is put back."""
        os.chdir("/")
        shutil.rmtree("/work", ignore_errors=True)
