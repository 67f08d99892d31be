"""An exception, in words for a beginner and with its place in the solution."""

import os
import re
import sys
from types import ModuleType
from typing import Any

from .slips import remedy
from .terminal import NO_MORE
from .values import text_of


def raised(error: BaseException, folder: str, packages: list[str]) -> dict[str, Any]:
    """The body of the reply `raised`."""
    text, where = text_of(error, str), place_of(error, folder)
    if isinstance(error, SyntaxError):
        text = error.msg
        where = place(folder, str(error.filename), error.lineno, error.offset) or where
    elif isinstance(error, SystemExit):
        text = "the code ended the program; return a value instead of calling exit()"
    elif isinstance(error, ModuleNotFoundError) and sys.platform == "emscripten":
        text = f"No module named {error.name!r}; a browser has no packages, and lacks a few"
        text += " standard modules, such as those for windows and time zones"
    elif isinstance(error, ModuleNotFoundError):
        text += f"; a solution has {', '.join(['the standard library', *packages])} and, when its"
        text += " folder is checked rather than the file alone, the files of that folder"
    if advice := remedy(error, text, folder):
        text = f"{text[:1000]}; {advice}"
    elif _may_want_newer_python(error):
        text += " (the judge runs Python {}.{})".format(*sys.version_info)
    message = f"{type(error).__name__}: {text}".removesuffix(": ").replace(folder, "")
    return {
        "message": message[:2000],
        "unwritten": isinstance(error, NotImplementedError),
        "lacks_input": isinstance(error, EOFError) and text == NO_MORE,
        "classes": [each.__name__ for each in type(error).__mro__],
        "lacks": _lacked(error, text),
        **where,
    }


def _may_want_newer_python(error: BaseException) -> bool:
    if isinstance(error, SyntaxError):
        return not isinstance(error, IndentationError)
    if isinstance(error, AttributeError) and type(error.obj) is ModuleType:
        module = getattr(error.obj, "__name__", "")
    else:
        module = error.name if type(error) is ImportError else ""
    return str(module).partition(".")[0] in sys.stdlib_module_names


def _lacked(error: BaseException, text: str) -> str:
    """The name that some module was found not to have."""
    is_of_module = isinstance(error, AttributeError) and type(error.obj) is ModuleType
    if isinstance(error, NameError) or is_of_module:
        return str(getattr(error, "name", None) or "")
    found = re.match(r"cannot import name '(\w+)'", text) if type(error) is ImportError else None
    return found[1] if found else ""


def place_of(error: BaseException, folder: str) -> dict[str, Any]:
    """The innermost line of the solution's own."""
    found: dict[str, Any] = {}
    trace = error.__traceback__
    while trace:
        found = place(folder, trace.tb_frame.f_code.co_filename, trace.tb_lineno) or found
        trace = trace.tb_next
    return found


def place(folder: str, path: str, line: int | None, column: int | None = 0) -> dict[str, Any]:
    if not path.startswith(folder):
        return {}
    file = path.removeprefix(folder).replace(os.sep, "/")
    return {"file": file, "line": line or 0, "column": column or 0}
