"""Rewrites a file so that each statement outside its functions can fail alone.

F# runs them all as one initialiser, so this is only done once a solution has failed to load.
`#line` keeps every place that the student is told.
"""

import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from polykata.languages.contract.language import Passing
from polykata.languages.fsharp.masking import IN_STRING, masked
from polykata.model.errors import Place

_GOES_ON = r"(?:else|elif|then|with|finally|done|and|end|in)\b|[^\w(\[`$@\"]"
_DECLARES = r"\[<|(?:let|type|exception|module|namespace|open|extern)\b"
_ONE = r"(?:``.+?``|[\w']++)"
_VALUE = (
    r"(?s)let\s+(?P<mutable>mutable\s+)?+(?P<access>(?:private|internal|public)\s+)?+"
    rf"(?P<pattern>{_ONE}(?:\s*,\s*{_ONE})*+|\([^=]*?\))\s*(?::[^=]*)?=\s*(?P<body>.*)"
)
# These cannot fail, and may be generic, which a value in a `lazy` cannot be.
_HARMLESS = r'fun(?:ction)?\b|(?:[\w.]+|\[\s*\]|\[\|\s*\|\]|"+)\s*\Z'
_TELL = '(System.AppContext.GetData "polykata" :?> System.Action<string, string, exn>).Invoke'


class _Statement(NamedTuple):
    start: int
    end: int
    """Positions among the file's lines."""
    indent: int
    code: str
    """Without its comments and the content of its strings."""


def stepwise_copy(path: Path, folder: Path, passing: Passing) -> Path:
    """The file itself stays, since the driver looks up definitions in it."""
    copy = folder / ".stepwise" / path.relative_to(folder).with_suffix(".copy.fs")
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_text(_File(path, folder).rewritten(*passing), encoding="utf-8")
    return copy


def opening(place: Place, folder: Path) -> Place | None:
    """The `open` on that line, if there is one."""
    file = _File(folder / place.file, folder)
    found = (file.place(x) for x in file.statements() if re.match(r"open\b", x.code))
    return next((x for x in found if x.line == place.line), None)


class _File:
    def __init__(self, path: Path, folder: Path) -> None:
        self._name, self._path = path.relative_to(folder).as_posix(), path
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        self._lines, self._masked = text.split("\n"), masked(text).split("\n")
        # Above the student's first line there may be a header of ours.
        own = f'#line 1 @"{path}"'
        self._header = self._lines.index(own) + 1 if own in self._lines else 0

    def rewritten(self, skip: Collection[Place], hurries: bool) -> str:
        lines, done = [self._line_mark(self._header)], 0
        last = max((x.line for x in skip if x.file == self._name), default=0)
        for statement in self.statements():
            place = self.place(statement)
            is_hurried = hurries and place.line > last
            if (new := self._replacement(statement, place in skip, is_hurried)) is not None:
                lines += [*self._lines[done : statement.start], *new]
                lines.append(self._line_mark(done := statement.end))
        return "\n".join([*lines, *self._lines[done:]])

    def statements(self) -> Iterator[_Statement]:
        """By their indentation, in every module."""
        start, end, indent, depth, is_open = -1, 0, 0, 0, True
        for at, line in enumerate([*self._masked, "(END"]):
            if not (code := line.lstrip()):
                continue
            own = len(line) - len(code)
            is_next = depth <= 0 and own <= indent and not re.match(_GOES_ON, code)
            is_attributed = start >= 0 and self._masked[end - 1].rstrip().endswith(">]")
            if is_open or (is_next and not is_attributed) or at == len(self._masked):
                if start >= 0:
                    whole = "\n".join(self._masked[start:end]).strip()
                    yield _Statement(start, end, indent, whole)
                start, indent, depth = at, own, 0
            depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
            end = at + 1
            is_open = bool(re.match(r"(?:\[<.*?>\]\s*)*(?:module|namespace)\b[^=]*=?\s*$", code))

    def _replacement(
        self, statement: _Statement, is_skipped: bool, is_hurried: bool
    ) -> list[str] | None:
        value = re.match(_VALUE, statement.code)
        if value and not re.match(_HARMLESS, value["body"]):
            lines = self._value(statement, value, is_skipped, is_hurried)
        elif re.match(_DECLARES, statement.code) and not is_skipped:
            return None
        elif is_skipped or is_hurried:
            lines = [f"do {self._tell('passed', statement)}"]
        else:
            lines = self._tried(statement, ["let _ =", *self._original(statement), "()"])
        return [x if x.startswith("#") else " " * statement.indent + x for x in lines]

    def _value(
        self, statement: _Statement, value: re.Match[str], is_skipped: bool, is_hurried: bool
    ) -> list[str]:
        """Each name becomes a type function, which is run at every use. So it keeps its type, and
        raises if it has no value. In a hurry, the value is only worked out if it is wanted."""
        pattern = re.sub(r":[^,)]*", "", value["pattern"])
        names = [x for x in re.findall(_ONE, pattern) if x != "_"]
        all_names, cell = f"({', '.join(names)})", f"polykata'{statement.start}"
        lines = [f"let private {cell} =", "  lazy (", *self._original(statement)]
        lines += [f"        {all_names})"]
        is_deferred = is_hurried and not value["mutable"]
        if is_skipped:
            lines += [f"do {self._tell('passed', statement, names)}"]
        elif not is_deferred:
            lines += self._tried(statement, [f"{cell}.Force() |> ignore"], names)
        for name in names:
            has_value = "true" if is_deferred else f"{cell}.IsValueCreated"
            taken = f"if {has_value} then (let {all_names} = {cell}.Value in {name}) else"
            access = value["access"] or ""
            if value["mutable"]:
                lines += [f"let mutable {access}{name} = {taken} Unchecked.defaultof<_>"]
            else:
                lacks = f'raise (System.MissingFieldException "`{name}` has no value")'
                lines += [f"let {access}{name}<'Polykata> = {taken} {lacks}"]
        return lines

    def _tried(
        self, statement: _Statement, body: list[str], names: Collection[str] = ()
    ) -> list[str]:
        inner = [x if x.startswith("#") else f"    {x}" for x in body]
        passed = self._tell("passed", statement, names, "error")
        at = self._tell("at", statement)
        return ["do", f"  {at}", "  try", *inner, f"  with error -> {passed}"]

    def _original(self, statement: _Statement) -> list[str]:
        """As one piece, eight columns further in, and without what only a module allows."""
        span = range(statement.start, statement.end)
        margins = ("" if self._masked[at].startswith(IN_STRING) else " " * 8 for at in span)
        lines = [margin + self._lines[at] for margin, at in zip(margins, span, strict=True)]
        words = r"^(\s*(?:let\s+(?:mutable\s+)?)?)(do|private|internal|public)\b"
        lines[0] = re.sub(words, lambda x: x[1] + " " * len(x[2]), lines[0])
        return [self._line_mark(statement.start) + "\n" + "\n".join(lines)]

    def _tell(
        self, word: str, statement: _Statement, names: Collection[str] = (), error: str = "null"
    ) -> str:
        place = self.place(statement)
        body = {"file": place.file, "line": place.line, "column": place.column, "defines": [*names]}
        return f'{_TELL}("{word}", """{json.dumps(body)}""", {error})'

    def place(self, statement: _Statement) -> Place:
        return Place(self._name, statement.start + 1 - self._header, statement.indent + 1)

    def _line_mark(self, at: int) -> str:
        return f'#line {at + 1 - self._header} @"{self._path}"'
