"""What holds for a whole course: its optional course.toml. docs/maintainers.md has the keys."""

import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from polykata.files import read_text, shown
from polykata.model.errors import Mistake, Mistakes, Place
from polykata.model.wording import shortened, suggestion

FORMAT = 1
_MAX_BYTES = 2**16
# For each key: its type, that in words, and a value of it.
_KEYS = {
    "format": (int, "a whole number", str(FORMAT)),
    "title": (str, "text in quotes", '"Programming 1"'),
    "show_examples": (bool, "true or false, without quotes", "true"),
}


class Settings(NamedTuple):
    title: str = ""
    """The course's name, on one line. Empty if it has none."""
    show_examples: bool = False
    """Whether a student may see an example after passing. Workspaces then hold the examples."""


def read_settings(path: Path) -> Settings:
    if not os.path.lexists(path):
        return Settings()
    import tomllib  # A `check` has no use for it.

    text, file = read_text(path, _MAX_BYTES), shown(path)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Mistakes([_unreadable(str(error), file, text)]) from None
    if mistakes := _mistakes(data, file, text):
        raise Mistakes(mistakes)
    return Settings(" ".join(data.get("title", "").split()), data.get("show_examples", False))


def _unreadable(error: str, file: str, text: str) -> Mistake:
    """Before Python 3.14, only the error's text has the position."""
    found = re.search(r"\(at line (\d+), column (\d+)\)$", error)
    place = Place(file, *map(int, found.groups())) if found else Place(file, len(text.splitlines()))
    problem = f"this is not TOML ({error.partition(' (at ')[0]})"
    return Mistake(place, problem, 'write lines like `show_examples = true` and `title = "Name"`')


def _mistakes(data: dict[str, Any], file: str, text: str) -> list[Mistake]:
    def at(key: str, problem: str, remedy: str) -> Mistake:
        start = re.compile(rf"""[\s\["']*{re.escape(key)}["']?\s*[=.\]]""")
        lines = (n for n, line in enumerate(text.split("\n"), start=1) if start.match(line))
        return Mistake(Place(file, next(lines, 1)), problem, remedy)

    number = data.get("format")
    if type(number) is int and number > FORMAT:
        # Its other keys may be right in that format.
        return [at("format", f"format {number} is for a newer polykata", "upgrade polykata")]
    mistakes = []
    if number is None or (type(number) is int and number < 1):
        problem = "`format` is missing" if number is None else f"there is no format {number}"
        mistakes.append(at("format", problem, f"write `format = {FORMAT}`"))
    for key, value in data.items():
        if key not in _KEYS:
            problem = f"there is no key `{shortened(key, 60)}`"
            mistakes.append(at(key, problem, suggestion(key, _KEYS)))
            continue
        kind, words, sample = _KEYS[key]
        if type(value) is not kind:
            mistakes.append(at(key, f"`{key}` wants {words}", f"write it like `{key} = {sample}`"))
    return mistakes
