"""What can be worked out about a task, and about its calls, before they are made."""

from __future__ import annotations

from . import plain
from .values import Values, dumps, loads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    Call = tuple[tuple[Any, ...], Any]
    """The arguments, and their snapshot."""

_NO_CLASSES = Values(None, {}, {})


class Passage:
    """How one task's values come in and go out."""

    def __init__(self, task: dict[str, Any], values: Values = _NO_CLASSES) -> None:
        self.values, self.parameters = values, task["parameters"]
        self.may_fail = task["returns"][0] == "result"
        self.read: Callable[[str], list[Any]] = lambda line: values.build(loads(line, 5)[0])
        self.write: Callable[[Any], str] = lambda value: dumps(values.typed(value, task["returns"]))
        self.before: Callable[[Any], Any] = values.text
        self.after: Callable[[Any], Any] | None = values.text
        if plain.is_plain(task):
            self.read = plain.arguments_of
            self.write = plain.writer(task["returns"], values.text)
            self.before, self.after = plain.snapshots(task["parameters"])

    def call(self, request: str) -> Call:
        arguments = tuple(self.read(request))
        return arguments, self.before(arguments)


class Primed:
    """A task and its calls, as the host holds them for all the processes that it forks."""

    def __init__(self, request: str, *requests: str) -> None:
        self.task = loads(request, 5)[0]
        self.passage = Passage(self.task) if plain.is_plain(self.task) else None
        """None if its values need the solution's classes."""
        self.calls: Sequence[str | Call] = requests
        if self.passage:
            # Apart from the snapshots, whose pages a child then only reads and need not copy.
            arguments = [tuple(self.passage.read(request)) for request in requests]
            self.calls = [*zip(arguments, map(self.passage.before, arguments), strict=True)]
