"""A probe is shown when it fails, and goes into workspaces, so none may repeat a hidden case."""

from collections.abc import Sequence

from polykata.model import wire
from polykata.model.exercise import Task
from polykata.model.values import ListValue, Value
from polykata.model.wire import Encoded
from polykata.spec.writing import has_failed


def without_hidden(task: Task, probes: tuple[Encoded, ...]) -> tuple[Encoded, ...]:
    if not (hidden := [case for case in task.cases if case.origin == "hidden"]):
        return probes
    inputs = {_key(case.as_probe()) for case in hidden}
    # A first step that fails ends its case, so the steps after it are no difference.
    refused = {_key(x.steps[0].values) for x in hidden if has_failed(x.steps[0])}
    count = len(task.operations[0].parameters)

    def repeats(arguments: Sequence[Value]) -> bool:
        return _key(arguments) in inputs or _key(arguments[:count]) in refused

    return tuple(probe for probe in probes if not repeats(wire.decode_arguments(probe)))


def _key(arguments: Sequence[Value]) -> Encoded:
    """As a value, since arguments are encoded with their maps in the order written."""
    return wire.encode(ListValue(tuple(arguments)))
