"""Mutants of Python source. The source is parsed and compiled here, but never run."""

import ast
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from polykata.languages.contract.mutant import Mutant, Unmutable, Variant
from polykata.languages.python.mutants.changes import changes
from polykata.languages.python.mutants.choices import HELPER, Choices
from polykata.languages.python.mutants.reach import Reach, is_inert, is_main_block
from polykata.languages.python.trees import LEFT_ALONE, parse

_MOST_CONSTANTS = 12
_SHORT_TABLE = 3


class _Site(NamedTuple):
    node: ast.AST
    ancestors: tuple[ast.AST, ...]
    """Its parent first."""
    field: str
    position: int | None


def mutants(source: str, is_program: bool = False) -> list[Mutant]:
    """In the order of the source. There are none if it is not Python."""
    with _reading():
        return sorted(_mutants(parse(source), source, is_program), key=_position)
    return []


def variants(source: str, is_program: bool, given: frozenset[str]) -> list[Variant]:
    """In the order of the source."""
    with _reading():
        found = _variants(parse(source), source, is_program, given)
        return sorted(found, key=lambda x: _position(x.mutant))
    return []


def _position(mutant: Mutant) -> tuple[int, int]:
    return mutant.line, mutant.column


@contextmanager
def _reading() -> Iterator[None]:
    with warnings.catch_warnings(action="ignore"):
        try:
            yield
        except SyntaxError:
            pass
        except RecursionError:
            raise Unmutable("an expression is too long or too deep") from None
        except ValueError as error:  # Such as for an unprintable character in an f-string's braces.
            raise Unmutable(f"Python cannot write an expression out again ({error})") from None


def _mutants(module: ast.Module, source: str, is_program: bool) -> Iterator[Mutant]:
    lines = source.encode(errors="replace").splitlines()
    texts = [ast.unparse(statement) for statement in module.body]
    reach = Reach(module)
    for at, statement in enumerate(module.body):
        untouched = reach.untouched_by(statement)
        constants = _Constants(reach.used_by(statement))
        seen = {texts[at]}
        for site in list(_sites(_Site(statement, (module,), "body", at), is_program)):
            for new in changes(site.node, site.ancestors[0], site.field):
                with _swapped(site, new):
                    text = ast.unparse(module.body[at])
                if text in seen or not _compiles(text):
                    continue
                seen.add(text)
                members = _changed_members(site.node, new)
                start: Any = members.first or site.node
                column = len(lines[start.lineno - 1][: start.col_offset].decode()) + 1
                yield Mutant(
                    "\n".join([*texts[:at], text, *texts[at + 1 :], ""]),
                    start.lineno,
                    column,
                    *(members.shown or _shown(site.node, new)),
                    constants.near(start, site),
                    untouched,
                    reach.names - untouched,
                )


def _variants(
    module: ast.Module, source: str, is_program: bool, given: frozenset[str]
) -> Iterator[Variant]:
    lines = source.encode(errors="replace").splitlines()
    choices, reach = Choices(module, given), Reach(module)
    helpers = {f"{HELPER}.py": Path(__file__).with_name("otherwise.py").read_bytes()}
    texts = [ast.unparse(statement) for statement in module.body]
    first = max((n for n, x in enumerate(texts, 1) if x.startswith("from __future__")), default=0)
    for at, statement in enumerate(module.body):
        untouched = reach.untouched_by(statement)
        for site in list(_sites(_Site(statement, (module,), "body", at), is_program)):
            node: Any = site.node
            for choice, way, new in choices.others(node, site.ancestors, site.field):
                with _swapped(site, new):
                    changed = [*texts[:at], ast.unparse(statement), *texts[at + 1 :], ""]
                changed.insert(first, f"import {HELPER}")
                column = len(lines[node.lineno - 1][: node.col_offset].decode(errors="ignore")) + 1
                mutant = Mutant("\n".join(changed), node.lineno, column, ast.unparse(node), "")
                mutant = mutant._replace(untouched=untouched, touched=reach.names - untouched)
                yield Variant(choice, way, mutant, helpers)


def _sites(site: _Site, is_program: bool) -> Iterator[_Site]:
    is_main = is_program and is_main_block(site.node)
    if not is_main and (is_inert(site.node) or _is_from_stub(site.node) or _is_prompt(site)):
        return
    yield site
    ancestors = (site.node, *site.ancestors)
    for field, value in ast.iter_fields(site.node):
        if field in LEFT_ALONE or (is_main and field == "test"):
            continue
        for index, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(child, ast.AST):
                yield from _sites(_Site(child, ancestors, field, index), is_program)


def _is_prompt(site: _Site) -> bool:
    call = site.ancestors[0]
    return site.field == "args" and isinstance(call, ast.Call) and ast.unparse(call.func) == "input"


def _is_from_stub(node: ast.AST) -> bool:
    """How the stub declares a record or an enum. The judge goes by their names."""
    if isinstance(node, ast.Call):
        return ast.unparse(node) == "dataclass(frozen=True)"
    if not isinstance(node, ast.ClassDef) or list(map(ast.unparse, node.bases)) != ["Enum"]:
        return False
    return all(re.fullmatch(r"(\w+) = '\1'", ast.unparse(x).lower()) for x in node.body)


@contextmanager
def _swapped(site: _Site, new: ast.AST) -> Iterator[None]:
    """In place, since copying the tree for each mutant would cost more than running it."""

    def put(node: ast.AST) -> None:
        if site.position is None:
            setattr(site.ancestors[0], site.field, node)
        else:
            getattr(site.ancestors[0], site.field)[site.position] = node

    put(new)
    try:
        yield
    finally:
        put(site.node)


def _compiles(text: str) -> bool:
    try:
        compile(text, "mutant", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return False
    return True


class _Members(NamedTuple):
    first: ast.AST | None = None
    shown: tuple[str, str] | None = None


def _changed_members(old: ast.AST, new: ast.AST) -> _Members:
    """In a long table or a `match`, a change is known by its member and not by the whole."""
    # A condition that is a table may be changed into a constant.
    if type(old) is not type(new):
        return _Members()
    before, after = _members(old), _members(new)
    if len(before) <= _SHORT_TABLE and not isinstance(old, ast.Match):
        return _Members()
    at = next((at for at, x in enumerate(after) if x != before[at]), len(after))

    def text(members: list[tuple[ast.AST, ...]]) -> str:
        return ", ".join(": ".join(map(ast.unparse, member)) for member in members)

    if isinstance(old, ast.Match):
        return _Members(before[at][0], (f"case {text([before[at]])}", ""))
    if len(after) < len(before):
        return _Members(before[at][0], (text([before[at]]), ""))
    return _Members(before[at][0], (text(before[at : at + 2]), text(after[at : at + 2])))


def _members(node: ast.AST) -> list[tuple[ast.AST, ...]]:
    match node:
        case ast.Dict(keys=keys, values=values):
            return [(key, x) if key else (x,) for key, x in zip(keys, values, strict=True)]
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return [(item,) for item in items]
        case ast.Match(cases=cases):
            return [(case.pattern,) for case in cases]
        case _:
            return []


def _shown(old: ast.AST, new: ast.AST) -> tuple[str, str]:
    """Both on one line, without the lines that they have in common."""
    before, after = ([x.strip() for x in ast.unparse(n).strip().split("\n")] for n in (old, new))
    if isinstance(new, ast.Pass):
        return " ".join(before), ""
    for end in (0, -1):
        while before and after and before[end] == after[end]:
            del before[end], after[end]
    return " ".join(before), " ".join(after)


class _Constants:
    """Those around a site, and then those of the statements that its own statement uses."""

    def __init__(self, used: list[ast.stmt]) -> None:
        self._used = used
        self._within: dict[ast.AST, list[int | float | str]] = {}

    def near(self, start: ast.AST, site: _Site) -> tuple[int | float | str, ...]:
        found: list[int | float | str] = []
        for node in (start, site.node, *site.ancestors[:-1], *self._used):
            if node not in self._within:
                self._within[node] = list(_constants(node))[:_MOST_CONSTANTS]
            found += self._within[node]
        return tuple(dict.fromkeys(found))[:_MOST_CONSTANTS]


def _constants(node: ast.AST) -> Iterator[int | float | str]:
    match node:
        case ast.Constant(value=bool()):
            pass
        case ast.Constant(value=int() | float() | str() as value):
            yield value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
            yield -number
        case _:
            for child in () if is_inert(node) else ast.iter_child_nodes(node):
                yield from _constants(child)
