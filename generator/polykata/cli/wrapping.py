"""Text and Markdown as lines that fit a terminal."""

import io
import re
from functools import lru_cache

from rich.console import Console, RenderableType
from rich.markdown import Markdown
from rich.padding import Padding
from rich.text import Text

from polykata.model.wording import printable


def wrapped(line: str, columns: int, colour: bool) -> tuple[str, ...]:
    if len(line) <= columns // 2 or (line.isascii() and len(line) <= columns):
        return (line,)
    text = line.lstrip(" ")
    indent = min(len(line) - len(text), 4)
    body = Text.from_ansi(line[indent:])
    return rendered(Padding(body, (0, 0, 0, indent)), columns, colour)


@lru_cache(maxsize=16)
def markdown(text: str, columns: int, colour: bool) -> tuple[str, ...]:
    if not colour:
        # Without colour, only its backticks set a name apart from the words around it.
        text = re.sub(r"(?ms)(^```.*?^```)|`[^`\n]+`", lambda x: x[1] or f"`` {x[0]} ``", text)
    page = Markdown(printable(text), code_theme="ansi_dark", hyperlinks=False)
    lines = rendered(page, min(columns, 100), colour)
    # Code blocks come with blank lines of their own, and a terminal has few to spare.
    return tuple(x for x, before in zip(lines, ("", *lines), strict=False) if x or before)


def rendered(what: RenderableType, columns: int, colour: bool) -> tuple[str, ...]:
    file = io.StringIO()
    Console(
        file=file, width=columns, color_system="standard" if colour else None, legacy_windows=False
    ).print(what)
    return tuple(line.rstrip() for line in file.getvalue().splitlines())
