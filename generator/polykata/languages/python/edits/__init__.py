"""Drafts of a student's Python source. It is parsed here, but never run."""

import ast
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import zip_longest
from typing import Any

from polykata.languages.contract.drafts import Draft, Edit
from polykata.languages.python.edits.blocks import block_edits
from polykata.languages.python.edits.expressions import expression_edits
from polykata.languages.python.edits.sites import Scope, Site
from polykata.languages.python.trees import LEFT_ALONE, changed, parsed

_LEFT_ALONE = LEFT_ALONE | {"decorator_list", "bases"}
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class PythonDraft:
    def __init__(
        self, module: ast.Module, texts: dict[ast.stmt, str], edits: tuple[Edit, ...] = ()
    ) -> None:
        """`texts` has the student's own for each top-level statement. No tree is ever altered."""
        self._module, self._texts, self.edits = module, texts, edits

    @cached_property
    def _parts(self) -> list[str]:
        """The text of each top-level statement."""
        try:
            return [self._texts.get(x) or ast.unparse(x) for x in self._module.body]
        except (ValueError, RecursionError):
            return []

    @cached_property
    def source(self) -> str:
        lines: list[str] = []
        for statement, text in zip(self._module.body, self._parts, strict=False):
            lines += [""] * (_start(statement) - 1 - len(lines)) + text.split("\n")
        return "\n".join([*lines, ""])

    def since(self, other: Draft) -> str:
        assert isinstance(other, PythonDraft)
        pairs = zip_longest(self._parts, other._parts, fillvalue="")
        differing = [(ours, theirs) for ours, theirs in pairs if ours != theirs]
        are_functions = all(text.startswith("def ") for pair in differing for text in pair)
        return "\n".join(ours for ours, _ in differing) if are_functions else ""

    def edited(self, ran: Collection[int]) -> Iterator["PythonDraft"]:
        top = Site(self._module, None, "", Scope.of(self._module), 0)
        for module, edit in _edited(top, ran):
            yield PythonDraft(module, self._texts, (*self.edits, edit))


def draft(source: str, without: Collection[int]) -> PythonDraft | None:
    """It lacks the top-level statements that begin on these lines."""
    if not (module := parsed(source)):
        return None
    module.body = [statement for statement in module.body if statement.lineno not in without]
    lines = source.encode(errors="replace").splitlines()
    return PythonDraft(module, {statement: _text(statement, lines) for statement in module.body})


def _start(statement: ast.stmt) -> int:
    return min(x.lineno for x in [statement, *getattr(statement, "decorator_list", ())])


def _text(statement: ast.stmt, lines: list[bytes]) -> str:
    *whole, last = lines[_start(statement) - 1 : statement.end_lineno]
    return b"\n".join([*whole, last[: statement.end_col_offset]])[statement.col_offset :].decode()


def _edited(site: Site, ran: Collection[int]) -> Iterator[tuple[Any, Edit]]:
    """Copies of the site's node, with one edit in it or below it."""
    node, scope = site.node, site.scope
    if isinstance(node, _FUNCTIONS):
        if not any(getattr(x, "lineno", 0) in ran for y in node.body for x in ast.walk(y)):
            return
        scope = Scope.of(node, scope)
    elif isinstance(node, ast.ClassDef):
        scope = Scope.of(node, scope)
    statement = node.lineno if isinstance(node, ast.stmt) else site.statement
    if isinstance(node, ast.expr):
        for new, change, size in expression_edits(node, site):
            yield new, Edit(getattr(node, "lineno", statement), statement, change, size)
    for field, value in ast.iter_fields(node):
        if field in _LEFT_ALONE:
            continue
        if isinstance(value, ast.AST) and value._fields:
            for new, edit in _edited(Site(value, site, field, scope, statement), ran):
                yield changed(node, **{field: new}), edit
        elif isinstance(value, list):
            if value and isinstance(value[0], ast.stmt):
                for block, edit in block_edits(value, node, scope):
                    yield changed(node, **{field: block}), edit
            for at, child in enumerate(value):
                inner = Site(child, site, field, scope, statement)
                for new, edit in _edited(inner, ran) if isinstance(child, ast.AST) else ():
                    yield changed(node, **{field: [*value[:at], new, *value[at + 1 :]]}), edit
