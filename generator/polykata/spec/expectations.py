"""What a case or a step must show, on each channel."""

import re
from collections.abc import Iterator
from dataclasses import replace

from polykata.model import types as t
from polykata.model import wire
from polykata.model.case import NO_RESULT, Blank, Expectation, Step
from polykata.model.errors import Mistake, Place
from polykata.model.exercise import Task
from polykata.model.operation import Operation
from polykata.model.values import ErrorValue
from polykata.model.wire import Encoded
from polykata.spec.context import Context
from polykata.spec.format.keys import Keys
from polykata.spec.parsing.nodes import CutOff, Mapping, Node, Scalar, excerpt, is_blank, is_null
from polykata.spec.parsing.sections import Section, entries, section, text
from polykata.spec.surroundings import file_name
from polykata.spec.types.values import UnknownType, read_whole, written

_NOTHING = wire.encode(None)
_FILL = "let `polykata generate --fill` write the example's answer"
_SHARED: tuple[Blank, ...] = ("prints", "writes", "after")
"""If one step of an operation states one of these, all must."""
_FILLED: tuple[Blank, ...] = (*_SHARED, "exit", "raises")


class ExpectationReader:
    """One for each task."""

    def __init__(self, context: Context) -> None:
        self._context, self._log = context, context.log
        self._stated: dict[Place, set[str]] = {}
        """The shared channels that the step at each place states."""
        self._changes: dict[str, set[str]] = {}
        self.observes = self.lacks_returns = False

    def read(self, node: Node, given: Section, operation: Operation, noun: str) -> Expectation:
        self._stated[self._log.place(node)] = {key for key in _SHARED if not given.lacks(key)}
        observing = (*_SHARED, "expected", "error", "raises", "exit")
        self.observes |= any(not given.lacks(key) for key in observing)
        raises = self._raises(given)
        result = NO_RESULT if "raises" in given else self._result(node, given, operation, noun)
        blanks: list[Blank] = [] if result or "raises" in given else ["expected"]
        for key in _FILLED:
            if key in given and (blank := _blank_in(given[key], key != "raises")):
                blanks.append(key)
                if isinstance(blank, CutOff):
                    self._log.cut_off(blank, key)
                elif not self._context.blanks:
                    remedy = (
                        'write it ("" for no text)' if key in ("prints", "writes") else "write it"
                    )
                    self._log.add(blank, f"`{key}` has no value", f"{remedy}, or {_FILL}")
        prints, writes = given.text("prints"), tuple(self._writes(given))
        if operation.rules.match == "regex":
            for name, pattern in (("prints", prints), *(("writes", x) for _, x in writes)):
                self._check_pattern(pattern, given[name])
        return Expectation(
            result,
            raises,
            tuple(self._after(given, operation)),
            prints,
            writes,
            0 if "exit" in blanks else given.whole("exit", 255) or 0,
            tuple(blanks),
        )

    def agreed(self, task: Task) -> Task:
        """The task, whose operations now compare each channel that any of their steps states."""
        steps = [step for case in task.cases for step in case.steps]
        stated: dict[str, set[str]] = {operation.name: set() for operation in task.operations}
        raised: dict[str, dict[str, None]] = {name: {} for name in stated}
        for step in steps:
            stated[step.operation.name] |= self._stated[step.place]
            raised[step.operation.name][step.expected.raises] = None

        def comparing(operation: Operation) -> Operation:
            name = operation.name
            return replace(
                operation,
                prints="prints" in stated[name],
                writes="writes" in stated[name],
                changes=tuple(x for x in operation.parameters if x in self._changes.get(name, ())),
                exceptions=tuple(filter(None, raised[name])),
            )

        def complete(step: Step) -> Step:
            lacking = sorted(stated[step.operation.name] - self._stated[step.place])
            for key in () if self._context.blanks else lacking:
                problem = f"this lacks `{key}`, which the task compares since others state it"
                self._log.mistakes.append(Mistake(step.place, problem, f"add it, or {_FILL}"))
            return step.expecting(blanks=(*step.expected.blanks, *lacking)) if lacking else step

        cases = (case._replace(steps=tuple(map(complete, case.steps))) for case in task.cases)
        return replace(task, cases=tuple(cases)).with_operations(comparing)

    def _check_pattern(self, pattern: str, node: Node) -> None:
        try:
            re.compile(pattern)
        except (re.error, RecursionError, OverflowError) as error:
            problem = f"this is no regular expression ({error})"
            self._log.add(node, problem, "put a backslash before a sign that stands for itself")

    def _raises(self, given: Section) -> str:
        if "raises" not in given:
            return ""
        for key in ("expected", "error", "exit", "steps"):
            if key in given:
                self._log.add(given["raises"], f"`raises` stands beside `{key}`", "remove one")
        if is_blank(given["raises"]):
            return ""
        if not (node := self._context.by_language(given, "raises")):
            problem = f"`raises` names no class for {self._context.language}"
            self._log.add(given["raises"], problem, "add one")
            return ""
        name = text(node, "raises", self._log)
        if isinstance(node, Scalar) and not re.fullmatch(r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)*", name):
            self._log.misfit(node, "raises", "the name of a class", "write one such as KeyError")
        return name

    def _after(self, given: Section, operation: Operation) -> Iterator[tuple[int, Encoded]]:
        if "after" not in given:
            return
        names = Keys("`after`", (), operation.parameters, noun="parameter")
        found = section(given["after"], names, self._log).nodes
        # With nothing named, `--fill` sees which arguments the example changes.
        changes = operation.parameters if is_blank(given["after"]) else found
        self._changes.setdefault(operation.name, set()).update(changes)
        for position, (name, type_) in enumerate(operation.parameters.items()):
            if name in found and not is_blank(found[name]):
                value = read_whole(found[name], type_, name, self._log)
                yield position, wire.encode_as_written(value)

    def _writes(self, given: Section) -> Iterator[tuple[str, str]]:
        found = entries(given["writes"], "`writes`", self._log) or {}
        for name, body in found.values():
            yield file_name(name, self._log), text(body, "writes", self._log)

    def _result(self, node: Node, given: Section, operation: Operation, noun: str) -> Encoded:
        if operation.gives or isinstance(operation.returns, UnknownType):
            return self._expected(node, given, operation, noun)
        name = excerpt(operation.name)
        if "expected" in given and not is_null(given["expected"]):
            remedy = "remove `expected`, or give the method a type under `returns`"
            if operation.owner:
                self._log.add(given["expected"], f"`{name}` gives no value", remedy)
            else:
                self.lacks_returns = True
        if "error" not in given:
            return _NOTHING
        if not operation.may_fail:
            problem = f"`error` needs a result, but `{name}` cannot fail"
            self._log.add(given["error"], problem, 'give it `returns: "result[none]"`')
        return _error(given, operation)

    def _expected(self, node: Node, given: Section, operation: Operation, noun: str) -> Encoded:
        log, returns, value = self._log, operation.returns, given["expected"]
        if "error" in given and "expected" in given:
            log.add(given["error"], f"the {noun} has both `expected` and `error`", "remove one")
        elif "error" in given and _can_fail(returns):
            return _error(given, operation)
        elif "error" in given:
            problem = f"`error` needs a result, but the function returns {written(returns)}"
            log.add(given["error"], problem, f"write `returns: result[{written(returns)}]`")
        elif _is_unanswered(value, returns) or (given.lacks("expected") and given.lacks("error")):
            if not self._context.blanks:
                self._log_unanswered(node, given, returns, noun)
        elif _can_fail(returns) and _misplaced_error(value, returns):
            remedy = "write `error: the message` in place of `expected`"
            log.add(value, "`error` is inside `expected`", remedy)
        else:
            return wire.encode_as_written(read_whole(value, returns, "expected", log))
        return NO_RESULT

    def _log_unanswered(self, node: Node, given: Section, returns: t.Type, noun: str) -> None:
        remedy = "add the value that the function returns"
        if "expected" in given and written(returns) in ("string", "result[string]"):
            remedy += ' ("" for the empty string)'
        if _can_fail(returns):
            remedy += ", or `error`"
        remedy += f", or {_FILL}"
        if "expected" in given:
            self._log.add(given["expected"], "`expected` has no value", remedy)
        else:
            self._log.add(node, f"the {noun} lacks `expected`", remedy)


def _can_fail(returns: t.Type) -> bool:
    return isinstance(returns, t.ResultType | UnknownType)


def _blank_in(node: Node, has_entries: bool) -> Node | None:
    """The key's value if that is left out, or else any entry of it that is."""
    parts = [x for _, x in node.pairs] if has_entries and isinstance(node, Mapping) else [node]
    return next(filter(is_blank, parts), None)


def _error(given: Section, operation: Operation) -> Encoded:
    if operation.error_type:
        reason = read_whole(given["error"], operation.error_type, "error", given.log)
        return wire.encode_as_written(ErrorValue(reason))
    message = given.text("error")
    if isinstance(node := given["error"], CutOff):
        given.log.cut_off(node, "error")
    elif operation.rules.exact_errors and not message and isinstance(node, Scalar):
        problem = "`error` is empty, but the task has `exact_errors`"
        given.log.add(node, problem, "write the message")
    return wire.encode(ErrorValue(message))


def _is_unanswered(node: Node, returns: t.Type) -> bool:
    """`expected:` and nothing more, where that cannot stand for null."""
    if not is_blank(node) or isinstance(node, CutOff):
        return False
    inner = returns.item if isinstance(returns, t.ResultType) else returns
    return not isinstance(inner, t.OptionalType | t.JsonType | UnknownType)


def _misplaced_error(node: Node, returns: t.Type) -> bool:
    """`expected: {error: …}`, where no mapping could be meant as a value."""
    while isinstance(returns, t.ResultType | t.OptionalType):
        returns = returns.item
    return (
        isinstance(node, Mapping)
        and not isinstance(returns, t.MapType | t.RecordType | t.UnionType | t.SetType)
        and not isinstance(returns, t.JsonType | UnknownType)
        and any(isinstance(key, Scalar) and key.text == "error" for key, _ in node.pairs)
    )
