"""Values as YAML that a person would write, and that reads back the same."""

import math
import re
from collections.abc import Iterable, Sequence

from polykata.model import values as v
from polykata.model.exercise import Task
from polykata.model.signature import Signature
from polykata.model.steps import answers_of, steps_of
from polykata.model.values import Value

PLAIN = re.compile(r"[^\W\d](?:[\w .'/-]*[\w.])?")
_KEYWORDS = {"null", "true", "false", "yes", "no", "on", "off"}
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}
_LONGEST_KEY = 1000


def case_lines(
    task: Task, description: str, arguments: Sequence[Value], expected: Value
) -> list[str]:
    """A case to paste under the task's `cases`, not yet indented."""
    lines = [f"- description: {flow(description)}"]
    lines += [f"  {entry}" for entry in _input(task.signature, arguments)]
    interface = task.signature.interface
    if not interface or isinstance(expected, v.ErrorValue):
        return [*lines, f"  {answer(expected)}"]
    pairs = list(zip(steps_of(interface, arguments), answers_of(expected), strict=True))[1:]
    lines.append("  steps:" if pairs else "  steps: []")
    for (member, given), value in pairs:
        entries = [f"{'get' if member.is_property else 'call'}: {flow(member.name)}"]
        entries += _input(member.signature, given)
        if member.gives or value is not None:
            entries.append(answer(value))
        lines.append(f"    - {{{', '.join(entries)}}}")
    return lines


def _input(signature: Signature, arguments: Sequence[Value]) -> list[str]:
    pairs = list(zip(signature.parameters, arguments, strict=False))
    return [f"input: {flow_mapping(pairs)}"] if pairs else []


def flow(value: Value) -> str:
    """On one line. Text is quoted wherever any YAML tool could take it for something else."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case float() if math.isinf(value):
            return ".inf" if value > 0 else "-.inf"
        case int() | float():
            return repr(value)
        case str():
            return _text(value)
        case v.Items(items):
            return f"[{', '.join(map(flow, items))}]"
        case v.MapValue(pairs):
            return flow_mapping(pairs)
        case v.RecordValue(_, fields):
            return flow_mapping(fields)
        case v.EnumValue(_, member):
            return _text(member)
        case v.ErrorValue() | v.Foreign():
            raise ValueError(f"{value} cannot be written as a value")


def flow_mapping(pairs: Iterable[tuple[Value, Value]]) -> str:
    entries = ((flow(key), flow(item)) for key, item in pairs)
    return f"{{{', '.join(f'{_key(key)}: {item}' for key, item in entries)}}}"


def answer(expected: Value) -> str:
    """A case's `expected` or `error`, with its key."""
    if isinstance(expected, v.ErrorValue):
        return f"error: {flow(expected.message)}"
    return f"expected: {flow(expected)}"


def _key(text: str) -> str:
    return text if len(text) < _LONGEST_KEY else f"? {text} "


def _text(text: str) -> str:
    if PLAIN.fullmatch(text) and text.isprintable() and text.lower() not in _KEYWORDS:
        return text
    return f'"{"".join(map(_escaped, text))}"'


def _escaped(char: str) -> str:
    if char in _ESCAPES or char.isprintable():
        return _ESCAPES.get(char, char)
    return f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"
