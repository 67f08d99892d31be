"""All that judging needs, as one value that can be stored or sent."""

import json
from base64 import b64decode, b64encode
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from polykata.model import wire
from polykata.model.case import Case, Step
from polykata.model.errors import BadInput
from polykata.model.exercise import Credit
from polykata.model.operation import Operation
from polykata.model.outcome import CaseRun, Observation, Raised
from polykata.model.packages import Package
from polykata.model.source_rules import SourceRule
from polykata.model.stored_cases import cases_from_json, cases_to_json
from polykata.model.suite_migration import from_format_1
from polykata.model.types import Declared, Type, declared

FORMAT = 2


class Limits(NamedTuple):
    load_seconds: float = 5
    memory_bytes: int = 512 * 2**20
    output_characters: int = 2000

    def to_json(self) -> dict[str, Any]:
        return {
            "load_seconds": self.load_seconds,
            "memory_bytes": self.memory_bytes,
            "output_characters": self.output_characters,
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Limits":
        return Limits(data["load_seconds"], data["memory_bytes"], data["output_characters"])


@dataclass(frozen=True)
class SuiteTask:
    number: int
    title: str
    key: str
    operations: tuple[Operation, ...]
    timeout: float
    points: float
    cases: tuple[Case, ...]
    """Visible cases, then probes from small to large, then hidden cases."""
    source_rules: tuple[SourceRule, ...] = ()
    credit: Credit = "all"

    def types(self) -> list[Type]:
        return [type_ for operation in self.operations for type_ in operation.types()]

    @cached_property
    def right_runs(self) -> tuple[CaseRun, ...]:
        """Of a solution that gives just what is expected each time, and no more."""
        return tuple(tuple(map(_right, case.steps)) for case in self.cases)

    @cached_property
    def is_isolated(self) -> bool:
        """Whether each case needs a process and a folder of its own."""
        return any(step.is_isolated for case in self.cases for step in case.steps)


def _right(step: Step) -> Observation:
    wanted = step.expected
    return Observation(
        wanted.result,
        wanted.after,
        raised=Raised("", None, classes=(wanted.raises,)) if wanted.raises else None,
        terminal=(("print", wanted.prints),) if wanted.prints else (),
        files=wanted.writes,
        exit=wanted.exit,
    )


@dataclass(frozen=True)
class Suite:
    slug: str
    title: str
    language: str
    tasks: tuple[SuiteTask, ...]
    limits: Limits = Limits()
    provided: tuple[tuple[str, bytes], ...] = ()
    """The files that every student gets."""
    case_files: tuple[str, ...] = ()
    """The names of the files that the exercise's visible cases are given, or must write."""
    packages: tuple[Package, ...] = ()
    validators: str = ""
    """The source of the exercise's file of validators."""
    module: str = ""
    locates: bool = True
    """Whether a student may ask which line to look at."""

    @property
    def stem(self) -> str:
        """What a language makes the names of its module and its files from."""
        return self.module or self.slug

    @cached_property
    def declared_types(self) -> list[Declared]:
        return declared(type_ for task in self.tasks for type_ in task.types())

    @property
    def has_program(self) -> bool:
        return any(task.operations[0].kind == "program" for task in self.tasks)

    def only(self, number: int) -> "Suite":
        if tasks := tuple(task for task in self.tasks if task.number == number):
            return replace(self, tasks=tasks)
        raise BadInput(f"{self.slug} has no task {number}; choose one from 1 to {len(self.tasks)}")

    def visible(self) -> "Suite":
        """The visible cases, and every other probe, so that small and large ones stay."""
        tasks = []
        for task in self.tasks:
            written = [case for case in task.cases if case.origin == "visible"]
            probes = [case for case in task.cases if case.origin == "probe"]
            tasks.append(replace(task, cases=(*written, *probes[::2])))
        return replace(self, tasks=tuple(tasks))

    def without_hidden(self) -> "Suite":
        tasks = (
            replace(task, cases=tuple(x for x in task.cases if x.origin != "hidden"))
            for task in self.tasks
        )
        return replace(self, tasks=tuple(tasks))

    def to_text(self) -> str:
        return wire.dumps(
            {
                "format": FORMAT,
                "slug": self.slug,
                "title": self.title,
                "language": self.language,
                "limits": self.limits.to_json(),
                "provided": {name: b64encode(data).decode() for name, data in self.provided},
                "case_files": self.case_files,
                "packages": [*map(str, self.packages)],
                "validators": self.validators,
                "module": self.module,
                "types": wire.declared_to_json(self.declared_types),
                **({} if self.locates else {"locates": False}),
                "tasks": [_task_to_json(task) for task in self.tasks],
            }
        )

    @staticmethod
    def from_text(text: str) -> "Suite":
        """Raises ValueError unless `to_text`, of this release or an earlier one, wrote the text."""
        try:
            data = json.loads(text)
            if data["format"] not in (1, FORMAT):
                raise ValueError(f"format {data['format']} is not one that this polykata reads")
            named = wire.declared_from_json(data["types"])
            stored = map(from_format_1, data["tasks"]) if data["format"] == 1 else data["tasks"]
            tasks = tuple(_task_from_json(task, named) for task in stored)
            limits = Limits.from_json(data["limits"])
            provided = tuple((x, b64decode(y)) for x, y in data.get("provided", {}).items())
            about = data["slug"], data["title"], data["language"]
            case_files = tuple(data.get("case_files", ()))
            packages = tuple(map(Package.from_text, data.get("packages", ())))
            more = data.get("validators", ""), data.get("module", ""), data.get("locates", True)
            return Suite(*about, tasks, limits, provided, case_files, packages, *more)
        except (LookupError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError("it is damaged") from error


def _task_to_json(task: SuiteTask) -> dict[str, Any]:
    return {
        "number": task.number,
        "title": task.title,
        "key": task.key,
        "timeout": task.timeout,
        "points": task.points,
        "source_rules": [[rule.word, rule.is_required] for rule in task.source_rules],
        "credit": task.credit,
        **cases_to_json(task.operations, task.cases),
    }


def _task_from_json(data: dict[str, Any], named: dict[str, Type]) -> SuiteTask:
    operations, cases = cases_from_json(data, named)
    number, title, key = data["number"], data["title"], data["key"]
    rules = tuple(SourceRule(*rule) for rule in data.get("source_rules", ()))
    timeout, points, credit = data["timeout"], data["points"], data.get("credit", "all")
    return SuiteTask(number, title, key, operations, timeout, points, cases, rules, credit)
