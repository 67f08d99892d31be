"""The edits to a block of statements."""

import ast
from collections.abc import Iterator
from typing import Any

from polykata.languages.contract.drafts import Edit
from polykata.languages.python.edits.expressions import GIVES_NONE, OPERATOR, other_operators
from polykata.languages.python.edits.sites import Scope, call, called, name
from polykata.languages.python.trees import changed, is_bare_constant, literal

Block = list[ast.stmt]
Edits = Iterator[tuple[Block, Edit]]

_NO_RETURN = "whether a `return` is missing"
_TOO_EARLY = "whether the `return` comes too early"
_PRINT = "whether you need `print` or `return`"
_INDENTATION = "the indentation: which block the line belongs to"
_STORED = "whether the value is stored, with `=`"

_IN_PLACE = {"append", "extend", "insert", "remove", "sort", "reverse", "add", "update", "discard"}
_LOOPS = (ast.For, ast.While)
_COMPOUND = (*_LOOPS, ast.If)
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_USUAL_RESULTS: tuple[Any, ...] = (0, False, True, [], "", -1, 1)


def block_edits(block: Block, owner: ast.AST, scope: Scope) -> Edits:
    for at, statement in enumerate(block):
        if not isinstance(statement, _DEFINITIONS) and not is_bare_constant(statement):
            before, after = block[:at], block[at + 1 :]
            nothing = ast.copy_location(ast.Pass(), statement)
            for new, change, size in _replacements(statement, scope):
                yield [*before, *new, *after] or [nothing], _edit(statement, change, size)
            for new, moved, change in _moves(statement, after):
                yield [*before, *new], Edit(moved.lineno, statement.lineno, change, 2)
    if isinstance(owner, ast.FunctionDef):
        yield from _additions(block, scope)


def _edit(statement: ast.stmt, change: str, size: int) -> Edit:
    return Edit(statement.lineno, statement.lineno, change, size)


def _replacements(statement: ast.stmt, scope: Scope) -> Iterator[tuple[Block, str, int]]:
    def at(new: ast.stmt) -> ast.stmt:
        return ast.copy_location(new, statement)

    match statement:
        case ast.AugAssign(target=target, value=value):
            for operator in other_operators(statement.op):
                yield [changed(statement, op=operator)], OPERATOR, 0
            yield [at(ast.Assign([target], value))], OPERATOR, 0
        case ast.Assign(value=ast.Call(func=ast.Attribute(attr=method))) if method in _IN_PLACE:
            yield [at(ast.Expr(statement.value))], GIVES_NONE, 1
        case ast.Return(ast.Call(ast.Attribute(owner, method)) as value) if method in _IN_PLACE:
            yield [at(ast.Expr(value)), at(ast.Return(owner))], GIVES_NONE, 1
        case ast.Assign([ast.Name() | ast.Attribute() | ast.Subscript() as stored], value):
            for operator in (ast.Add(), ast.Sub(), ast.Mult()):
                yield [at(ast.AugAssign(stored, operator, value))], OPERATOR, 0
        case ast.Expr(ast.Call(ast.Name("print"), [*_, value])):
            yield [at(ast.Return(value))], _PRINT, 1
        case ast.Expr(value):
            yield [at(ast.Return(value))], _NO_RETURN, 1
            yield from (([at(x)], _STORED, 1) for x in _storing(value))
        case ast.Return(ast.Call(ast.Name("print"), [value])):
            yield [at(ast.Return(value))], _PRINT, 1
        case ast.Return(None):
            results = [*map(name, scope.variables), literal(0)]
            yield from (([at(ast.Return(x))], "what is returned", 1) for x in results)
        case ast.Return(ast.expr() as value):
            yield [at(ast.Expr(value))], _TOO_EARLY, 1
            yield [at(ast.Expr(call("print", value)))], _PRINT, 1
        case ast.Raise(ast.expr() as value):
            yield [at(ast.Return(value))], "whether you need `raise` or `return`", 1
        case ast.Break() | ast.Continue():
            other = ast.Continue() if isinstance(statement, ast.Break) else ast.Break()
            yield [at(other)], "`break` or `continue`", 0
        case ast.If(test, body, []):
            yield [at(ast.While(test, body, []))], "`if` or `while`", 1
        case ast.While(test, body, []):
            yield [at(ast.If(test, body, []))], "`if` or `while`", 1
        case _:
            pass
    if not isinstance(statement, (*_LOOPS, ast.Return, ast.Pass)):
        yield [], "whether the line should be there at all", 2


def _storing(value: ast.expr) -> Iterator[ast.stmt]:
    match value:
        case ast.Compare(target, [ast.Eq()], [right]):
            yield ast.Assign([target], right)
        case ast.BinOp(target) | ast.Call(ast.Attribute(target)) | ast.Call(_, [target, *_]):
            if called(value) not in _IN_PLACE:
                yield ast.Assign([target], value)
        case _:
            pass


def _moves(statement: ast.stmt, after: Block) -> Iterator[tuple[Block, ast.stmt, str]]:
    """The block from this statement on, and the statement that has moved."""
    following, rest = after[0] if after else None, after[1:]
    if following and not isinstance(following, _DEFINITIONS):
        yield [following, statement, *rest], statement, "the order of this line and the next"
    if not isinstance(statement, _COMPOUND):
        return
    for shorter, last in _without_last(statement):
        is_early = isinstance(last, ast.Return) and isinstance(statement, _LOOPS)
        yield [shorter, last, *after], last, _TOO_EARLY if is_early else _INDENTATION
    first, *others = statement.body
    if others and isinstance(first, ast.Assign):
        yield [first, changed(statement, body=others), *after], first, _INDENTATION
    if following:
        field = "orelse" if statement.orelse else "body"
        longer = changed(statement, **{field: [*getattr(statement, field), following]})
        yield [longer, *rest], following, _INDENTATION
        if isinstance(statement, ast.If) and isinstance(following, ast.If) and field == "body":
            yield [changed(statement, orelse=[following]), *rest], following, "`if` or `elif`"


def _without_last(statement: Any) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    """A compound statement without its last statement, at each depth, and that statement."""
    field = "orelse" if statement.orelse else "body"
    *others, last = getattr(statement, field)
    if others or field == "orelse":
        yield changed(statement, **{field: others}), last
    for shorter, inner in _without_last(last) if isinstance(last, _COMPOUND) else ():
        yield changed(statement, **{field: [*others, shorter]}), inner


def _additions(body: Block, scope: Scope) -> Edits:
    """To the body of a function."""
    if not isinstance(last := body[-1], ast.Return):
        variables, lengths = map(name, scope.variables), map(name, scope.parameters)
        results = [*variables, *(call("len", x) for x in lengths), *map(literal, _USUAL_RESULTS)]
        end = max(x.lineno for x in ast.walk(last) if isinstance(x, ast.stmt))
        edit = Edit(end, last.lineno, f"{_NO_RETURN} after it", 2)
        for result in results:
            yield [*body, ast.Return(result, lineno=end)], edit
    first = next((x for x in body if not is_bare_constant(x)), last)
    for variable in map(name, scope.parameters):
        copy = ast.Assign([variable], call("list", variable), lineno=first.lineno)
        yield [copy, *body], _edit(first, "whether an argument must first be copied", 2)
    for variable in map(name, _unset(body, scope)):
        for value in map(literal, ([], 0, "")):
            start = ast.Assign([variable], value, lineno=first.lineno)
            yield [start, *body], _edit(first, "whether a variable needs a first value above it", 2)
    edit = _edit(first, "whether an empty input needs an `if` above it", 2)
    for parameter in map(name, scope.parameters):
        is_empty = ast.Compare(call("len", parameter), [ast.Eq()], [literal(0)])
        for result in (parameter, *map(literal, (*_USUAL_RESULTS, None))):
            guard = ast.If(is_empty, [ast.Return(result, lineno=first.lineno)], [])
            yield [ast.copy_location(guard, first), *body], edit


def _unset(body: Block, scope: Scope) -> list[str]:
    """The names that are added to, but never given a value."""
    nodes: list[Any] = [node for statement in body for node in ast.walk(statement)]
    added: list[ast.expr] = [x.target for x in nodes if isinstance(x, ast.AugAssign)]
    stored = [x for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)]
    given = {x.id for x in stored if x not in added} | (scope.known - {x.id for x in stored})
    added += [x.value for x in nodes if isinstance(x, ast.Attribute) and x.attr in _IN_PLACE]
    names = {x.id for x in added if isinstance(x, ast.Name)}
    return sorted(names - given - {*scope.parameters})
