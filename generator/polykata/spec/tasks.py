"""The tasks of an exercise: signature, rules and hints."""

import math
from collections.abc import Collection, Iterator

from polykata.model import types as t
from polykata.model.exercise import Hint, Task
from polykata.model.signature import DEFAULT_TIMEOUT, DEFAULT_TOLERANCE, Rules, Signature
from polykata.spec import keys, scalars
from polykata.spec.cases import CaseReader
from polykata.spec.limits import MAX_POINTS, MAX_PROBES, MAX_TIMEOUT
from polykata.spec.nodes import Mapping, Node, Scalar, excerpt
from polykata.spec.scope import Scope
from polykata.spec.sections import Section, check_name, entries, section, text
from polykata.spec.values import UnknownType, written


def read_tasks(
    nodes: list[Node], scope: Scope, languages: Collection[str], blanks: bool
) -> tuple[Task, ...]:
    reader = CaseReader(scope.log, blanks)
    functions: dict[str, Node] = {}
    tasks = []
    for node in nodes:
        given = section(node, keys.TASK, scope.log)
        tasks.append(_task(node, given, scope, languages, reader))
        if isinstance(name := given["function"], Scalar):
            check_name(name, "snake_case", "a function's name", scope.log)
            here = name if name.line >= node.line else node
            if (first := functions.setdefault(name.text, here)) is not here:
                what = f"the function `{excerpt(name.text)}`"
                scope.log.repeat(what, first, here, "rename one, or join the two tasks")
    return tuple(tasks)


def _task(
    node: Node, given: Section, scope: Scope, languages: Collection[str], reader: CaseReader
) -> Task:
    log = scope.log
    found = entries(given["parameters"], "`parameters`", log)
    parameters = found or {}
    for key, _ in parameters.values():
        check_name(key, "snake_case", "a parameter's name", log)
    signature = Signature(
        given.text("function"),
        {name: scope.read_part(type_) for name, (_, type_) in parameters.items()},
        scope.read(given["returns"]),
    )
    rules = _rules(given, signature.returns)
    cases = given.items("cases", needed=True)
    type_nodes = (*(type_ for _, type_ in parameters.values()), given["returns"])
    return Task(
        title=given.line("title"),
        signature=signature,
        cases=reader.cases(cases, signature, rules, parameters_known=found is not None),
        place=log.place(node),
        type_places=tuple(map(log.place, type_nodes)),
        rules=rules,
        instructions=given.text("instructions"),
        hints=tuple(_hints(given, languages)),
        weight=given.amount("weight", 1, MAX_POINTS),
        probes=given.whole("probes", MAX_PROBES) or 0,
    )


def _rules(given: Section, returns: t.Type) -> Rules:
    rules = Rules(
        tolerance=_tolerance(given),
        any_order=given.flag("any_order"),
        mutates=given.flag("mutates"),
        exact_errors=given.flag("exact_errors"),
        timeout=float(given.amount("timeout", DEFAULT_TIMEOUT, MAX_TIMEOUT)),
    )
    core = returns
    while isinstance(core, t.ResultType | t.OptionalType):
        core = core.item
    for key, asked, fits, needs in (
        ("any_order", rules.any_order, isinstance(core, t.ListType | UnknownType), "list"),
        (
            "exact_errors",
            rules.exact_errors,
            isinstance(returns, t.ResultType | UnknownType),
            "result",
        ),
    ):
        if asked and not fits:
            problem = f"`{key}` needs a {needs}, but the function returns {written(returns)}"
            given.log.add(given[key], problem, f"remove it, or return {needs}[T]")
    return rules


def _tolerance(given: Section) -> float:
    value = scalars.FLOAT.read(given["tolerance"], "tolerance", given.log)
    if value is not None and not 0 <= value < math.inf:
        wanted = "a finite number, 0 or more"
        given.log.misfit(given["tolerance"], "tolerance", wanted, "write one such as 0.001")
    return DEFAULT_TOLERANCE if value is None else value


def _hints(given: Section, languages: Collection[str]) -> Iterator[Hint]:
    log = given.log
    for node in given.items("hints"):
        wordings: dict[str | None, Node] = {None: node}
        if isinstance(node, Mapping) and node.pairs:
            wordings = {}
            for name, (key, value) in (entries(node, "the hint", log) or {}).items():
                wordings[name] = value
                if name not in languages:
                    remedy = "if this is the start of a hint that holds `: `, quote the hint"
                    if " " not in name:
                        remedy = log.suggestion(name, languages)
                    log.add(key, f"there is no language `{excerpt(name)}`", remedy)
        for language, wording in wordings.items():
            hint = Hint(text(wording, "hints", log).strip(), language)
            if not hint.text and isinstance(wording, Scalar):
                log.add(wording, "the hint is empty", "write it or remove it")
            yield hint
