"""Tells why an exercise cannot run in a browser."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from polykata.checking.offered import OfferedExercise
from polykata.course import Course
from polykata.course.provided import MAX_BYTES
from polykata.files import read_bytes, shown
from polykata.languages.contract.language import Language
from polykata.model.wording import joined

# Pyodide lacks these, or has them only in name.
_LACKING = {
    *("_thread", "threading", "multiprocessing", "concurrent", "subprocess", "asyncio"),
    *("socket", "socketserver", "ssl", "ftplib", "imaplib", "poplib", "smtplib", "xmlrpc"),
    *("http.client", "http.server", "urllib.request", "webbrowser"),
    *("tkinter", "turtle", "turtledemo", "idlelib", "curses", "readline", "termios", "tty", "pty"),
    *("dbm", "fcntl", "grp", "pwd", "resource", "syslog", "venv", "ensurepip"),
    *("msvcrt", "winreg", "winsound"),
}


def obstacle(course: Course, exercise: OfferedExercise, python: Language) -> str | None:
    if exercise.slug not in course.described:
        return "its tests are written for pytest, which the site does not hold"
    if packages := exercise.packages(python):
        names = joined([package.name for package in packages])
        return f"it needs {names}, and the site holds no packages"
    provided = exercise.provided_paths(python)
    own = {name.partition("/")[0].removesuffix(".py") for name in provided}
    paths = [
        *exercise.example_paths(python).values(),
        exercise.written_stub(python),
        *provided.values(),
        course.validators_path(exercise.slug),
    ]
    for path in paths:
        if path and path.suffix == ".py" and path.is_file():
            imported = {x for x in _imported(path) if x.partition(".")[0] not in own}
            if lacking := sorted(imported & _LACKING):
                return f"{shown(path)} imports {joined(lacking)}, which a browser cannot run"
    return None


def _imported(path: Path) -> Iterator[str]:
    """With `a.b` comes `a`. A file that does not parse is reported when the suite is built."""
    names = []
    with suppress(SyntaxError, ValueError, RecursionError):
        for node in ast.walk(ast.parse(read_bytes(path, MAX_BYTES))):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names += [f"{node.module}.{alias.name}" for alias in node.names]
    for parts in (name.split(".") for name in names):
        yield from (parts[0], ".".join(parts[:2]))
