"""Fills the templates."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from polykata.languages.contract.code import Code, Group, fitted, flat
from polykata.languages.contract.language import Language
from polykata.languages.contract.spelling import Spelling
from polykata.model import types as t
from polykata.model import wire
from polykata.model.exercise import PAGES, Exercise
from polykata.model.operation import DEFAULT_TOLERANCE
from polykata.model.values import ErrorValue
from polykata.model.wording import counted, joined, printable
from polykata.render import markdown
from polykata.render.case_files import stored_apart
from polykata.render.views import TaskView, respelt, task_view

CUT = "\0cut\0"


@dataclass(frozen=True)
class Rendered:
    stub: str
    files: dict[str, str]
    """All but the stub, by path."""
    tasks: Sequence[TaskView]
    case_files: dict[str, bytes]
    provided: dict[str, bytes]
    """These two are copied byte for byte."""


def render(
    exercise: Exercise,
    language: Language,
    lessons: Sequence[str],
    written_stub: str | None,
    provided: Mapping[str, bytes],
    on_site: bool = False,
) -> Rendered:
    """A README that is `on_site` speaks of no terminal, and has a `CUT` between its parts."""
    exercise = exercise.in_language(language.name)
    names = _spelt_names(exercise, language)
    tasks = [task_view(n, task, language, names) for n, task in enumerate(exercise.tasks, start=1)]
    # A program's parameters only shape its input.
    called = [x for task in tasks if not task.is_program for x in task.operations]
    signed = [type_ for operation in called for type_ in operation.types()]
    declared, types = t.declared(signed), list(t.walk(signed))
    apart = stored_apart(step for task in tasks for step in task.steps)
    context = {
        "exercise": exercise,
        "on_site": on_site,
        "cut": CUT,
        "introduction": respelt(exercise.introduction, names),
        "lessons": [lesson.strip() for lesson in lessons],
        "tasks": tasks,
        "types": types,
        "declared": declared,
        "records": [type_ for type_ in declared if isinstance(type_, t.RecordType)],
        "enums": [type_ for type_ in declared if isinstance(type_, t.EnumType)],
        "unions": [type_ for type_ in declared if isinstance(type_, t.UnionType)],
        "kinds": {operation.kind for task in exercise.tasks for operation in task.operations},
        "is_plain": all(task.is_plain for task in tasks),
        "stored_apart": apart,
        "has_written_stub": written_stub is not None,
        "provided": list(provided),
        "has_validated_results": any(task.has_validated_result for task in tasks),
        "has_json": any(isinstance(type_, t.JsonType) for type_ in types),
        "has_tolerance": any(
            x.rules.tolerance != DEFAULT_TOLERANCE
            for task in exercise.tasks
            for x in task.operations
        ),
        "has_more": any(
            task.probes or any(x.origin == "hidden" for x in task.cases) for task in exercise.tasks
        ),
        "module": language.spelling.module(exercise.stem),
        "solution_path": language.solution_path(exercise.stem),
    }
    environment = _environment(language)

    def filled(template: str) -> str:
        return environment.get_template(f"{template}.j2").render(context).strip() + "\n"

    templates = {**language.project_files(exercise.stem), **{page: page for page in PAGES}}
    files = {path: filled(name) for path, name in templates.items()}
    stub = filled("stub") if written_stub is None else written_stub
    case_files = {path: data for data, path in apart.items()}
    return Rendered(stub, files, tasks, case_files, dict(provided))


def _spelt_names(exercise: Exercise, language: Language) -> dict[str, str]:
    spell = language.spelling
    names = {}
    for type_ in exercise.declared_types():
        names[type_.name] = spell.type_name(type_.name)
        if isinstance(type_, t.RecordType):
            names |= {field: spell.field(field) for field in type_.fields}
        elif isinstance(type_, t.UnionType):
            for member, variant in type_.variants.items():
                names |= {field: spell.field(field) for field in variant.fields}
                names[member] = flat(spell.variant(type_.name, member, {})).removesuffix("()")
        else:
            names |= {member: flat(spell.member(type_.name, member)) for member in type_.members}
    operations = [operation for task in exercise.tasks for operation in task.operations]
    names |= {name: spell.name(name) for operation in operations for name in operation.parameters}
    return names | {operation.name: spell.operation(operation) for operation in operations}


def _shape(data: Any, spell: Spelling) -> Code:
    """A type as plain data, for native tests that can check no more than that."""
    if isinstance(data, str):
        return spell.scalar(data, None)
    return spell.list([_shape(part, spell) for part in data])


@cache
def _environment(language: Language) -> jinja2.Environment:
    spell = language.spelling
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(
            [language.folder / "templates", Path(__file__).parent / "templates"]
        ),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.do"],
    )
    environment.globals.update(language=language, spell=spell, Group=Group, counted=counted)
    environment.filters.update(
        fit=lambda code, indent=0: fitted(code, spell.style, indent),
        flat=flat,
        line=lambda text: printable(" ".join(text.split())),
        spelt=spell.name,
        typed=spell.type,
        keyword=t.keyword,
        shape=lambda type_: _shape(wire.type_to_json(type_), spell),
        joined=joined,
        shell=shlex.join,
        fenced=lambda code, tag=language.name: markdown.fenced(code.strip(), tag),
        printable=printable,
        block=markdown.block,
        span=markdown.span,
    )
    environment.tests.update(
        enum=lambda type_: isinstance(type_, t.EnumType),
        union=lambda type_: isinstance(type_, t.UnionType),
        open_tuple=t.is_open_tuple,
        error=lambda value: isinstance(value, ErrorValue),
    )
    return environment
