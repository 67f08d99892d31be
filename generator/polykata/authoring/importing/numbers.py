"""Where the type `float`, though it fits the data, would fail right answers or pass wrong ones."""

from collections.abc import Sequence

from polykata.authoring.importing.fitting import leaves
from polykata.authoring.importing.source import SourceCase
from polykata.model import types as t
from polykata.model.operation import DEFAULT_TOLERANCE


def refuses_fractions(cases: Sequence[SourceCase], key: str) -> bool:
    """Whether only errors have a fraction there. Solutions then count on getting ints."""

    def kinds(of_errors: bool) -> set[type]:
        values = [x.input.get(key) for x in cases if (x.error is not None) == of_errors]
        return set(map(type, leaves(values))) & {int, float}

    return float in kinds(of_errors=True) and kinds(of_errors=False) == {int}


def blurred(cases: Sequence[SourceCase], returns: t.Type) -> str:
    """What the default tolerance cannot tell apart among the answers, with the remedy."""
    answers = list(leaves([case.expected for case in cases if case.error is None]))
    if tiny := [x for x in answers if type(x) is float and abs(x) < 1000 * DEFAULT_TOLERANCE]:
        least = min(tiny, key=abs)
        return (
            f"expects {least}, and passes all that is within {DEFAULT_TOLERANCE} of it;"
            " give it a smaller `tolerance`"
        )
    large = [x for x in answers if type(x) is int and abs(x) * DEFAULT_TOLERANCE >= 1]
    if large and any(isinstance(part, t.FloatType) for part in t.walk([returns])):
        return (
            f"expects {large[0]} beside floats, where a number that is off by one may pass;"
            " to compare whole numbers exactly, write `returns: json`"
        )
    return ""
