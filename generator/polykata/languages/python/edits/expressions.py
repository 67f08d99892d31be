"""The edits within an expression. Each is the new node, its kind in words, and its size."""

import ast
import builtins
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import islice

from polykata.languages.python import near_misses
from polykata.languages.python.edits.sites import Site, call, called, is_of_self, name
from polykata.languages.python.trees import changed, each_swapped, literal

Edits = Iterator[tuple[ast.expr, str, int]]

OPERATOR = "the operator"
GIVES_NONE = "whether a method gives back `None`"
_COMPARISON = "the comparison"
_CONDITION = "whether the condition is the wrong way round"
_BOUND = "the loop's bound: where it starts or ends"
_VARIABLE = "which variable is used"
_SPELLING = "the spelling of a name"
_FUNCTION = "which function or method is called"
_BRACKETS = "the brackets"
_POSITION = "whether you need an item or its position"

_COMPARISONS = (
    (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot, ast.Eq, ast.NotEq),
)
_MAY_BE_NUMBER = (ast.Name, ast.BinOp, ast.Call, ast.Attribute, ast.Subscript)
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod)
_COUNTING = (ast.Return, ast.Compare, ast.Assign, ast.Slice, ast.FormattedValue, ast.Yield)
_METHODS = sorted({x for of in (list, str, dict, set) for x in dir(of) if x[0] != "_"})
_BUILT_IN = frozenset(dir(builtins))
_MOST_SWAPS = 20


def expression_edits(node: ast.expr, site: Site) -> Edits:
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    yield from _by_kind(node, site, is_read)
    if is_read and not isinstance(node, ast.Starred | ast.Slice | ast.FormattedValue):
        yield from _by_place(node, site)


def other_operators(operator: ast.operator) -> list[ast.operator]:
    kind = type(operator)
    near = [other for other, misses in near_misses.ARITHMETIC.items() if kind in misses]
    others = [*near_misses.ARITHMETIC.get(kind, ()), *near, *_ARITHMETIC * (kind in _ARITHMETIC)]
    return [other() for other in dict.fromkeys(others) if other is not kind]


def _by_kind(node: ast.expr, site: Site, is_read: bool) -> Edits:
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value), "`True` or `False`", 0
        case ast.Constant(value=int(value) | float(value)):
            yield from ((literal(value + x), _one_off(site), 0) for x in (1, -1))
        case ast.Compare(ops=operators):
            for at, operator in enumerate(operators):
                group = next(x for x in _COMPARISONS if type(operator) in x)
                for other in (x() for x in group if x is not type(operator)):
                    ops = [*operators[:at], other, *operators[at + 1 :]]
                    yield changed(node, ops=ops), _COMPARISON, 0
        case ast.BinOp(left=left, op=operator, right=right):
            # `n * 1` for `n - 1` would be one more or less, under another name.
            is_one = isinstance(right, ast.Constant) and right.value == 1
            for new in other_operators(operator):
                if not is_one or isinstance(new, ast.Add | ast.Sub):
                    yield changed(node, op=new), OPERATOR, 0
            yield (
                changed(node, left=right, right=left),
                "the order of the values around an operator",
                0,
            )
        case ast.BoolOp(op=operator):
            flipped = ast.Or() if isinstance(operator, ast.And) else ast.And()
            yield changed(node, op=flipped), "`and` or `or`", 0
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield operand, _CONDITION, 0
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            yield operand, "the minus sign", 0
        case ast.Name():
            yield from _names(node, site, is_read)
        case ast.Attribute():
            yield from _attributes(node, site, is_read)
        case ast.Call():
            yield from _calls(node, site)
        case ast.Subscript(value=value, slice=index) if is_read and type(index) is not ast.Slice:
            yield ast.Call(value, [index], []), _BRACKETS, 1
            yield index, _POSITION, 1
        case ast.Tuple(elts=items) | ast.List(elts=items):
            for swapped in _swaps(items):
                yield changed(node, elts=swapped), "the order of two items", 0
            if is_read and isinstance(node, ast.Tuple):
                yield ast.List(items, ast.Load()), _BRACKETS, 1
        case _:
            pass


def _by_place(node: ast.expr, site: Site) -> Edits:
    """The edits that depend on what the value is for."""
    parent, field = site.parent, site.field
    if field in ("test", "ifs") and not isinstance(node, ast.Compare | ast.UnaryOp | ast.Constant):
        yield ast.UnaryOp(ast.Not(), node), _CONDITION, 0

    is_counted = isinstance(parent, _COUNTING) or field in ("slice", "elt", "elts")
    is_counted |= field == "args" and called(parent) not in ("len", "sum", "sorted", "enumerate")
    if is_counted and isinstance(node, _MAY_BE_NUMBER):
        yield from ((_plus(node, x), _one_off(site), 1) for x in (1, -1))
    if field == "iter" and called(node) == "len":
        yield call("range", node), _BOUND, 1
    elif field == "iter" and not isinstance(node, ast.Call):
        yield call("range", call("len", node)), _POSITION, 1
        yield call("list", node), "whether the list changes while the loop goes through it", 1
    elif field == "args" and called(parent) == "range" and isinstance(node, ast.Name):
        yield call("len", node), _BOUND, 1
    if isinstance(node, ast.Name) and isinstance(parent, ast.Assign):
        copy = ast.Call(ast.Attribute(node, "copy", ast.Load()), [], [])
        yield copy, "whether you need a copy, and not a second name", 1
    is_added = field in ("value", "right") and isinstance(getattr(parent, "op", None), ast.Add)
    if is_added and isinstance(node, ast.Name | ast.Subscript):
        yield ast.List([node], ast.Load()), "whether you need an item or a list", 1
    is_stored_part = isinstance(node, ast.Subscript) and isinstance(parent, ast.Assign)
    kinds = ["int", "float"] if is_stored_part or called(node) == "input" else []
    if isinstance(parent, ast.BinOp) and isinstance(node, _MAY_BE_NUMBER):
        kinds += ["str" if any(map(_is_text, ast.walk(parent))) else "int"]
    yield from ((call(kind, node), "whether you have text or a number", 1) for kind in kinds)
    if isinstance(parent, ast.Return):
        yield from _results(node, site)


def _is_text(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _results(node: ast.expr, site: Site) -> Edits:
    others: list[ast.expr] = [call("len", name(x)) for x in site.scope.parameters]
    if isinstance(node, ast.Constant | ast.Tuple):
        others += [*map(name, site.scope.variables), literal(0)]
    else:
        others += [call("list", node)]
    yield from ((other, "what is returned", 2) for other in others)


def _one_off(site: Site) -> str:
    above: Site | None = site
    while above and not isinstance(above.node, ast.stmt):
        if called(above.node) == "range" or isinstance(above.parent, ast.While):
            return _BOUND
        if above.field == "slice":
            return "whether an index is off by one"
        above = above.above
    return "whether a number is off by one"


def _plus(node: ast.expr, amount: int) -> ast.expr:
    return ast.BinOp(node, ast.Add() if amount > 0 else ast.Sub(), ast.Constant(1))


def _swaps(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    return islice(each_swapped(items), _MOST_SWAPS)


def _names(node: ast.Name, site: Site, is_read: bool) -> Edits:
    scope = site.scope
    if node.id not in scope.known and node.id not in _BUILT_IN:
        for other in get_close_matches(node.id, sorted(scope.known | _BUILT_IN)):
            yield name(other), _SPELLING, 0
    elif node.id not in scope.variables and (site.field == "func" or node.id == "self"):
        return
    for other in scope.variables:
        if other != node.id:
            yield changed(node, id=other), _VARIABLE, 1
    if node.id in scope.attributes:
        yield ast.Attribute(name("self"), node.id, node.ctx), "whether `self.` is missing", 1
    if is_read and (items := _indexed_by(node.id, site)) and site.field != "slice":
        yield ast.Subscript(items, node, ast.Load()), _POSITION, 1


def _indexed_by(variable: str, site: Site | None) -> ast.expr | None:
    """The `items` of a loop around it that reads `for variable in range(len(items))`."""
    while site:
        if isinstance(loop := site.node, ast.For) and getattr(loop.target, "id", "") == variable:
            lengths = (x for x in ast.walk(loop.iter) if called(x) == "len")
            return next((item for x in lengths for item in vars(x)["args"]), None)
        site = site.above
    return None


def _attributes(node: ast.Attribute, site: Site, is_read: bool) -> Edits:
    if is_of_self(node) and site.field != "func":
        others = (x for x in site.scope.attributes if x != node.attr)
        yield from ((changed(node, attr=x), _VARIABLE, 1) for x in others)
    elif node.attr not in _METHODS:
        yield from ((changed(node, attr=x), _SPELLING, 0) for x in _like_methods(node.attr))
    if is_read and site.field != "func" and node.attr in _METHODS:
        yield ast.Call(node, [], []), _BRACKETS, 1


@cache
def _like_methods(misspelt: str) -> list[str]:
    return get_close_matches(misspelt, _METHODS, 2, 0.7)


def _calls(node: ast.Call, site: Site) -> Edits:
    function, arguments = node.func, node.args
    yield from ((changed(node, args=x), "the order of two arguments", 0) for x in _swaps(arguments))
    if isinstance(function, ast.Attribute):
        if not isinstance(site.parent, ast.Expr) and (value := _as_value(node, function)):
            yield value, GIVES_NONE, 1
        for other in _confused(function.attr, is_method=True):
            yield changed(node, func=changed(function, attr=other)), _FUNCTION, 0
    elif isinstance(function, ast.Name):
        for other in _confused(function.id, is_method=False):
            yield changed(node, func=changed(function, id=other)), _FUNCTION, 0
        if function.id in site.scope.variables and len(arguments) == 1:
            yield ast.Subscript(function, arguments[0], ast.Load()), _BRACKETS, 1
        if function.id == "range" and len(arguments) == 1:
            yield changed(node, args=[literal(1), *arguments]), _BOUND, 1


def _as_value(node: ast.Call, method: ast.Attribute) -> ast.expr | None:
    """The list that a method would have made of its own."""
    if method.attr == "append":
        return ast.BinOp(method.value, ast.Add(), ast.List(node.args, ast.Load()))
    if method.attr == "sort":
        return ast.Call(name("sorted"), [method.value], node.keywords)
    return call("list", call("reversed", method.value)) if method.attr == "reverse" else None


@cache
def _confused(word: str, is_method: bool) -> list[str]:
    misses = near_misses.METHODS if is_method else near_misses.FUNCTIONS
    also = {"add": "append", "append": "add", "pop": "remove", "remove": "pop", "int": "float"}
    others = [*misses.get(word, ()), *(x for x in misses if word in misses[x]), also.get(word)]
    return [other for other in dict.fromkeys(others) if other]
