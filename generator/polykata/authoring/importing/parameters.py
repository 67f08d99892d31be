"""Reads the names of a function's parameters off its definition, which no driver reports.

Every language here writes them after the function's name: in one pair of parentheses with commas
between them, or side by side.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from polykata.languages.language import Language

_TEXT = r"""\"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'(?!\w)"""
_TOKEN = re.compile(r"\w+|->|<<|>>|\\\\|\S")
_OPENING, _CLOSING = ("(", "[", "{", "<<"), (")", "]", "}", ">>")
_DEFAULT = ("=", "\\\\")


class Parameter(NamedTuple):
    name: str | None
    """None for a pattern."""
    is_optional: bool


def parameters_of(function: str, source: str, line: int, language: Language) -> list[Parameter]:
    """`line` is where its definition begins. Empty if they cannot be read."""
    code = "\n".join(source.split("\n")[max(line - 1, 0) :])
    code = re.sub(f"{_TEXT}|{re.escape(language.comment)}.*", " ", code)
    if not (found := re.search(rf"(?m)^(?:[ \t]*\w+[ \t]+)+{re.escape(function)}\b", code)):
        return []
    groups = list(_groups(x[0] for x in _TOKEN.finditer(code, found.end())))
    pieces = groups[0] if len(groups) == 1 else [x[0] if len(x) == 1 else ["("] for x in groups]
    return [_parameter(piece) for piece in pieces if piece not in ([], ["*"], ["/"])]


def _groups(tokens: Iterator[str]) -> Iterator[list[list[str]]]:
    """Each word or pair of parentheses up to the body, as the tokens between its commas."""
    for first in tokens:
        if first != "(":
            if not first.isidentifier() or first in ("do", "when"):
                return
            yield [[first]]
            continue
        pieces: list[list[str]] = [[]]
        depth = 1
        for token in tokens:
            if not (depth := depth + (token in _OPENING) - (token in _CLOSING)):
                break
            if token == "," and depth == 1:
                pieces.append([])
            else:
                pieces[-1].append(token)
        yield pieces


def _parameter(tokens: list[str]) -> Parameter:
    end = next((at for at, x in enumerate(tokens) if x in (":", *_DEFAULT)), len(tokens))
    is_named = end and all(x.isidentifier() and not x[0].isupper() for x in tokens[:end])
    name = tokens[end - 1].lstrip("_") if is_named else ""
    is_optional = tokens[0] == "*" or any(x in _DEFAULT for x in tokens)
    return Parameter(None if name in ("", "true", "false", "nil") else name, is_optional)
