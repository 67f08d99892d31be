"""The parameters of a Python function, as its source names them."""

import ast

from polykata.languages.contract.parameters import Parameter
from polykata.languages.python.trees import parsed


def parameters(function: str, source: str, line: int) -> list[Parameter]:
    nodes = ast.walk(module) if (module := parsed(source)) else ()
    later = [
        x
        for x in nodes
        if isinstance(x, ast.FunctionDef) and x.name == function and x.lineno >= line
    ]
    if not later:
        return []
    given = min(later, key=lambda x: x.lineno).args
    positional = [*given.posonlyargs, *given.args]
    required = len(positional) - len(given.defaults)
    return [
        *(_named(x, at >= required) for at, x in enumerate(positional)),
        *(_named(x, bool(y)) for x, y in zip(given.kwonlyargs, given.kw_defaults, strict=True)),
        *(Parameter(None, True) for rest in (given.vararg, given.kwarg) if rest),
    ]


def _named(argument: ast.arg, is_optional: bool) -> Parameter:
    return Parameter(argument.arg.lstrip("_") or None, is_optional)
