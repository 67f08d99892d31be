"""The written cases of one task."""

from polykata.model import types as t
from polykata.model.exercise import Case
from polykata.model.signature import Rules, Signature
from polykata.model.values import ErrorValue, Value
from polykata.spec import keys
from polykata.spec.log import Log
from polykata.spec.nodes import Mapping, Node, Scalar, excerpt, is_blank
from polykata.spec.sections import Section, section
from polykata.spec.values import UnknownType, read_value, written


def read_cases(
    nodes: list[Node], signature: Signature, rules: Rules, log: Log, *, parameters_known: bool
) -> tuple[Case, ...]:
    inputs = keys.Keys("`input`", signature.parameters, noun="parameter")
    descriptions: dict[str, Node] = {}
    cases = []
    for node in nodes:
        if is_blank(node):
            log.add(node, "the case is empty", "fill it in or remove its `-`")
            continue
        given = section(node, keys.CASE, log)
        case = Case(
            description=given.line("description"),
            arguments=_arguments(node, given, signature, inputs) if parameters_known else (),
            expected=_expected(node, given, signature.returns, rules),
            place=log.place(node),
            example=given.flag("example"),
            hidden=given.flag("hidden"),
        )
        if case.example and case.hidden:
            problem = "the case is both `example` and `hidden`, but the README shows examples"
            log.add(given["hidden"], problem, "remove one of the two")
        if case.description:
            # Cases that share a description through an alias or a merge differ only in place.
            here = given["description"] if given["description"].line >= node.line else node
            if (first := descriptions.setdefault(case.description, here)) is not here:
                what = f"the description `{excerpt(case.description)}`"
                log.repeat(what, first, here, "say how the two cases differ")
        cases.append(case)
    return tuple(cases)


def _arguments(
    node: Node, given: Section, signature: Signature, inputs: keys.Keys
) -> tuple[Value, ...]:
    log = given.log
    if "input" not in given:
        if signature.parameters and given.lacks("input"):
            sketch = excerpt(", ".join(f"{name}: …" for name in signature.parameters))
            log.add(node, "the case lacks `input`", f"add `input: {{{sketch}}}`")
        return ()
    arguments = section(given["input"], inputs, log).nodes
    return tuple(
        [
            read_value(arguments[name], type_, name, log)
            for name, type_ in signature.parameters.items()
            if name in arguments
        ]
    )


def _expected(node: Node, given: Section, returns: t.Type, rules: Rules) -> Value:
    log = given.log
    can_fail = isinstance(returns, t.ResultType | UnknownType)
    if "error" not in given:
        if given.lacks("expected") and given.lacks("error"):
            remedy = "add the value that the function returns"
            log.add(node, "the case lacks `expected`", remedy + (", or `error`" * can_fail))
        if can_fail and _misplaced_error(given["expected"], returns):
            remedy = "write `error: the message` in place of `expected`"
            log.add(given["expected"], "`error` is inside `expected`", remedy)
            return None
        return read_value(given["expected"], returns, "expected", log)
    message = given.text("error")
    if "expected" in given:
        log.add(given["error"], "the case has both `expected` and `error`", "remove one")
    elif not can_fail:
        problem = f"`error` needs a result, but the function returns {written(returns)}"
        log.add(given["error"], problem, f"write `returns: result[{written(returns)}]`")
    elif rules.exact_errors and not message and isinstance(given["error"], Scalar):
        problem = "`error` is empty, but the task has `exact_errors`"
        log.add(given["error"], problem, "write the message")
    return ErrorValue(message)


def _misplaced_error(node: Node, returns: t.Type) -> bool:
    """`expected: {error: …}`, where no mapping could be meant as a value."""
    while isinstance(returns, t.ResultType | t.OptionalType):
        returns = returns.item
    return (
        isinstance(node, Mapping)
        and not isinstance(returns, t.MapType | t.RecordType | t.SetType | UnknownType)
        and any(isinstance(key, Scalar) and key.text == "error" for key, _ in node.pairs)
    )
