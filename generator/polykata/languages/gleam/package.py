"""Makes a Gleam package of a staged solution, and reads what the compiler says of it."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from polykata.languages.gleam.source import bare, constants, imports
from polykata.model.errors import Place
from polykata.model.outcome import Raised

PLACE = re.compile(r"┌─ (?:.*?/)??(src/[\w/]+\.gleam):(\d+):(\d+)")
_FAILED_IMPORT = re.compile(r"(?s)error: Unknown module\n.*?\d │ *import\s")
_ABOUT_MODULES = re.compile(r"error: (Import cycle|\w+ module( name)?)\n")
_UNKNOWN_RETURN = re.compile(
    r"(?im)^The (name|custom type variant constructor) `return` is not in scope"
)
# `return` is a legal name, but no name is followed by a value.
_RETURN_OF_VALUE = re.compile(r"(?i)(?<![\w.])return +(?!(?:as|if)\b)[\w#\[!]")
_NO_RETURN = "Gleam has no `return`; delete it, since a function gives its last expression"


def gather(module: str, folder: Path, functions: Collection[str], ours: Mapping[str, str]) -> bool:
    """Leaves in src/ only the module, `ours`, and what they import.

    Returns whether that includes the library.
    """
    unused = set(folder.rglob("*.gleam"))
    sources = {name: text.encode() for name, text in ours.items()}
    waiting, elsewhere = [module, *(x for text in ours.values() for x in imports(text))], set()
    while waiting:
        name = waiting.pop()
        if name in sources:
            continue
        # A file that was handed in without its project has its helpers beside it.
        homes = (folder / "src" / f"{name}.gleam", folder / f"{name}.gleam")
        if home := next((path for path in homes if path in unused), None):
            sources[name] = home.read_bytes()
            waiting += imports(sources[name].decode(errors="replace"))
        else:
            elsewhere.add(name)
    for path in unused:
        if path.is_file():
            path.unlink()
    if user := _using_constants(module, sources.get(module, b""), functions):
        sources["polykata_constant_user"] = user.encode()
    for name, source in sources.items():
        path = folder / "src" / f"{name}.gleam"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source)
    return any(name.startswith("gleam/") for name in elsewhere)


def _using_constants(module: str, source: bytes, functions: Collection[str]) -> str:
    """A module for polykata_constants.erl, if any of the tasks' functions is a constant."""
    found = constants(source.decode(errors="replace"))
    wanted = {name: line for name, line in found.items() if name in functions}
    if not wanted:
        return ""
    lines = [""] * max(wanted.values())
    for name, line in wanted.items():
        lines[line - 1] += f"pub fn {name}() {{ polykata_solution.{name} }} "
    return "\n".join([*lines, f"import {module} as polykata_solution\n"])


def error_reports(output: str) -> list[str]:
    reports = re.split(r"^(?=(?:error|warning): )", output, flags=re.MULTILINE)
    return [report for report in reports if report.startswith("error: ")]


def mistake(output: str, folder: Path) -> Raised | None:
    """The errors without the warnings, if they are about the solution."""
    reports = error_reports(output)
    # Each use of a module that cannot be found would be reported too.
    errors = "".join([x for x in reports if _FAILED_IMPORT.match(x)] or reports)
    first = PLACE.search(errors)
    if not first:
        return (
            Raised(errors.removeprefix("error: "), None) if _ABOUT_MODULES.match(errors) else None
        )

    place = Place(first[1], int(first[2]), int(first[3]))
    if at := _stray_return(error_reports(errors)[0], place, folder):
        return Raised(_NO_RETURN, at)

    def located(at: re.Match[str]) -> str:
        # The place names the file as the student does, which may not be the staged name.
        return f"┌─ line {at[2]}" if at[1] == first[1] else f"┌─ {at[1]}:{at[2]}"

    message = PLACE.sub(located, errors).removeprefix("error: ")
    return Raised(message, place)


def _stray_return(report: str, place: Place, folder: Path) -> Place | None:
    if _UNKNOWN_RETURN.search(report):
        return place
    path = folder / place.file
    if not report.startswith("error: Syntax error") or not path.is_file():
        return None
    # In an arm of a `case`, the compiler stumbles only some lines later.
    code = bare(path.read_text("utf-8", "replace").replace('return "', 'return _"'))
    lines = enumerate(code.split("\n")[: place.line], 1)
    return next((Place(place.file, at) for at, x in lines if _RETURN_OF_VALUE.search(x)), None)
