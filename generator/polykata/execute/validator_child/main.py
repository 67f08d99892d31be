"""Loads an exercise's validators, and calls them. No solution ever runs in this process.

A request or a reply is a line of marshalled data in hexadecimal. The first request is the source,
and each later one a function's name and its three arguments.
"""

import marshal
import os
import sys
from collections.abc import Callable, Iterable
from types import ModuleType

_FILE = "<validators>"
_LONGEST = 2000


def warm_up() -> None:
    """The host asks this of every script."""


def start() -> tuple[Iterable[str], Callable[[str], None]]:
    """The requests, and what takes each."""
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    print("ready", file=replies)
    module = sys.modules["validators"] = ModuleType("validators")

    def answer(line: str) -> object:
        if isinstance(request := marshal.loads(bytes.fromhex(line)), str):
            exec(compile(request, _FILE, "exec", dont_inherit=True), vars(module))
            return None
        name, *arguments = request
        return getattr(module, name)(*arguments)

    return requests, lambda line: print(marshal.dumps(_reply(answer, line)).hex(), file=replies)


def main() -> None:
    requests, take = start()
    for request in requests:
        take(request)
    os._exit(0)


def _reply(answer: Callable[[str], object], request: str) -> tuple[str, str, int, str]:
    """The sentence, or else: what went wrong, on which line, and words that may quote the input."""
    try:
        said = answer(request)
        if said is None or (isinstance(said, str) and said.strip()):
            return (said or "")[:_LONGEST], "", 0, ""
        return "", "returned neither None nor a sentence", 0, f"it returned {said!r:.{_LONGEST}}"
    except BaseException as error:
        line, trace = 0, error.__traceback__
        while trace:
            line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == _FILE else line
            trace = trace.tb_next
        name = type(error).__name__
        return "", f"raised {name}", line, f"{name}: {error}"[:_LONGEST]
