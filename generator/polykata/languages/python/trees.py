"""Parses Python outside the child, and makes changed copies of its nodes."""

import ast
import threading
import warnings
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)
Item = TypeVar("Item")

# A format specification is a language of its own, so changing its text only breaks it.
LEFT_ALONE = frozenset({"annotation", "returns", "type_params", "format_spec"})
"""The fields in which nothing is worth changing."""

# Neither the filter of warnings nor, in Python 3.11, the parser is safe among threads.
_parsing = threading.Lock()


def parse(source: str) -> ast.Module:
    """It shows none of the source's warnings. Raises as `ast.parse` does."""
    with _parsing, warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


def parsed(source: str) -> ast.Module | None:
    """None if Python cannot read it."""
    try:
        return parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def is_bare_constant(statement: ast.stmt) -> bool:
    """As a docstring is."""
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def changed(node: Node, **fields: Any) -> Node:
    copy = type(node).__new__(type(node))
    vars(copy).update(vars(node), **fields)
    return copy


def literal(value: Any) -> ast.expr:
    # As a bare constant, -1 would be written without the brackets that `(-1) ** n` needs.
    if isinstance(value, int | float) and value < 0:
        return ast.UnaryOp(ast.USub(), ast.Constant(-value))
    return ast.List([], ast.Load()) if value == [] else ast.Constant(value)


def each_swapped(items: Sequence[Item]) -> Iterator[list[Item]]:
    """With each pair of neighbours in turn the other way round."""
    for at in range(len(items) - 1):
        yield [*items[:at], items[at + 1], items[at], *items[at + 2 :]]
