"""Where in a tree an edit is made, and which names it may use there."""

import ast
from typing import Any, NamedTuple

_MOST_VARIABLES = 12
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Scope(NamedTuple):
    parameters: tuple[str, ...]
    variables: tuple[str, ...]
    """With the parameters."""
    attributes: tuple[str, ...]
    """Those that the class around it sets on `self`."""
    known: frozenset[str]
    """Every name that is defined here or around here."""

    @staticmethod
    def of(node: ast.AST, outer: "Scope | None" = None) -> "Scope":
        nodes = list(ast.iter_child_nodes(node))
        for inner in nodes:
            nodes += () if isinstance(inner, _DEFINITIONS) else ast.iter_child_nodes(inner)
        signature = getattr(node, "args", None)
        parameters = [x.arg for x in signature.args if x.arg != "self"] if signature else []
        stored = [x.id for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)]
        variables = [*dict.fromkeys([*parameters, *stored])]
        known = {*variables, *(outer.known if outer else ())}
        known.update(x.arg for x in nodes if isinstance(x, ast.arg))
        known.update(x.name for x in nodes if isinstance(x, _DEFINITIONS))
        known.update(x.asname or x.name for x in nodes if isinstance(x, ast.alias))
        attributes = outer.attributes if outer else ()
        if isinstance(node, ast.ClassDef):
            own: list[Any] = [x for x in ast.walk(node) if is_of_self(x)]
            attributes = tuple(dict.fromkeys(x.attr for x in own if isinstance(x.ctx, ast.Store)))
        some = tuple(variables[:_MOST_VARIABLES]), attributes[:_MOST_VARIABLES]
        return Scope(tuple(parameters), *some, frozenset(known))


class Site(NamedTuple):
    node: Any
    above: "Site | None"
    field: str
    """Of the node above."""
    scope: Scope
    statement: int

    @property
    def parent(self) -> Any:
        return self.above and self.above.node


def is_of_self(node: Any) -> bool:
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"


def name(text: str) -> ast.Name:
    return ast.Name(text, ast.Load())


def call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(name(function), [*arguments], [])


def called(node: object) -> str:
    """The name of the function or the method, if the node is a call of one."""
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "id", "") or getattr(function, "attr", ""))
