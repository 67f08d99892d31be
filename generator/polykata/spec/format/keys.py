"""Which keys each part of an exercise file takes."""

from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class Keys:
    owner: str
    required: Collection[str]
    optional: Collection[str] = ()
    noun: str = "key"


EXERCISE = Keys(
    "the exercise",
    ("format", "exercise", "title", "tasks"),
    (
        *("blurb", "languages", "concepts", "order", "points", "introduction", "source", "types"),
        *("packages", "load_timeout", "module", "locate"),
    ),
)
_SETTINGS = (
    "instructions",
    "hints",
    "weight",
    "credit",
    "probes",
    "tolerance",
    "any_order",
    "mutates",
    "exact_errors",
    "timeout",
    "match",
    "ignore_case",
    "merge_stderr",
    "must_prompt",
    "stdin",
    "files",
    "forbid",
    "require",
)
_NOT_FOR_PROGRAMS = ("any_order", "mutates", "exact_errors")
TASK = Keys(
    "the task",
    ("title", "function", "parameters", "cases"),
    ("returns", "call", "name", "arguments", *_SETTINGS),
)
OBJECT_TASK = Keys(
    "a task with `object`",
    ("title", "object", "cases"),
    ("parameters", "methods", "properties", *_SETTINGS),
)
PROGRAM_TASK = Keys(
    "a task with `program`",
    ("title", "program", "cases"),
    (
        "parameters",
        "args",
        "any_status",
        *(key for key in _SETTINGS if key not in _NOT_FOR_PROGRAMS),
    ),
)
METHOD = Keys("the method", (), ("parameters", "returns"))
_ANY_STEP = ("input", "stdin", "raises", "prints", "writes")
_ANY_CASE = (*_ANY_STEP, "files", "example", "hidden", "uuid")
CASE = Keys("the case", ("description",), (*_ANY_CASE, "expected", "error", "after", "call"))
OBJECT_CASE = Keys("an object's case", ("description",), (*_ANY_CASE, "steps", "error", "after"))
PROGRAM_CASE = Keys("a program's case", ("description",), (*_ANY_CASE, "args", "exit"))
STEP = Keys("the step", (), ("call", "get", *_ANY_STEP, "expected", "error", "after"))
OPTIONAL = ("object", "program", "stdin", "files", "raises", "prints", "writes", "after")
"""Those of tasks and cases that a language may not take."""
BOUNDS = ("min", "max", "min_length", "max_length", "one_of", "pattern")
BOUNDED_TYPE = Keys("the type", ("type",), BOUNDS)
PARAMETER = Keys("the parameter", ("type",), (*BOUNDS, "default"))
DECLARATION_KINDS = ("type", "enum", "record", "union")
DECLARATION = Keys("the type", (), (*DECLARATION_KINDS, "dict", *BOUNDS))
