"""A property of the data as a new task, and a whole new exercise."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from polykata.authoring.importing import numbers, yaml_text
from polykata.authoring.importing.fitting import Misfit, fitted
from polykata.authoring.importing.history import History
from polykata.authoring.importing.inference import Inference
from polykata.authoring.importing.neighbours import Prose
from polykata.authoring.importing.source import Source, SourceCase, described_apart
from polykata.authoring.importing.yaml_text import Bare, Block
from polykata.model import types as t
from polykata.model.exercise import FORMAT
from polykata.model.operation import Operation
from polykata.model.wording import counted, shortened
from polykata.spec.format import schema
from polykata.spec.format.names import snake_names

_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_MUTABLE = t.ListType | t.MapType | t.RecordType | t.JsonType


def exercise_text(source: Source, prose: Prose, languages: Sequence[str], history: History) -> str:
    inference, groups = Inference(), source.by_property()
    tasks: list[str] = []
    types: list[t.Type] = []
    for name, function in snake_names(groups, "task").items():
        task, operation = new_task(source, groups[name], function, inference, history)
        tasks += ["", *yaml_text.item_lines(task, "  ")]
        types += operation.types()
    head = {
        "format": FORMAT,
        "exercise": source.slug,
        "title": prose.title,
        "blurb": prose.blurb,
        "languages": list(languages),
        "source": prose.source,
    }
    lines = [f"# yaml-language-server: $schema=../{schema.PUBLISHED.name}"]
    lines += yaml_text.lines({key: value for key, value in head.items() if value})
    if prose.introduction:
        lines += yaml_text.prose_lines("introduction", prose.introduction)
    if declared := declarations(types, (), history):
        lines += ["", *yaml_text.lines({"types": declared})]
    return "\n".join([*lines, "", "tasks:", *tasks[1:], ""])


def new_task(
    source: Source, cases: list[SourceCase], function: str, inference: Inference, history: History
) -> tuple[Block, Operation]:
    name = cases[0].property
    names = snake_names(input_keys(cases), "parameter")
    types = {
        key: t.JsonType()
        if numbers.refuses_fractions(cases, key)
        else inference.type_of([x.input.get(key) for x in cases], key)
        for key in names
    }
    returns = inference.type_of([x.expected for x in cases if x.error is None], f"{name} result")
    if any(case.error is not None for case in cases):
        returns = t.ResultType(returns)
    if problem := numbers.blurred(cases, returns):
        source.warnings.append(f"{source.file}: `{shortened(name, 40)}` {problem}")
    for key in names:
        if lacking := sum(key not in case.input for case in cases):
            source.warnings.append(
                f"{source.file}: `{shortened(key, 40)}` is absent from {counted(lacking, 'case')}"
                f" of `{shortened(name, 40)}`, and a call passes every parameter, so it is"
                " null there"
            )
    operation = Operation(function, {names[key]: x for key, x in types.items()}, returns)
    history.functions[name], history.returns[name] = function, t.notation(returns)
    history.parameters[name] = {key: t.notation(type_) for key, type_ in types.items()}
    task = Block(
        title=function.replace("_", " ").capitalize(),
        function=function,
        parameters=Block({x: Bare(t.notation(of)) for x, of in operation.parameters.items()}),
        returns=Bare(t.notation(returns)),
    )
    # Exercism's data never forbids it, so its solutions may do it.
    if any(isinstance(type_, _MUTABLE) for type_ in t.walk(types.values())):
        task["mutates"] = True
    keys = {parameter: key for key, parameter in names.items()}
    task["cases"] = [
        new_case(case, operation, keys, is_example=at == 0)
        for at, case in enumerate(described_apart(cases, set()))
    ]
    return task, operation


def input_keys(cases: Iterable[SourceCase]) -> list[str]:
    """In the data's order. A key that the first cases lack goes before the one that follows it."""
    keys: list[str] = []
    known: set[str] = set()
    for case in cases:
        waiting: list[str] = []
        for key in case.input:
            if key not in known:
                waiting.append(key)
            elif waiting:
                at = keys.index(key)
                keys[at:at], waiting = waiting, []
        keys += waiting
        known.update(case.input)
    return keys


def new_case(
    case: SourceCase,
    operation: Operation,
    keys: dict[str, str],
    is_example: bool,
    is_hidden: bool = False,
) -> Block:
    """`keys` has the input's key for each parameter. Raises Misfit."""
    entries = Block(description=case.description)
    entries["uuid"] = Bare(case.uuid) if _UUID.fullmatch(case.uuid) else case.uuid
    if is_hidden:
        entries["hidden"] = True
    elif is_example:
        entries["example"] = True
    if unknown := case.input.keys() - keys.values():
        raise Misfit(f"`{operation.name}` has no parameter for `{shortened(min(unknown), 40)}`")
    if operation.parameters:
        entries["input"] = {
            name: _value(case.input.get(keys[name]) if name in keys else None, type_, name)
            for name, type_ in operation.parameters.items()
        }
    if case.error is None:
        entries["expected"] = _value(case.expected, operation.returns, "expected")
    elif isinstance(operation.returns, t.ResultType):
        entries["error"] = case.error
    else:
        raise Misfit(f"it is an error, and `{operation.name}` returns no result[T]")
    return entries


def _value(data: Any, type_: t.Type, label: str) -> Any:
    try:
        return fitted(data, type_)
    except Misfit:
        value = shortened(yaml_text.flow(data), 60)
        raise Misfit(f"`{label}` is {value}, which is no {t.notation(type_)}") from None


def declarations(types: Iterable[t.Type], known: Iterable[str], history: History) -> Block:
    """Of the records among the types that are not `known`."""
    declared, known = Block(), set(known)
    for record in t.declared(types):
        if isinstance(record, t.RecordType) and record.keys and record.name not in known:
            fields = {key: t.notation(record.fields[x]) for x, key in record.keys.items()}
            history.records[record.name] = fields
            written = Block({key: Bare(text) for key, text in fields.items()})
            declared[record.name] = Block(dict=True, record=written)
    return declared
