"""What a hurried programmer writes in place of an operator, a function or a method."""

import ast

ARITHMETIC: dict[type[ast.operator], tuple[type[ast.operator], ...]] = {
    ast.Add: (ast.Sub, ast.Mult),
    ast.Sub: (ast.Add, ast.BitXor),
    ast.Mult: (ast.Add, ast.FloorDiv),
    ast.Div: (ast.FloorDiv, ast.Mult),
    ast.FloorDiv: (ast.Div, ast.Mod),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.BitOr: (ast.BitAnd, ast.BitXor),
    ast.BitAnd: (ast.BitOr,),
    ast.BitXor: (ast.BitOr, ast.BitAnd),
}

COMPARISONS: dict[type[ast.cmpop], tuple[type[ast.cmpop], ...]] = {
    ast.Lt: (ast.LtE, ast.GtE, ast.NotEq),
    ast.LtE: (ast.Lt, ast.Gt, ast.Eq),
    ast.Gt: (ast.GtE, ast.LtE, ast.NotEq),
    ast.GtE: (ast.Gt, ast.Lt, ast.Eq),
    ast.Eq: (ast.NotEq, ast.LtE, ast.GtE),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}


def _each_other(*groups: str) -> dict[str, tuple[str, ...]]:
    names = [group.split() for group in groups]
    return {name: tuple(x for x in group if x != name) for group in names for name in group}


FUNCTIONS = _each_other("min max", "any all", "takewhile dropwhile") | {
    "sorted": ("list",),
    "reversed": ("list",),
    "set": ("list",),
    "frozenset": ("tuple",),
    "sum": ("len", "any"),
    "round": ("int",),
    "int": ("round",),
    "floor": ("round",),
    "ceil": ("round", "int"),
}

METHODS = _each_other(
    "startswith endswith",
    "lower upper",
    "islower isupper",
    "strip lstrip rstrip",
    "find rfind",
    "index rindex",
    "split rsplit",
    "partition rpartition",
    "removeprefix removesuffix",
    "ljust rjust",
    "title capitalize",
    "union intersection",
    "difference symmetric_difference",
    "update intersection_update",
    "issubset issuperset",
    "append extend",
    "remove discard",
    "keys values",
    "floor ceil",
    "match search fullmatch",
    "bisect_left bisect_right",
    "combinations permutations",
) | {
    "isalpha": ("isalnum",),
    "isdigit": ("isalnum",),
    "isalnum": ("isalpha", "isdigit"),
    "popleft": ("pop",),
    "appendleft": ("append",),
}

# These give back much what they were given, so a solution can run without them.
DROPPED_FUNCTIONS = {"abs", "round", "int", "float", "str", "list", "set", "dict", "tuple"}
DROPPED_FUNCTIONS |= {"copy", "deepcopy", "floor", "ceil"}
DROPPED_METHODS = {"strip", "lstrip", "rstrip", "lower", "upper", "casefold", "title", "copy"}
DROPPED_METHODS |= {"capitalize", "replace", "translate", "removeprefix", "removesuffix", "zfill"}
DROPPED_METHODS |= {"ljust", "rjust", "center", "union", "intersection", "difference"}
