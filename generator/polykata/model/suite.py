"""All that judging needs, as one value that can be stored or sent."""

import json
from typing import Any, Literal, NamedTuple

from polykata.model import wire
from polykata.model.frozen import frozen
from polykata.model.signature import Rules, Signature
from polykata.model.wire import Encoded

FORMAT = 1

CallKind = Literal["case", "probe", "hidden"]


class Call(NamedTuple):
    """A tuple, because a suite holds thousands and is loaded on every check."""

    kind: CallKind
    description: str
    arguments: Encoded
    expected: Encoded


@frozen
class Limits:
    load_seconds: float = 5
    memory_bytes: int = 512 * 2**20
    output_characters: int = 2000


@frozen
class SuiteTask:
    number: int
    title: str
    signature: Signature
    rules: Rules
    points: float
    calls: tuple[Call, ...]
    """Visible cases, then probes from small to large, then hidden cases."""


@frozen
class Suite:
    slug: str
    title: str
    language: str
    tasks: tuple[SuiteTask, ...]
    limits: Limits = Limits()

    def to_text(self) -> str:
        types = (type_ for task in self.tasks for type_ in task.signature.types())
        return wire.dumps(
            {
                "format": FORMAT,
                "slug": self.slug,
                "title": self.title,
                "language": self.language,
                "limits": vars(self.limits),
                "types": wire.declared_to_json(types),
                "tasks": [_task_to_json(task) for task in self.tasks],
            }
        )

    @staticmethod
    def from_text(text: str) -> "Suite":
        """Raises ValueError unless `to_text` wrote the text."""
        try:
            data = json.loads(text)
            if data["format"] != FORMAT:
                raise ValueError(f"format {data['format']} is not one that this polykata reads")
            named = wire.declared_from_json(data["types"])
            tasks = tuple(_task_from_json(task, named) for task in data["tasks"])
            limits = Limits(**data["limits"])
            return Suite(data["slug"], data["title"], data["language"], tasks, limits)
        except (LookupError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError("it is damaged") from error


def _task_to_json(task: SuiteTask) -> dict[str, Any]:
    signature = task.signature
    return {
        "number": task.number,
        "title": task.title,
        "function": signature.function,
        "parameters": {name: wire.type_to_json(of) for name, of in signature.parameters.items()},
        "returns": wire.type_to_json(signature.returns),
        "rules": vars(task.rules),
        "points": task.points,
        "calls": task.calls,
    }


def _task_from_json(data: dict[str, Any], named: dict[str, Any]) -> SuiteTask:
    signature = Signature(
        data["function"],
        {name: wire.type_from_json(of, named) for name, of in data["parameters"].items()},
        wire.type_from_json(data["returns"], named),
    )
    calls = tuple(map(Call._make, data["calls"]))
    rules = Rules(**data["rules"])
    return SuiteTask(data["number"], data["title"], signature, rules, data["points"], calls)
