"""Reads as much of Gleam's syntax as it takes to know what a module needs and offers."""

import re

_TEXT_OR_COMMENT = re.compile(r'"(?:[^"\\]++|\\.)*+"?|//[^\n]*', re.DOTALL)
_IMPORT = re.compile(r"\bimport\s+([a-z]\w*(?:\s*/\s*[a-z]\w*)*)", re.ASCII)
_CONSTANT = re.compile(
    r"(?P<elsewhere>@target\s*\(\s*javascript\s*\)(?:\s*@\w+(?:\s*\([^()]*\))?)*+\s*)?"
    r"\bpub\s+const\s+(?P<name>\w+)"
)


def bare(source: str) -> str:
    """Without its strings and comments, line for line."""
    return _TEXT_OR_COMMENT.sub(lambda found: " " + "\n" * found[0].count("\n"), source)


def constants(source: str) -> dict[str, int]:
    """The line of each public constant that there is on Erlang."""
    code = bare(source)
    here = (found for found in _CONSTANT.finditer(code) if not found["elsewhere"])
    return {found["name"]: code.count("\n", 0, found.start()) + 1 for found in here}


def imports(source: str) -> set[str]:
    return {"".join(name.split()) for name in _IMPORT.findall(bare(source))}


def imports_library(source: str) -> bool:
    return any(name.startswith("gleam/") for name in imports(source))


def import_lines(module: str, tests: str) -> list[str]:
    """Just what generated tests use, since an unused import is a warning."""
    code = bare(tests)
    modules = [name for name in ("dict", "set") if re.search(rf"(?<![\w.]){name}\.", code)]
    names = [f"gleam/{name}" for name in modules] + [module] * (f"{module}." in code)
    if options := sorted(set(re.findall(r"(?<![\w.])(None|Some)\b", code))):
        names.append(f"gleam/option.{{{', '.join(options)}}}")
    return [f"import {name}" for name in sorted(names)]
