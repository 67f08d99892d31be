"""Each `call` is compiled after the solution, as a module in a file of its own.

So one that does not compile can be told from the others, and replaced by the reason.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from polykata.languages.fsharp.diagnostics import Diagnostic
from polykata.languages.fsharp.masking import IN_STRING, masked
from polykata.languages.fsharp.spelling import FSharpSpelling
from polykata.model import wire
from polykata.model.operation import Operation
from polykata.model.suite import Suite
from polykata.model.wording import shortened

FOLDER = ".calls"
"""Hidden, so that no file of a solution can be there."""

_HEADER_LINES = 3
_UNFIT = "[<Literal>]\nlet ``polykata unfit`` = "
_UNDEFINED = r"The (value or constructor|type) '([\w']+)' is not defined"


def problems(snippet: Operation, spell: FSharpSpelling) -> Iterator[tuple[str, str]]:
    code = masked(spell.parts(snippet)[1])
    if not code.strip():
        yield "`call` holds no expression", "write code whose last expression is the result"
    # The code is indented to make a function of it, which would change such a string.
    if IN_STRING in code:
        yield "a string in an F# `call` must stand on one line", "write each line break as `\\n`"


def written(suite: Suite, folder: Path, opened: Sequence[str], spell: FSharpSpelling) -> list[Path]:
    """A file for each snippet. `opened` are the solution's modules."""
    typed: dict[str, bool] = {}
    snippets: dict[str, Operation] = {}
    for task in suite.tasks:
        for step in (case.steps[0] for case in task.cases):
            if step.operation.code:
                snippets[key := _key(step.operation, spell)] = step.operation
                typed[key] = typed.get(key) or spell.has_result(step, task.operations[0])
    paths = [folder / FOLDER / f"Call{at}.fs" for at in range(len(snippets))]
    for path, (key, snippet) in zip(paths, snippets.items(), strict=True):
        lines = (
            f"module PolykataCalls.{path.stem}",
            f"[<Literal>]\nlet ``polykata key`` = {spell.scalar(key, None)}",
            spell.snippet(snippet, opened, typed[key]),
        )
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return paths


def _key(snippet: Operation, spell: FSharpSpelling) -> str:
    """What the driver finds it by: these parts of the operation, as its request has them."""
    types = [wire.type_to_json(type_) for type_ in snippet.signature.values()]
    about = (types, wire.type_to_json(snippet.returns), snippet.gives)
    return "\n".join([snippet.code, *map(wire.dumps, about), *map(spell.name, snippet.signature)])


def is_snippet(error: Diagnostic) -> bool:
    return error.place.file.startswith(f"{FOLDER}/")


def set_aside(errors: Iterable[Diagnostic], folder: Path, spell: FSharpSpelling) -> bool:
    """Replaces the code of each by the body of the driver's reply `unbound`."""
    has_changed = False
    for error in errors:
        path = folder / error.place.file
        text = path.read_text(encoding="utf-8")
        # Later errors often follow from the first.
        if _UNFIT not in text:
            lines = text.split("\n")
            line = "".join(lines[error.place.line - 1 : error.place.line]).strip()
            body = spell.scalar(wire.dumps(_unbound(error.message, line)), None)
            path.write_text("\n".join([*lines[:_HEADER_LINES], _UNFIT + body]), encoding="utf-8")
            has_changed = True
    return has_changed


def _unbound(message: str, line: str) -> dict[str, str]:
    if undefined := re.match(_UNDEFINED, message):
        kind, name = undefined.groups()
        detail = f"there is no type `{name}`; define it with exactly that name"
        return {"name": name, "detail": detail} if kind == "type" else {"name": name}
    said = shortened(" ".join(message.replace("\x1d", " ").split()), 600)
    code = f"`{shortened(line, 120)}`" if line and not line.startswith("let call ") else "the call"
    return {"name": "", "detail": f"{code} does not compile with this solution: {said}"}
