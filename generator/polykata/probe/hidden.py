"""A probe is shown when it fails, and goes into workspaces, so none may repeat a hidden case."""

from collections.abc import Sequence

from polykata.model import wire
from polykata.model.exercise import Task
from polykata.model.values import ErrorValue, ListValue, Value
from polykata.model.wire import Encoded


def without_hidden(task: Task, probes: tuple[Encoded, ...]) -> tuple[Encoded, ...]:
    if not (hidden := [case for case in task.cases if case.hidden]):
        return probes
    inputs = {_key(case.arguments) for case in hidden}
    # Where a constructor refuses, the steps after it are never taken, so they are no difference.
    refused = {_key(case.arguments) for case in hidden if isinstance(case.expected, ErrorValue)}
    count = len(task.signature.parameters)

    def repeats(arguments: Sequence[Value]) -> bool:
        return _key(arguments) in inputs or _key(arguments[:count]) in refused

    return tuple(probe for probe in probes if not repeats(wire.decode_arguments(probe)))


def _key(arguments: Sequence[Value]) -> Encoded:
    """As a value, since arguments are encoded with their maps in the order written."""
    return wire.encode(ListValue(tuple(arguments)))
