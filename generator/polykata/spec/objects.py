"""The classes that tasks build up, each task inheriting what the earlier ones declared."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from polykata.model import types as t
from polykata.model.operation import NOTHING, Operation, Rules
from polykata.spec.context import Context
from polykata.spec.format import keys
from polykata.spec.parameters import read_parameters, read_returns
from polykata.spec.parsing.nodes import Node, Scalar, excerpt
from polykata.spec.parsing.sections import Section, check_name, entries, section
from polykata.spec.types.scope import Scope


class Declared(NamedTuple):
    """What a task asks for."""

    key: str
    operations: tuple[Operation, ...]
    type_nodes: list[Node]
    """Of each of the operations' `types()`."""


class Classes:
    def __init__(self, scope: Scope, context: Context) -> None:
        self._scope, self._context, self._log = scope, context, scope.log
        self._latest: dict[str, tuple[Operation, ...]] = {}
        self._written: dict[tuple[str, str], tuple[Node, list[Node]]] = {}
        """By class and member: where it was first declared, and where each of its types is."""

    def declared(self, given: Section, rules: Rules, number: int) -> Declared:
        """The constructor comes first."""
        name = self._name(given)
        earlier = self._latest.get(name, ())
        constructor = self._constructor(name, given, rules, earlier[0] if earlier else None)
        inherited = {member.name: member for member in earlier[1:]}
        declared = self._declared(name, given, rules, inherited)
        members = {
            key: _under(rules, inherited.get(key, member), is_own=key in declared or not declared)
            for key, member in (inherited | declared).items()
        }
        self._latest[name] = (constructor, *members.values())
        new = [key for key in declared if key not in inherited]
        nodes = [x for key in ("", *members) for x in self._written[name, key][1]]
        key = f"{name}_{new[0] if new else number}" if earlier else name
        return Declared(key, self._latest[name], nodes)

    def _name(self, given: Section) -> str:
        name = given.text("object")
        if isinstance(node := given["object"], Scalar):
            check_name(node, "CamelCase", "an object's name", self._log)
            if name in self._scope.named:
                self._log.add(node, f"`{excerpt(name)}` is also under `types`", "rename one")
        return name

    def _constructor(
        self, name: str, given: Section, rules: Rules, earlier: Operation | None
    ) -> Operation:
        types, defaults, nodes = read_parameters(given["parameters"], self._scope, self._context)
        member = Operation(name, types, t.ResultType(NOTHING), rules, "constructor", name, False)
        member = replace(member, defaults=defaults)
        if not earlier:
            self._written[name, ""] = given["object"], nodes
            return member
        if "parameters" in given and not _agree(member, earlier):
            self._conflict("the constructor", given["parameters"], self._written[name, ""][0])
        is_about = "parameters" in given or not ("methods" in given or "properties" in given)
        return replace(_under(rules, earlier, is_about), is_own=False)

    def _declared(
        self, name: str, given: Section, rules: Rules, inherited: dict[str, Operation]
    ) -> dict[str, Operation]:
        declared: dict[str, Operation] = {}
        for key, member, nodes in self._members(name, given, rules):
            check_name(key, "snake_case", "a member's name", self._log)
            first, _ = self._written.setdefault((name, key.text), (key, nodes))
            other = declared.get(key.text) or inherited.get(key.text)
            if other and not _agree(member, other):
                self._conflict(f"`{excerpt(key.text)}`", key, first)
            declared.setdefault(key.text, member)
        return declared

    def _members(
        self, owner: str, given: Section, rules: Rules
    ) -> Iterator[tuple[Scalar, Operation, list[Node]]]:
        scope, log = self._scope, self._log
        for name, (key, node) in (entries(given["methods"], "`methods`", log) or {}).items():
            body = section(node, keys.METHOD, log)
            types, defaults, nodes = read_parameters(body["parameters"], scope, self._context)
            returns, gives = read_returns(body, scope)
            nodes += [body["returns"]] if gives else []
            method = Operation(name, types, returns, rules, "method", owner, gives)
            yield key, replace(method, defaults=defaults), nodes
        for name, (key, node) in (entries(given["properties"], "`properties`", log) or {}).items():
            yield key, Operation(name, {}, scope.read(node), rules, "property", owner), [node]

    def _conflict(self, what: str, here: Node, first: Node) -> None:
        problem = f"{what} is declared differently on line {first.line}"
        self._log.add(here, problem, "declare it once: later tasks inherit it")


def _agree(one: Operation, other: Operation) -> bool:
    def shape(member: Operation) -> object:
        parameters = [*member.parameters.items()]
        return parameters, member.defaults, member.returns, member.gives, member.kind

    return shape(one) == shape(other)


def _under(rules: Rules, member: Operation, is_own: bool) -> Operation:
    """What an earlier task allowed stays allowed, or its right solutions would fail later."""
    loosest = rules._replace(
        tolerance=max(rules.tolerance, member.rules.tolerance),
        any_order=rules.any_order or member.rules.any_order,
        mutates=rules.mutates or member.rules.mutates,
        exact_errors=(rules if is_own else member.rules).exact_errors,
    )
    return replace(member, rules=loosest, is_own=is_own)
