"""Tells, without running it, that a program only defines its functions."""

import ast

from polykata.languages.python.trees import parsed


def uncalled(source: str) -> tuple[str, int] | None:
    body = module.body if (module := parsed(source)) else []
    functions = {x.name: x for x in body if isinstance(x, ast.FunctionDef)}
    others = (x for x in body if not isinstance(x, ast.FunctionDef) and not _is_misspelt_guard(x))
    # A name that stands alone is a call without its brackets.
    run = (x for x in others if not (isinstance(x, ast.Expr) and isinstance(x.value, ast.Name)))
    if not functions or _names(*run) & functions.keys():
        return None
    if any(x.decorator_list for x in functions.values()):
        return None
    used = {name for x in functions.values() for name in _names(x) - {x.name}}
    name = "main" if "main" in functions else next((x for x in functions if x not in used), None)
    return (name, functions[name].lineno) if name else None


def _names(*nodes: ast.AST) -> set[str]:
    return {x.id for node in nodes for x in ast.walk(node) if isinstance(x, ast.Name)}


def _is_misspelt_guard(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant(name)]), _, []):
            return name != "__main__"
        case _:
            return False
