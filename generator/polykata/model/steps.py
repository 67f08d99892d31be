"""A sequence of steps on one object, as the arguments and the answer of one call.

The arguments are the constructor's, then a list for each step: the member's name and its
arguments. The answer is a list with an item for each step, or the constructor's error.
"""

from collections.abc import Sequence
from typing import NamedTuple

from polykata.model.signature import Interface, Member, Rules, Signature
from polykata.model.values import ErrorValue, ListValue, Value


class Step(NamedTuple):
    member: Member
    arguments: tuple[Value, ...]


def packed(member: Member, arguments: Sequence[Value]) -> Value:
    return ListValue((member.name, *arguments))


def steps_of(interface: Interface, arguments: Sequence[Value]) -> list[Step]:
    """The constructor comes first."""
    count = len(interface.constructor.signature.parameters)
    steps = [Step(interface.constructor, tuple(arguments[:count]))]
    for step in arguments[count:]:
        assert isinstance(step, ListValue)
        steps.append(Step(interface.members[str(step.items[0])], step.items[1:]))
    return steps


def answers_of(answer: Value) -> tuple[Value, ...]:
    """In the order of `steps_of`, as far as the sequence got."""
    if isinstance(answer, ListValue):
        return (None, *answer.items)
    return (answer,) if isinstance(answer, ErrorValue) else ()


def exact_messages(
    signature: Signature, rules: Rules, arguments: Sequence[Value], answer: Value
) -> list[str]:
    """The error messages in a call's answer that a solution must match to the letter."""
    parts = [(rules, answer)]
    if signature.interface:
        steps = steps_of(signature.interface, arguments)
        parts = [(x.member.rules, y) for x, y in zip(steps, answers_of(answer), strict=False)]
    return [x.message for own, x in parts if own.exact_errors and isinstance(x, ErrorValue)]
