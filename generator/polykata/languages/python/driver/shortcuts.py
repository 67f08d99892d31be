"""Quick ways for tasks with no records and no enums, which need none of the solution's classes."""

import json
from collections.abc import Callable
from json.encoder import encode_basestring_ascii as quoted
from operator import call
from typing import Any

from .values import dumps

_MUTABLE = ('"list"', '"set"', '"map"', '"json"')
_TEXTS = ("string", "char")


def is_plain(task: dict[str, Any]) -> bool:
    return not task["types"] and not any(
        has_set_in_key(x["parameters"]) for x in task["operations"]
    )


def read(request: str) -> Any:
    return _scan(request, len("step "))[0]


def copier(parameters: list[Any]) -> Callable[[Any], Any] | None:
    """None where `==` would miss a change: to Python, 1, 1.0 and True are equal."""
    copiers: list[Any] = [_copier(type_) for type_ in parameters]
    return None if None in copiers else lambda arguments: [*map(call, copiers, arguments)]


def _copier(type_: Any) -> Callable[[Any], Any] | None:
    """None unless `==` would see every change."""
    if type_ in _TEXTS:
        return str
    if not any(word in dumps(type_) for word in _MUTABLE):
        return lambda value: value
    if type_[0] in ("list", "set") and type_[1] in _TEXTS:
        return list.copy if type_[0] == "list" else set.copy
    if type_[0] == "list" and type_[1][0] in ("list", "set") and (item := _copier(type_[1])):
        return lambda value: [*map(item, value)]
    return None


def writer(type_: Any, slow: Callable[[Any], str]) -> Callable[[Any], str]:
    """A quick way to the JSON of a plain value of the declared type. It raises TypeError, or
    leaves the work to `slow`, for anything else."""
    if type_ in _TEXTS:
        return quoted
    if type_ == "bool":
        return lambda x: "true" if x is True else "false" if x is False else slow(x)
    if type_ == "int":
        return lambda x: repr(x) if type(x) is int and x.bit_length() < 64 else slow(x)
    if type_ == ["set", "string"]:
        return lambda x: (
            f'{{"set":[{",".join(map(quoted, sorted(x)))}]}}' if type(x) is set else slow(x)
        )
    if type_[0] == "list":
        item = writer(type_[1], slow)
        return lambda x: f"[{','.join(map(item, x))}]" if type(x) is list else slow(x)
    if type_[0] == "tuple":
        items = [writer(part, slow) for part in type_[1:]]
        return lambda x: (
            f'{{"tuple":[{",".join(map(call, items, x))}]}}'
            if type(x) is tuple and len(x) == len(items)
            else slow(x)
        )
    return writer(type_[1], slow) if type_[0] == "result" else slow


def plain_value(data: dict[str, Any]) -> Any:
    """`Values.build` as the JSON decoder's hook, for tasks with no records and no enums."""
    if "set" in data:
        return set(data["set"])
    if "tuple" in data:
        return tuple(data["tuple"])
    return dict(data["map"]) if "map" in data else float(data["float"])


def has_set_in_key(type_: Any, is_key: bool = False) -> bool:
    if type(type_) is not list or not type_:
        return False
    keyed = type_[0] in ("set", "map")
    return (is_key and type_[0] == "set") or any(
        has_set_in_key(part, is_key or (keyed and at == 1)) for at, part in enumerate(type_)
    )


_scan = json.JSONDecoder(object_hook=plain_value).scan_once  # type: ignore[attr-defined]
