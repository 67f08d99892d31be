"""An operation's signature: its parameters, their defaults, and what it returns."""

import re
from typing import NamedTuple

from polykata.model.operation import NOTHING
from polykata.model.types import ResultType, Type
from polykata.model.values import Value
from polykata.spec.context import Context
from polykata.spec.format import keys
from polykata.spec.parsing.log import Log
from polykata.spec.parsing.nodes import Node, Scalar
from polykata.spec.parsing.sections import Section, check_name, entries, section
from polykata.spec.types.scope import Scope
from polykata.spec.types.values import UNKNOWN, read_whole

_NO_VALUE = re.compile(r"\s*(?:none|(result)\s*\[\s*none\s*\])\s*")


class Parameters(NamedTuple):
    types: dict[str, Type]
    defaults: dict[str, Value]
    nodes: list[Node]
    """Where each type is written."""


def read_parameters(node: Node, scope: Scope, context: Context) -> Parameters:
    read, log = Parameters({}, {}, []), scope.log
    for name, (key, body) in (entries(node, "`parameters`", log) or {}).items():
        check_name(key, "snake_case", "a parameter's name", log)
        read.types[name] = scope.read_part(body, keys.PARAMETER)
        read.nodes.append(body)
        # What is wrong with its keys was logged as the type was read.
        if "default" in (given := section(body, keys.PARAMETER, Log(""))):
            context.need("default", given["default"])
            read.defaults[name] = read_whole(given["default"], read.types[name], "default", log)
    return read


def read_returns(given: Section, scope: Scope) -> tuple[Type, bool]:
    """The type, and whether a value counts. It does not under `none`, or with no `returns`."""
    node = given["returns"]
    if isinstance(node, Scalar) and (bare := _NO_VALUE.fullmatch(node.text)):
        return ResultType(NOTHING) if bare[1] else NOTHING, False
    if "returns" in given:
        return scope.read(node), True
    return NOTHING if given.lacks("returns") else UNKNOWN, False
