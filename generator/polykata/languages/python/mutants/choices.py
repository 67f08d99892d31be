"""Finds where Python code settles a tie, a set's order or a rounding, and settles it otherwise."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from polykata.languages.contract.mutant import DOWN, FALLING, RISING, TIES, UP, Choice
from polykata.languages.python.trees import changed

HELPER = "polykata_otherwise"

_KEYED = {"sorted", "sort", "min", "max", "nsmallest", "nlargest", "merge"}
_COUNTING = {"most_common", "mode", "multimode"}
_CUTTING = {"int", "floor", "ceil", "trunc"}
_SHOWING = {"print", "str", "repr", "format"}
_ITERATING = {"list", "tuple", "iter", "enumerate", "zip", "map", "filter", "join", "extend"}
_ITERATING |= {"dict", "fromkeys", "deque", "Counter", "reduce", "accumulate", "chain", "islice"}
_ITERATING |= {"combinations", "permutations", "product", "groupby", "pairwise", "writelines"}
_NO_SETS = {"range", "sorted", "reversed", "split", "splitlines", "items", "values", "input", "len"}
_NO_SETS |= _ITERATING - {"reduce"} | _SHOWING
_MAKES_SETS = re.compile(
    r"\b(frozen)?set\b|\.(keys|items)\(\) [-&|^]|[-&|^] [\w.]+\.(keys|items)\("
)
_MAKES_FLOATS = re.compile(r" /=? |\*\*|\d\.\d|\de-|float|math|statistics|numpy|json")
_ROUNDING_FORMAT = re.compile(r"\.[\d{*]|[efgEFG%]['\"]?$|:[^{}]*[efgEFG%]}|%[-+ \d]*[efgEFG]")
_OTHER_SIDE = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}

_ORDERS: dict[str, ast.expr] = {RISING: ast.Constant(1), FALLING: ast.Constant(-1)}
# A set of small ints is always rising, so only this shows a student who keeps their order.
_AS_MET = {"a set in the order of first appearance": ast.Call(ast.Name("locals"), [], [])}
_NUDGES = {UP: 1, DOWN: -1}
_SNAP = "a float nudged to the whole number that it just misses"


class Other(NamedTuple):
    choice: Choice
    way: str
    node: ast.AST


class Choices:
    """Of one module. Each variant costs a run, so none is made where it could change nothing."""

    def __init__(self, module: ast.Module, given: frozenset[str]) -> None:
        nodes, text = list(ast.walk(module)), ast.unparse(module)
        self._aliases = {x.asname: x.name for x in nodes if isinstance(x, ast.alias)}
        self._own = {x.name for x in module.body if isinstance(x, ast.FunctionDef | ast.ClassDef)}
        self._has_sets = "set" in given or bool(_MAKES_SETS.search(text))
        self._has_sets |= any(isinstance(x, ast.Set | ast.SetComp) for x in nodes)
        self._orders = _ORDERS | _AS_MET if "int" in given else _ORDERS
        self._has_floats = bool(given & {"float", "json"} or _MAKES_FLOATS.search(text))
        self._has_own_order = "__lt__" in text or "order=True" in text
        self._extremes = {
            name
            for name, value in _assignments(module)
            if isinstance(value, ast.Call) and self._name(value.func) in ("min", "max")
        }

    def others(self, node: ast.AST, ancestors: tuple[ast.AST, ...], field: str) -> Iterator[Other]:
        """What may stand in the node's place."""
        if not isinstance(node, ast.expr):
            return
        if new := self._tie(node, ancestors):
            yield Other("tie", TIES, new)
        for way, how in self._orders.items():
            if self._has_sets and (new := self._order(node, ancestors[0], field, how)):
                yield Other("order", way, new)
        for way, sign in _NUDGES.items():
            if self._has_floats and (new := self._rounding(node, field, sign)):
                yield Other("rounding", way, new)
        if self._has_floats and (new := self._cutting(node)):
            yield Other("cutting", _SNAP, new)

    def _name(self, function: ast.expr) -> str:
        """As its library knows it. Empty for one of the module's own."""
        if isinstance(function, ast.Name) and function.id not in self._own:
            return self._aliases.get(function.id, function.id)
        return function.attr if isinstance(function, ast.Attribute) else ""

    def _can_tie(self, call: ast.Call) -> bool:
        """Without a key, items that tie are equal, and nobody can tell which came first."""
        name = self._name(call.func)
        has_key = any(x.arg in ("key", None) for x in call.keywords) or len(call.args) == 3
        return name in _COUNTING or (name in _KEYED and (has_key or self._has_own_order))

    def _tie(self, node: ast.expr, ancestors: tuple[ast.AST, ...]) -> ast.expr | None:
        match node:
            case ast.Call() if self._can_tie(node):
                return changed(node, func=_helped("backwards", node.func))
            case ast.Call(func=ast.Attribute(attr="index"), args=[sought]):
                is_call = isinstance(sought, ast.Call) and self._name(sought.func) in ("min", "max")
                if is_call or ast.unparse(sought) in self._extremes:
                    return changed(node, func=_helped("backwards", node.func))
            case ast.Compare(left=left, ops=[op], comparators=[right]) if type(op) in _OTHER_SIDE:
                around = next(x for x in ancestors if not isinstance(x, ast.BoolOp))
                if isinstance(around, ast.If) and _keeps_the_best(around, left, right):
                    return ast.Compare(left, [_OTHER_SIDE[type(op)]()], [right])
        return None

    def _order(self, node: ast.expr, parent: ast.AST, field: str, how: ast.expr) -> ast.expr | None:
        match node:
            case ast.Call(func=ast.Attribute(attr="pop"), args=[]):
                return changed(node, func=_helped("popping", node.func, how))
            case ast.Call(func=function) if self._name(function) in _NO_SETS:
                return None
            case ast.Name() | ast.Attribute() | ast.Subscript() | ast.Call() | ast.BinOp():
                pass
            case ast.Set() | ast.SetComp() | ast.IfExp() | ast.BoolOp():
                pass
            case _:
                return None
        is_gone_through = self._goes_through(parent, field)
        return _helped("ordered", node, how) if is_gone_through else None

    def _goes_through(self, parent: ast.AST, field: str) -> bool:
        match parent:
            case ast.Call(func=function) if field == "args":
                return self._name(function) in _ITERATING | _SHOWING or self._can_tie(parent)
            case ast.Starred(ctx=ast.Load()) | ast.YieldFrom() | ast.FormattedValue():
                return True
            case ast.Assign(targets=[ast.Tuple() | ast.List()]) | ast.AugAssign(op=ast.Add()):
                return field == "value"
            case _:
                return field == "iter"

    def _rounding(self, node: ast.expr, field: str, sign: int) -> ast.expr | None:
        by = ast.Constant(sign)
        match node:
            case ast.Call(func=function, args=arguments):
                name = self._name(function)
                formats = [function] if isinstance(function, ast.Attribute) else arguments[1:]
                is_format = name == "format" and any(map(_may_round, formats))
                if is_format or name in ("round", "around", "rint"):
                    return changed(node, func=_helped("nudging", function, by))
            case ast.Name() if field == "args" and self._name(node) == "round":
                return _helped("nudging", node, by)
            case ast.FormattedValue(value, conversion, spec) if spec and _may_round(spec):
                return ast.FormattedValue(_helped("nudged", value, by), conversion, spec)
            case ast.BinOp(ast.Constant(str()) as text, ast.Mod(), values) if _may_round(text):
                return ast.BinOp(text, ast.Mod(), _helped("nudged", values, by))
        return None

    def _cutting(self, node: ast.expr) -> ast.expr | None:
        match node:
            case ast.Call(args=[ast.Call(func=inner)]) if self._name(inner) in ("input", "round"):
                return None
            case ast.Call(func=function, args=[value]) if self._name(function) in _CUTTING:
                return ast.Call(function, [_helped("snapped", value)], node.keywords)
            case ast.BinOp(left, ast.FloorDiv(), right):
                return _helped("floor_divided", left, right)
            case _:
                return None


def _helped(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name(HELPER), name), list(arguments), [])


def _may_round(format_: ast.expr) -> bool:
    """A format that is kept in a variable is taken to."""
    text = format_.value if isinstance(format_, ast.Attribute) else format_
    is_written = isinstance(text, ast.Constant | ast.JoinedStr)
    return not is_written or bool(_ROUNDING_FORMAT.search(ast.unparse(text)))


def _assignments(within: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    for node in ast.walk(within):
        match node:
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                yield from zip(map(ast.unparse, targets), values, strict=False)
            case ast.Assign(targets=[target], value=value):
                yield ast.unparse(target), value
            case _:
                pass


def _keeps_the_best(statement: ast.If, left: ast.expr, right: ast.expr) -> bool:
    """As `if len(word) > len(best): best = word` does, which is a `max` written out."""
    sides = ast.unparse(left), ast.unparse(right)
    return all(isinstance(x, ast.Assign) for x in statement.body) and any(
        ast.unparse(value).join(re.split(rf"(?<![\w.]){re.escape(name)}(?!\w)", old)) == new
        for body in statement.body
        for name, value in _assignments(body)
        for old, new in (sides, sides[::-1])
        if not isinstance(value, ast.Constant)
    )
