"""An exercise as its maintainer described it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, NamedTuple

from polykata.model.case import Case
from polykata.model.errors import Mistake, Place
from polykata.model.operation import Operation, Rules
from polykata.model.packages import Package
from polykata.model.source_rules import SourceRule
from polykata.model.types import Declared, Type, declared

FORMAT = 1
DEFAULT_LANGUAGE = "python"
DEFAULT_TIMEOUT = 2.0
PAGES = ("README.md", "HINTS.md", "HELP.md")
"""Generated for every language."""

Credit = Literal["all", "per_case"]


class Hint(NamedTuple):
    text: str
    language: str | None = None


class Templates(NamedTuple):
    """A task's surroundings, as Jinja2 templates over its parameters. Bytes are no template."""

    args: tuple[str, ...] = ()
    stdin: str | None = None
    files: tuple[tuple[str, str | bytes], ...] = ()
    varies: bool = False
    """Whether any of them uses a parameter."""


@dataclass(frozen=True)
class Task:
    title: str
    key: str
    """Names it in reports, in probes and in a strategy file."""
    operations: tuple[Operation, ...]
    cases: tuple[Case, ...]
    place: Place
    type_places: tuple[Place, ...]
    """Where each of `types()` is written."""
    rules: Rules
    """As the task states them. An operation that it inherits may have looser ones."""
    timeout: float = DEFAULT_TIMEOUT
    instructions: str = ""
    hints: tuple[Hint, ...] = ()
    weight: float = 1
    probes: int = 0
    templates: Templates = Templates()
    needs: tuple[tuple[str, Place], ...] = ()
    """The keys that it uses and that a language may not take."""
    source_rules: tuple[SourceRule, ...] = ()
    credit: Credit = "all"

    @property
    def repeats(self) -> str:
        """The name of its function, if an earlier task has that too."""
        first = self.operations[0]
        return first.name if first.name != self.key and not first.owner else ""

    @property
    def why_fixed(self) -> str:
        """Why drawn inputs would not change what its cases do. Empty if they would."""
        first = self.operations[0]
        if not first.parameters and not first.owner:
            return "it has no parameters"
        if first.kind == "program" and not self.templates.varies:
            return "no template of `stdin`, `args` or `files` uses its parameters"
        codes = [step.operation.code for case in self.cases for step in case.steps]
        if codes and all(codes) and not first.code:
            return "each of its cases has a `call` of its own"
        return ""

    def types(self) -> list[Type]:
        return [type_ for operation in self.operations for type_ in operation.types()]

    def with_operations(self, changed: Callable[[Operation], Operation]) -> "Task":
        """Changes the declared operations, and each step's, which may be a snippet of its own."""
        once = cache(changed)
        cases = (
            case._replace(steps=tuple(x._replace(operation=once(x.operation)) for x in case.steps))
            for case in self.cases
        )
        return replace(self, operations=tuple(map(once, self.operations)), cases=tuple(cases))


@dataclass(frozen=True)
class Exercise:
    slug: str
    title: str
    tasks: tuple[Task, ...]
    points: float
    place: Place
    languages: tuple[str, ...] = (DEFAULT_LANGUAGE,)
    blurb: str = ""
    concepts: tuple[str, ...] = ()
    introduction: str = ""
    source: str = ""
    order: int | None = None
    """Its place in the course. Those without one come last."""
    data_files: Mapping[str, bytes] = field(default_factory=dict)
    """Those that its cases are given, by their path from canonical-data/."""
    packages: tuple[Package, ...] = ()
    load_timeout: float = 5
    locates: bool = True
    needs: tuple[tuple[str, Place], ...] = ()
    """As a task's."""
    validators: str = ""
    """The source of its file of validators."""
    variants: Mapping[str, "Exercise"] = field(default_factory=dict)
    """As each later language reads it, if it says anything by language."""
    module: str = ""
    module_place: Place | None = None
    warnings: tuple[Mistake, ...] = ()
    """Of text in its file that is seldom meant as YAML reads it."""

    @property
    def stem(self) -> str:
        """What a language makes the names of its module and its files from."""
        return self.module or self.slug

    def in_language(self, name: str) -> "Exercise":
        return self.variants.get(name, self)

    def declared_types(self) -> list[Declared]:
        return declared(type_ for task in self.tasks for type_ in task.types())
