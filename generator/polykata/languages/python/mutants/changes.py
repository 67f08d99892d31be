"""What each kind of node can be changed into. The nodes given are never altered."""

import ast
from collections.abc import Iterator, Sequence
from typing import Any

from polykata.languages.python import near_misses
from polykata.languages.python.trees import Item, changed, each_swapped, literal

_CONDITIONS = {"test", "ifs", "guard"}


def changes(node: ast.AST, parent: ast.AST, field: str) -> Iterator[ast.AST]:
    if isinstance(node, ast.expr):
        if field in _CONDITIONS and not isinstance(parent, ast.Assert):
            yield from _condition(node, parent)
        yield from _expression(node, parent)
    elif isinstance(node, ast.stmt):
        yield from _statement(node, parent)
    elif isinstance(node, ast.pattern):
        yield from _pattern(node, parent)


def _each_dropped(items: Sequence[Item]) -> Iterator[list[Item]]:
    return ([*items[:at], *items[at + 1 :]] for at in range(len(items)))


def _off_by_one(node: ast.expr) -> Iterator[ast.expr]:
    """A constant gets changes of its own."""
    plain = node.operand if isinstance(node, ast.UnaryOp) else node
    if not isinstance(plain, ast.Constant | ast.Starred | ast.Tuple):
        yield from (ast.BinOp(node, op, ast.Constant(1)) for op in (ast.Add(), ast.Sub()))


def _condition(node: ast.expr, parent: ast.AST) -> Iterator[ast.expr]:
    yield ast.Constant(False)
    if not isinstance(parent, ast.While):
        yield ast.Constant(True)
    # These are negated by a change to their operator.
    if not isinstance(node, ast.Compare | ast.UnaryOp | ast.Constant):
        yield ast.UnaryOp(ast.Not(), node)


def _expression(node: ast.expr, parent: ast.AST) -> Iterator[ast.expr]:
    match node:
        case ast.Constant(value=value):
            yield from map(literal, _other_constants(value, parent))
        case ast.BinOp(left=left, op=op, right=right):
            yield from (changed(node, op=x()) for x in near_misses.ARITHMETIC.get(type(op), ()))
            yield from (left, right)
            if not _commutes(node):
                yield changed(node, left=right, right=left)
        case ast.UnaryOp(op=ast.Not() | ast.USub() | ast.Invert(), operand=operand):
            yield operand
        case ast.BoolOp(op=op, values=values):
            yield changed(node, op=ast.Or() if isinstance(op, ast.And) else ast.And())
            for rest in _each_dropped(values):
                yield changed(node, values=rest) if rest[1:] else rest[0]
        case ast.Compare():
            yield from _comparison(node)
        case ast.Call():
            yield from _call(node)
        case ast.Subscript(slice=ast.Slice() as part):
            if isinstance(node.ctx, ast.Load):
                yield node.value
            yield from (changed(node, slice=other) for other in _slice(part))
        case ast.Subscript(slice=index):
            yield from (changed(node, slice=other) for other in _off_by_one(index))
        case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
            is_table = isinstance(node, ast.Set) or _is_searched(node, parent)
            if not is_table:
                yield from (changed(node, elts=other) for other in each_swapped(items))
            # A short tuple with a part missing has another type, which any case notices.
            if is_table or isinstance(node, ast.List) or len(items) > 2 or _is_named(parent):
                yield from (changed(node, elts=rest) for rest in _each_dropped(items))
        case ast.Dict(keys=keys, values=values):
            for rest_keys, rest in zip(_each_dropped(keys), _each_dropped(values), strict=True):
                yield changed(node, keys=rest_keys, values=rest)
        case ast.SetComp(elt=item, generators=generators):
            yield ast.ListComp(item, generators)
        case _:
            pass


def _commutes(node: ast.BinOp) -> bool:
    """`+` does where one side is a number, and so no text or list."""
    if isinstance(node.op, ast.Add):
        sides = (x.value for x in (node.left, node.right) if isinstance(x, ast.Constant))
        return any(isinstance(value, int | float) for value in sides)
    return isinstance(node.op, ast.Mult | ast.BitAnd | ast.BitOr | ast.BitXor)


def _is_searched(node: ast.expr, parent: ast.AST) -> bool:
    is_right = isinstance(parent, ast.Compare) and node is parent.comparators[-1]
    return is_right and isinstance(vars(parent)["ops"][-1], ast.In | ast.NotIn)


def _is_named(parent: ast.AST) -> bool:
    return isinstance(parent, ast.Assign | ast.AnnAssign | ast.Call | ast.For | ast.ExceptHandler)


def _other_constants(value: object, parent: ast.AST) -> Iterator[Any]:
    match value:
        case bool():
            yield not value
        case int() | float():
            yield from (value + 1, value - 1)
        case str():
            yield f"{value}X"
            if value and not isinstance(parent, ast.Call | ast.JoinedStr):
                yield ""
            if len(value) > 1:
                yield from (value[:-1], value[1:])
        case _:
            pass


def _comparison(node: ast.Compare) -> Iterator[ast.expr]:
    ops, rights = node.ops, node.comparators
    for at, op in enumerate(ops):
        for other in near_misses.COMPARISONS[type(op)]:
            yield changed(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
    if len(ops) > 1:
        yield ast.Compare(node.left, ops[:-1], rights[:-1])
        yield ast.Compare(rights[0], ops[1:], rights[1:])
    elif isinstance(rights[0], ast.Constant) and rights[0].value is None:
        # Taking 0 or "" for None.
        yield ast.UnaryOp(ast.Not(), node.left) if isinstance(ops[0], ast.Is) else node.left


def _slice(part: ast.Slice) -> Iterator[ast.Slice]:
    for field in ("lower", "upper", "step"):
        if bound := getattr(part, field):
            yield from (changed(part, **{field: x}) for x in (None, *_off_by_one(bound)))


def _call(node: ast.Call) -> Iterator[ast.expr]:
    arguments = node.args
    plain = [x for x in arguments if not isinstance(x, ast.Starred)]
    yield from (changed(node, keywords=rest) for rest in _each_dropped(node.keywords))
    name = node.func.id if isinstance(node.func, ast.Name) else ""
    if name not in ("min", "max", "isinstance"):
        yield from (changed(node, args=other) for other in each_swapped(arguments))
    for other in near_misses.FUNCTIONS.get(name, ()):
        keywords = node.keywords if other in ("min", "max") else []
        yield ast.Call(ast.Name(other, ast.Load()), arguments, keywords)
    if name in near_misses.DROPPED_FUNCTIONS:
        yield from plain[:1]
    elif name in ("min", "max") and len(plain) > 1:
        yield from plain
    elif name == "range":
        for at, argument in enumerate(arguments):
            for moved in _off_by_one(argument):
                yield changed(node, args=[*arguments[:at], moved, *arguments[at + 1 :]])
    elif isinstance(node.func, ast.Attribute):
        owner, method = node.func.value, node.func.attr
        for other in near_misses.METHODS.get(method, ()):
            yield changed(node, func=changed(node.func, attr=other))
        if method in near_misses.DROPPED_METHODS:
            yield owner
        if method in ("startswith", "endswith") and len(plain) == 1:
            yield ast.Compare(plain[0], [ast.In()], [owner])
        if method in ("split", "rsplit", "strip", "pop", "get", "replace") and arguments:
            yield changed(node, args=arguments[:-1])
        if method == "split" and not arguments:
            yield changed(node, args=[ast.Constant(" ")])


def _statement(node: ast.stmt, parent: ast.AST) -> Iterator[ast.stmt]:
    match node:
        case ast.AugAssign(target=target, op=op, value=value):
            yield from (changed(node, op=x()) for x in near_misses.ARITHMETIC.get(type(op), ()))
            yield ast.copy_location(ast.Assign([target], value), node)
            yield ast.Pass()
        case ast.Break():
            yield from (ast.Continue(), ast.Pass())
        case ast.Continue():
            yield from (ast.Break(), ast.Pass())
        case ast.Match(cases=cases):
            yield from (changed(node, cases=rest) for rest in _each_dropped(cases))
        case ast.Try(handlers=[_, _, *_] as handlers):
            yield from (changed(node, handlers=rest) for rest in _each_dropped(handlers))
        case ast.If() | ast.For() | ast.While() if node.orelse:
            yield changed(node, orelse=[])
        case ast.Expr() | ast.Raise() | ast.Delete() | ast.For():
            yield ast.Pass()
        case ast.Return() if not isinstance(parent, ast.FunctionDef):
            yield ast.Pass()
        case ast.Assign() | ast.AnnAssign() if not isinstance(parent, ast.Module | ast.ClassDef):
            if node.value:
                yield ast.Pass()
        case _:
            pass


def _pattern(node: ast.pattern, parent: ast.AST) -> Iterator[ast.pattern]:
    match node:
        case ast.MatchOr(patterns=patterns):
            for rest in _each_dropped(patterns):
                yield changed(node, patterns=rest) if rest[1:] else rest[0]
        case ast.MatchSequence(patterns=patterns):
            yield from (changed(node, patterns=other) for other in each_swapped(patterns))
        case ast.MatchSingleton(value=bool(value)):
            yield changed(node, value=not value)
        case _:
            pass
    is_choice = isinstance(node, ast.MatchValue | ast.MatchSingleton | ast.MatchOr)
    if is_choice and not isinstance(parent, ast.MatchOr):
        yield ast.MatchAs(None, None)
