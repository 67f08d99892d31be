"""The JSON Schema that editors use, built from the reader's key tables.

It checks shape only: whether a value suits its declared type is the reader's to say.
"""

import json
from collections.abc import Collection, Mapping
from itertools import combinations
from pathlib import Path
from typing import Any, get_args

from polykata.model.exercise import FORMAT, Credit
from polykata.model.operation import Match
from polykata.model.packages import PATTERN
from polykata.spec.format import keys
from polykata.spec.format.limits import MAX_POINTS, MAX_PROBES, MAX_TIMEOUT
from polykata.spec.format.names import CAMEL_CASE, KEBAB_CASE, SNAKE_CASE

PUBLISHED = Path(__file__).parents[2] / "polykata.schema.json"

Schema = dict[str, Any]

# An editor takes `2048` or `no` for a number or a flag where the reader wants text, and the
# reverse for `1_000` and `yes`. A schema must allow whatever the reader does.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_LINE: Schema = {**_TEXT, "pattern": r"\S"}
_FLAG: Schema = {
    "type": ["boolean", "string"],
    "pattern": "^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[Yy][Ee][Ss]|[Nn][Oo])$",
}
_NUMBER: Schema = {
    "type": ["number", "string"],
    "pattern": r"^[-+]?[0-9_.]*[0-9][0-9_.]*([eE][-+]?[0-9]+)?$",
}
_WHOLE: Schema = {"type": ["integer", "string"], "pattern": r"^\+?[0-9][0-9_]*$", "minimum": 0}
_WORD = ["string", "boolean", "null"]
_SNAKE: Schema = {"type": _WORD, "pattern": f"^{SNAKE_CASE.pattern}$"}
_KEBAB: Schema = {"type": _WORD, "pattern": f"^{KEBAB_CASE.pattern}$"}
_CAMEL: Schema = {"pattern": f"^{CAMEL_CASE.pattern}$"}
_NOTATION: Schema = {
    "type": "string",
    "pattern": r"\S",
    "examples": ["int", "float", "bool", "string", "char", "json", "list[int]", "result[int]"],
}
_FROM: Schema = {"type": "object", "required": ["from"], "maxProperties": 1}
_WORDS = "names, keywords, operators, or words such as loop, comprehension and recursion"
_SNIPPET = "Code in the solution's language, whose last expression is the result."


def published_text(languages: Collection[str]) -> str:
    return json.dumps(schema(languages), indent=2) + "\n"


def schema(languages: Collection[str]) -> Schema:
    language = {"enum": list(languages)}
    words = _or_nothing(_names(_LINE))
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A polykata exercise, format {FORMAT}",
        **_section(keys.EXERCISE, _exercise(language)),
        "definitions": {
            "task": {
                "if": {"required": ["object"]},
                "then": _section(keys.OBJECT_TASK, {**_task(language), **_object()}),
                "else": {
                    "if": {"required": ["program"]},
                    "then": _section(keys.PROGRAM_TASK, {**_task(language), **_program()}),
                    "else": {**_section(keys.TASK, _task(language)), **_answered()},
                },
            },
            "method": {**_section(keys.METHOD, _method()), "type": ["object", "null"]},
            "by_language": {"anyOf": [_LINE, {**_named(language, _LINE), "type": "object"}]},
            "words": {"anyOf": [words, _named(language, words)]},
            "files": _named({}, {"anyOf": [_TEXT, _FROM]}),
            "case": _case_with(keys.CASE, "expected", "error", "raises"),
            "object_case": {
                **_case_with(keys.OBJECT_CASE, "steps", "error", "raises"),
                **_any_of("steps", "error", "raises", "prints", "writes", "after"),
            },
            "program_case": _case_with(keys.PROGRAM_CASE, "exit", "raises"),
            "step": {
                **_section(keys.STEP, {**_case(), "call": (_SNAKE, "The method to call.")}),
                **_one_of("call", "get"),
                "not": _two_of("expected", "error", "raises"),
            },
            "type": _short_or_long(_section(keys.BOUNDED_TYPE, _type())),
            "parameter": _short_or_long(_section(keys.PARAMETER, _type())),
            "declaration": _short_or_long(
                {
                    **_section(keys.DECLARATION, _type()),
                    **_one_of(*keys.DECLARATION_KINDS),
                    "if": {"required": ["dict"]},
                    "then": {"required": ["record"]},
                    "else": {"properties": {"record": {"propertyNames": _SNAKE}}},
                }
            ),
        },
    }


_Described = Mapping[str, tuple[Schema, str]]


def _exercise(language: Schema) -> _Described:
    packages = _or_nothing(_names({"type": "string", "pattern": f"^{PATTERN}$"}))
    return {
        "format": ({"enum": [FORMAT, str(FORMAT)]}, "The version of this file's format."),
        "exercise": (_KEBAB, "The slug: this file's name without its suffix, in kebab-case."),
        "title": (_LINE, "The exercise's name for people, on one line."),
        "tasks": (_list(_ref("task")), "What students write. Each task is scored by itself."),
        "blurb": (_TEXT, "A short summary."),
        "languages": (_names(language), "The languages to generate. Each needs an example."),
        "concepts": (
            _or_nothing(_names(_KEBAB)),
            "Lessons in canonical-data/concepts/ that open the README.",
        ),
        "order": (
            {**_WHOLE, "maximum": MAX_POINTS},
            "Its place in the course, lowest first. Default: last.",
        ),
        "points": (_amount(MAX_POINTS), "The full score. Default: one for each task."),
        "introduction": (_TEXT, "The story, in Markdown."),
        "source": (_TEXT, "Text that credits the exercise's origin."),
        "types": (_named(_CAMEL, _ref("declaration")), "Aliases, enums, records and unions."),
        "module": (_ref("by_language"), "The module's name, in place of the slug's."),
        "load_timeout": (_amount(MAX_TIMEOUT), "Seconds of CPU to load a solution."),
        "locate": (_FLAG, "Students may ask which line to look at. Default: true."),
        "packages": (
            {"anyOf": [packages, _named(language, packages)]},
            "Python distributions that solutions may import, such as numpy or numpy>=2.1.",
        ),
    }


def _task(language: Schema) -> _Described:
    by_language = {**_named(language, _LINE), "type": "object", "minProperties": 1}
    return {
        "title": (_LINE, "The task's heading, on one line."),
        "function": (_SNAKE, "The function's name, in snake_case."),
        "parameters": (_named(_SNAKE, _ref("parameter")), "Names and types, in order, or {}."),
        "returns": (
            _ref("type"),
            "The type of the answer. result[T] may be an error. Default: none.",
        ),
        "cases": (_list(_ref("case")), "Written calls, each with its answer."),
        "instructions": (_TEXT, "What to write, in Markdown."),
        "hints": (
            _or_nothing(_list({"anyOf": [_LINE, by_language]})),
            "Each is text, or text by language.",
        ),
        "weight": (_amount(MAX_POINTS), "The task's share of the points. Default: 1."),
        "credit": (
            {"enum": list(get_args(Credit))},
            "With per_case, each case earns an equal share, and all probes one more. Default: all.",
        ),
        "probes": (
            {**_WHOLE, "maximum": MAX_PROBES},
            "How many inputs to draw, on which a solution must answer as the example does.",
        ),
        "tolerance": ({**_NUMBER, "minimum": 0}, "The difference allowed between floats."),
        "any_order": (_FLAG, "The returned list may be in any order."),
        "mutates": (_FLAG, "The function may change its arguments."),
        "exact_errors": (_FLAG, "Error messages are compared."),
        "timeout": (_amount(MAX_TIMEOUT), "Seconds of CPU for all the task's calls. Default: 2."),
        "call": (_ref("by_language"), _SNIPPET),
        "name": (_ref("by_language"), "The function's name, exactly as a language spells it."),
        "arguments": (_ref("words"), "The parameters, in a language's own order."),
        "stdin": (_TEXT, "Standard input, as a Jinja2 template over the parameters."),
        "files": (_ref("files"), "Files in the working folder, as templates or {from: path}."),
        "match": ({"enum": list(get_args(Match))}, "How text is compared. Default: lines."),
        "ignore_case": (_FLAG, "Letter case does not count in printed and written text."),
        "merge_stderr": (_FLAG, "What goes to standard error counts as printed."),
        "must_prompt": (_FLAG, "Some text must be shown before the first read of input."),
        "any_status": (_FLAG, "Where an exit status other than 0 is expected, any such will do."),
        "forbid": (_ref("words"), f"What the source must not use: {_WORDS}."),
        "require": (_ref("words"), f"What the source must use: {_WORDS}."),
    }


def _object() -> _Described:
    return {
        "object": ({**_CAMEL, "type": "string"}, "The class's name, in CamelCase."),
        "parameters": (_named(_SNAKE, _ref("parameter")), "The constructor's names and types."),
        "methods": (_named(_SNAKE, _ref("method")), "The methods that this task adds."),
        "properties": (_named(_SNAKE, _ref("type")), "The properties that this task adds."),
        "cases": (_list(_ref("object_case")), "Each makes an object and takes it through steps."),
    }


def _program() -> _Described:
    return {
        "program": (_SNAKE, "The task's key. The solution's file is run as its user would."),
        "args": (_or_nothing(_list(_TEXT)), "Its arguments, as templates over the parameters."),
        "cases": (_list(_ref("program_case")), "Written runs, each with what it must show."),
    }


def _method() -> _Described:
    return {
        "parameters": (_named(_SNAKE, _ref("parameter")), "Names and types, in order."),
        "returns": (_ref("type"), "A type, none or result[none]. Default: none."),
    }


def _answered() -> Schema:
    """Each case has an answer if the task returns a value, and else none has `expected`."""
    none = {"type": "string", "pattern": r"\bnone\b"}
    answer = _any_of("expected", "error", "raises")
    return {
        "if": {"required": ["returns"], "properties": {"returns": {"not": none}}},
        "then": {"properties": {"cases": {"items": answer}}},
        "else": {"properties": {"cases": {"items": {"properties": {"expected": {"const": None}}}}}},
    }


def _case_with(table: keys.Keys, *exclusive: str) -> Schema:
    both = {key: {"const": True} for key in ("example", "hidden")}
    return {
        **_section(table, _case()),
        "not": {"anyOf": [{"required": list(both), "properties": both}, _two_of(*exclusive)]},
    }


def _case() -> _Described:
    return {
        "description": (_LINE, "One line, unique in the task."),
        "input": (
            {"type": ["object", "null"]},
            "A value for each parameter, by name. One with a default may be left out.",
        ),
        "expected": ({}, "The value returned. `polykata generate --fill` can write it."),
        "error": ({}, "What a failed result holds, in place of `expected`: as a rule a message."),
        "example": (_FLAG, "Shown in the README."),
        "hidden": (_FLAG, "Never shown to students."),
        "steps": (_or_nothing(_list(_ref("step"))), "What is done to the object, in order."),
        "call": (_ref("by_language"), _SNIPPET),
        "raises": (_ref("by_language"), "The class of the exception, in place of `expected`."),
        "prints": (_TEXT, "What goes to standard output."),
        "writes": (_named({}, _TEXT), "Files in the working folder afterwards, with their text."),
        "after": ({"type": ["object", "null"]}, "Arguments as they are after the call, by name."),
        "exit": ({**_WHOLE, "type": [*_WHOLE["type"], "null"]}, "The exit status. Default: 0."),
        "stdin": (_TEXT, "Standard input, in place of the task's."),
        "args": (_or_nothing(_list(_TEXT)), "The program's arguments, in place of the task's."),
        "files": (_ref("files"), "Files in the working folder, in place of the task's."),
        "get": (_SNAKE, "The property to read."),
        "uuid": (_LINE, "Identifies the case in the data that it came from."),
    }


def _type() -> _Described:
    fields = {**_named({}, _ref("type")), "type": "object", "minProperties": 1}
    return {
        "type": (_NOTATION, "A type. Inside { }, quote one that has brackets."),
        "enum": (_names(_SNAKE), "The members, in snake_case."),
        "union": (
            {**_named(_SNAKE, _named(_SNAKE, _ref("type"))), "minProperties": 1},
            "Its variants, each with its fields or {}.",
        ),
        "record": (fields, "The fields' names and types."),
        "dict": (_FLAG, "In Python the record is a plain dict, whose keys may be any text."),
        "default": ({}, "The argument where a case or a probe leaves it out."),
        "min": (_NUMBER, "The least number that a probe may hold."),
        "max": (_NUMBER, "The greatest number that a probe may hold."),
        "min_length": (_WHOLE, "The least length of a probe's text or collection."),
        "max_length": (_WHOLE, "The greatest length of a probe's text or collection."),
        "one_of": (_list({}), "The only values to draw."),
        "pattern": (_TEXT, "A Python regular expression that the whole of a drawn text matches."),
    }


def _section(table: keys.Keys, described: _Described) -> Schema:
    """Raises KeyError for a key that the reader takes and nothing here describes."""
    properties = {}
    for key in (*table.required, *table.optional):
        shape, description = described[key]
        # In draft 7, a reference hides whatever stands beside it.
        shape = {"allOf": [shape]} if "$ref" in shape else shape
        properties[key] = {"description": description, **shape}
    return {
        "type": "object",
        "required": list(table.required),
        "additionalProperties": False,
        "properties": properties,
    }


def _short_or_long(mapping: Schema) -> Schema:
    return {"if": {"type": "object"}, "then": mapping, "else": _NOTATION}


def _one_of(*names: str) -> Schema:
    return {"oneOf": [{"required": [name]} for name in names]}


def _any_of(*names: str) -> Schema:
    return {"anyOf": [{"required": [name]} for name in names]}


def _two_of(*names: str) -> Schema:
    return {"anyOf": [{"required": list(pair)} for pair in combinations(names, 2)]}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _list(item: Schema) -> Schema:
    return {"type": "array", "minItems": 1, "items": item}


def _names(name: Schema) -> Schema:
    return {**_list(name), "uniqueItems": True}


def _or_nothing(items: Schema) -> Schema:
    return {**items, "type": ["array", "null"], "minItems": 0}


def _named(name: Schema, value: Schema) -> Schema:
    return {"type": ["object", "null"], "propertyNames": name, "additionalProperties": value}


def _amount(most: int) -> Schema:
    return {**_NUMBER, "exclusiveMinimum": 0, "maximum": most}
