"""Finds the index and the length behind an IndexError, without running any of the solution."""

import _ast as ast  # Built in, so it costs no time, and no helper can hide it.
from types import FrameType, TracebackType
from typing import Any

_UNITS: dict[type, str] = {list: "item", tuple: "item", str: "character"}


class _Unknown(Exception):
    """Only the solution's own code could tell."""


def beyond(traces: list[TracebackType]) -> str:
    """A sentence, if both are sure. `traces` are the solution's calls, with the innermost last."""
    # A `finally`, an `except` or a `with` may have changed the variables since.
    if traces[-1].tb_next or any(x.tb_frame.f_code.co_exceptiontable for x in traces):
        return ""
    frame, node = traces[-1].tb_frame, _failed(traces[-1])
    if not isinstance(node, ast.Subscript):
        return ""
    try:
        items, index = _sequence(node.value, frame), _number(node.slice, frame)
    except _Unknown:
        return ""
    count = len(items)
    if -count <= index < count:
        return ""
    subject = f"`{node.value.id}`" if isinstance(node.value, ast.Name) else "it"
    if not count:
        return f"{subject} is empty, so there is nothing at index {index}"
    has = f"{subject} has {count} {_UNITS[type(items)]}{'s' * (count != 1)}"
    if index < 0:
        return f"index {index} is before the start: {has}, so the first is at {-count}"
    how_far = "one past" if index == count else "past"
    return f"index {index} is {how_far} the end: {has}, so the last is at {count - 1}"


def _failed(trace: TracebackType) -> Any:
    """The expression that raised, if it is on one line."""
    code = trace.tb_frame.f_code
    line, last, start, end = [*code.co_positions()][trace.tb_lasti // 2]
    if not line or line != last or start is None:
        return None
    with open(code.co_filename, "rb") as file:
        text = file.read().splitlines()[line - 1][start:end]
    try:
        tree: Any = compile(text, "", "eval", ast.PyCF_ONLY_AST, True)
    except SyntaxError:
        return None
    return tree.body


def _value(node: Any, frame: FrameType) -> Any:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            for names in (frame.f_locals, frame.f_globals, frame.f_builtins):
                if name in names:
                    return names[name]
        case ast.Attribute(inner, name):
            owner = _value(inner, frame)
            kind: Any = type(owner)
            is_plain = kind.__getattribute__ is object.__getattribute__ and not hasattr(kind, name)
            if is_plain and name in vars(owner):
                return vars(owner)[name]
        case ast.Subscript(inner, index):
            return _sequence(inner, frame)[_number(index, frame)]
        case ast.Call(function, [inner], []) if _value(function, frame) is len:
            return len(_sequence(inner, frame))
        case ast.UnaryOp(ast.USub(), inner):
            return -_number(inner, frame)
        case ast.BinOp(left, ast.Add(), right):
            return _number(left, frame) + _number(right, frame)
        case ast.BinOp(left, ast.Sub(), right):
            return _number(left, frame) - _number(right, frame)
        case _:
            pass
    raise _Unknown


def _sequence(node: Any, frame: FrameType) -> Any:
    if type(value := _value(node, frame)) not in _UNITS:
        raise _Unknown
    return value


def _number(node: Any, frame: FrameType) -> int:
    if type(value := _value(node, frame)) is not int:
        raise _Unknown
    return value
