"""Tells why an exercise cannot run in a browser."""

import ast
from collections.abc import Iterator
from contextlib import suppress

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
    *("dbm", "fcntl", "grp", "pwd", "resource", "syslog", "venv", "ensurepip", "zoneinfo"),
    *("msvcrt", "winreg", "winsound"),
    # Older versions of Python have these.
    *("aifc", "asynchat", "asyncore", "audioop", "cgi", "cgitb", "chunk", "crypt", "distutils"),
    *("imghdr", "imp", "lib2to3", "mailcap", "nntplib", "pipes", "smtpd", "sndhdr", "sunau"),
    *("telnetlib", "uu", "xdrlib"),
}


def obstacle(course: Course, exercise: OfferedExercise, python: Language) -> str | None:
    if exercise.slug not in course.described:
        return "its tests are written for pytest, which the site does not hold"
    if packages := exercise.packages(python):
        names = joined([package.name for package in packages])
        return f"it needs {names}, and the site holds no packages"
    own = {name.partition("/")[0].removesuffix(".py") for name in exercise.provided_paths(python)}
    for place, source in _sources(course, exercise, python):
        imported = {x for x in _imported(source) if x.partition(".")[0] not in own}
        if lacking := sorted(imported & _LACKING):
            return f"{place} imports {joined(lacking)}, which the browser's Python lacks"
    return None


def _sources(
    course: Course, exercise: OfferedExercise, python: Language
) -> Iterator[tuple[str, str | bytes]]:
    """The course's code that would run in a browser, or that a student's would resemble."""
    paths = [
        *exercise.example_paths(python).values(),
        exercise.written_stub(python),
        *exercise.provided_paths(python).values(),
        course.validators_path(exercise.slug),
    ]
    for path in paths:
        if path and path.suffix == python.suffix and path.is_file():
            yield shown(path), read_bytes(path, MAX_BYTES)
    tasks = course.exercise(exercise.slug).in_language(python.name).tasks
    for number, task in enumerate(tasks, start=1):
        yield from ((f"task {number}", x.code) for x in task.operations if x.code)


def _imported(source: str | bytes) -> Iterator[str]:
    """With `a.b` comes `a`. A file that does not parse is reported when the suite is built."""
    names = []
    with suppress(SyntaxError, ValueError, RecursionError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names += [f"{node.module}.{alias.name}" for alias in node.names]
    for parts in (name.split(".") for name in names):
        yield from (parts[0], ".".join(parts[:2]))
