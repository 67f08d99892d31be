"""The tasks of an exercise: operations, rules and hints."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar, get_args

from polykata.model import types as t
from polykata.model.exercise import DEFAULT_TIMEOUT, Credit, Hint, Task
from polykata.model.operation import DEFAULT_TOLERANCE, Match, Operation, Rules
from polykata.spec.cases import CaseReader, with_snippet
from polykata.spec.context import Context
from polykata.spec.format import keys
from polykata.spec.format.limits import MAX_POINTS, MAX_PROBES, MAX_TIMEOUT
from polykata.spec.naming import as_named
from polykata.spec.objects import Classes, Declared
from polykata.spec.parameters import read_parameters, read_returns
from polykata.spec.parsing import scalars
from polykata.spec.parsing.nodes import Mapping, Node, Scalar, excerpt, is_blank
from polykata.spec.parsing.sections import Section, check_name, entries, section, text
from polykata.spec.source_rules import read_source_rules
from polykata.spec.surroundings import read_templates
from polykata.spec.types.scope import Scope
from polykata.spec.types.values import UnknownType, written

_Way = TypeVar("_Way", bound=str)
_KEYS = {"function": keys.TASK, "object": keys.OBJECT_TASK, "program": keys.PROGRAM_TASK}


def read_tasks(nodes: list[Node], scope: Scope, context: Context) -> tuple[Task, ...]:
    log, classes = scope.log, Classes(scope, context)
    names: dict[str, Node] = {}
    uuids: dict[str, Node] = {}
    functions: dict[str, Operation] = {}
    tasks = []
    for number, node in enumerate(nodes, start=1):
        form = _form(node)
        given = section(node, _KEYS[form], log)
        context.needs = {}
        context.note_needs(given)
        rules = _rules(given)
        if form == "object":
            declared = classes.declared(given, rules, number)
        else:
            declared = _declared(given, form, scope, rules, context)
        if form == "function":
            earlier = functions.get(function := declared.key)
            named = as_named(declared.operations[0], given, earlier, context)
            key = f"{function}_{number}" if earlier else function
            declared = declared._replace(key=key, operations=(named,))
            functions.setdefault(function, named)
        _check_rules(given, rules, declared.operations)
        tasks.append(_task(node, given, declared, rules, context, uuids))
        if form != "object" and isinstance(name := given[form], Scalar):
            check_name(name, "snake_case", f"a {form}'s name", log)
            here = name if name.line >= node.line else node
            if (first := names.setdefault(declared.key, here)) is not here:
                what = f"the key `{excerpt(declared.key)}`"
                log.repeat(what, first, here, "rename the function or the program of one task")
    return tuple(tasks)


def _task(
    node: Node,
    given: Section,
    declared: Declared,
    rules: Rules,
    context: Context,
    uuids: dict[str, Node],
) -> Task:
    log, first = context.log, declared.operations[0]
    is_known = all(_is_readable(given, key) for key in ("parameters", "methods", "properties"))
    is_known &= "parameters" in given or first.kind in ("constructor", "program")
    before = len(log.mistakes)
    templates = read_templates(given, list(first.parameters), context)
    reader = CaseReader(context, declared.operations, templates, is_known)
    task = Task(
        title=given.line("title"),
        key=declared.key,
        operations=declared.operations,
        cases=reader.cases(given.items("cases", needed=True), uuids),
        place=log.place(node),
        type_places=tuple(map(log.place, declared.type_nodes)),
        rules=rules,
        timeout=float(given.amount("timeout", DEFAULT_TIMEOUT, MAX_TIMEOUT)),
        instructions=given.text("instructions"),
        hints=tuple(_hints(given, context.languages)),
        weight=given.amount("weight", 1, MAX_POINTS),
        probes=given.whole("probes", MAX_PROBES) or 0,
        templates=templates,
        source_rules=read_source_rules(given, context),
        credit=_choice(given, "credit", get_args(Credit)),
        needs=tuple(context.needs.items()),
    )
    if reader.expectations.lacks_returns:
        remedy = "add the result's type, or remove `expected` from its cases"
        log.add(node, "the task lacks `returns`", remedy)
    is_blind = not (first.owner or first.gives or reader.expectations.observes)
    if is_blind and task.cases and not isinstance(first.returns, UnknownType):
        remedy = "add `returns`, or give its cases `prints`, `writes` or `after`"
        if first.kind == "program":
            remedy = "give its cases `prints`, `writes` or `exit`"
        log.add(node, "the task observes nothing, so any solution would pass", remedy)
    if task.probes and rules.match == "regex":
        log.add(given["probes"], "a probe has no regular expression to match", "remove `probes`")
    # A plain function without parameters may have its one probe.
    kinds = {step.operation.kind for case in task.cases for step in case.steps}
    if task.probes and task.why_fixed and kinds != {"function"} and len(log.mistakes) == before:
        remedy = "remove `probes`, or use parameters in the task's own `call` or templates"
        log.add(given["probes"], f"probes cannot vary this task, since {task.why_fixed}", remedy)
    return reader.expectations.agreed(task)


def _form(node: Node) -> str:
    pairs = node.pairs if isinstance(node, Mapping) else []
    names = {key.text for key, _ in pairs if isinstance(key, Scalar)}
    if "object" in names or ("function" not in names and names & {"methods", "properties"}):
        return "object"
    return "program" if "program" in names else "function"


def _is_readable(given: Section, key: str) -> bool:
    return given.lacks(key) or isinstance(given[key], Mapping) or is_blank(given[key])


def _declared(given: Section, form: str, scope: Scope, rules: Rules, context: Context) -> Declared:
    """Of a function or a program."""
    types, defaults, nodes = read_parameters(given["parameters"], scope, context)
    returns, gives = read_returns(given, scope)
    operation = Operation(given.text(form), types, returns, rules, gives=gives, defaults=defaults)
    if form == "program":
        operation = replace(operation, kind="program", module=context.module or context.slug)
    nodes += [given["returns"]] if gives else []
    return Declared(operation.name, (with_snippet(operation, given, context),), nodes)


def _rules(given: Section) -> Rules:
    return Rules(
        tolerance=_tolerance(given),
        any_order=given.flag("any_order"),
        mutates=given.flag("mutates"),
        exact_errors=given.flag("exact_errors"),
        match=_choice(given, "match", get_args(Match)),
        ignore_case=given.flag("ignore_case"),
        merge_stderr=given.flag("merge_stderr"),
        any_status=given.flag("any_status"),
        must_prompt=given.flag("must_prompt"),
    )


def _check_rules(given: Section, rules: Rules, operations: Sequence[Operation]) -> None:
    returns = operations[0].returns
    if operations[0].kind == "constructor":
        if rules.any_order and not any(_is_list(x.returns) for x in operations):
            problem = "`any_order` needs a list, but no member gives one"
            given.log.add(given["any_order"], problem, "remove it, or return list[T]")
        return
    may_fail = isinstance(returns, t.ResultType | UnknownType)
    for key, asked, fits, needs in (
        ("any_order", rules.any_order, _is_list(returns), "list"),
        ("exact_errors", rules.exact_errors, may_fail, "result"),
    ):
        if asked and not fits:
            problem = f"`{key}` needs a {needs}, but the function returns {written(returns)}"
            given.log.add(given[key], problem, f"remove it, or return {needs}[T]")


def _is_list(returns: t.Type) -> bool:
    while isinstance(returns, t.ResultType | t.OptionalType):
        returns = returns.item
    return isinstance(returns, t.ListType | UnknownType)


def _choice(given: Section, key: str, ways: Sequence[_Way]) -> _Way:
    """The first way is the default."""
    word = given.text(key).lower()
    if word not in ways and isinstance(given[key], Scalar):
        problem = f"there is no `{key}: {excerpt(word)}`"
        given.log.add(given[key], problem, given.log.suggestion(word, ways))
    return next((way for way in ways if way == word), ways[0])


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
                if name in languages:
                    wordings[name] = value
                    continue
                problem = f"YAML takes `{excerpt(name)}:` for the name of a language"
                remedy = "quote the hint if this is part of its text"
                if " " not in name:
                    remedy += f"; if not, {log.suggestion(name, languages)}"
                log.add(key, problem, remedy)
        for language, wording in wordings.items():
            hint = Hint(text(wording, "hints", log).strip(), language)
            if not hint.text and isinstance(wording, Scalar):
                log.add(wording, "the hint is empty", "write it or remove it")
            yield hint
