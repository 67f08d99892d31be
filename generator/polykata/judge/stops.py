"""Says why a step gave no answer at all."""

import re
from collections.abc import Collection

from polykata.judge.explain import brief
from polykata.judge.sandbox import with_limit
from polykata.languages.contract.spelling import Spelling
from polykata.model.case import Step
from polykata.model.operation import Operation
from polykata.model.outcome import Raised, Stopped, Unbound
from polykata.model.suite import Limits
from polykata.model.verdict import Failure
from polykata.model.wording import counted, joined, nearest

_SURELY_MISSPELT = 0.8  # A name that is less alike may well be a helper's.
# Errors of an index that tell neither the index nor the length.
_OUT_OF_RANGE = re.compile(
    r"IndexError: [\w ]*index out of range|Enum\.OutOfBoundsError: .*"
    r"|\w+Exception: (The i|I)ndex was out(side| of).*",
    re.DOTALL,
)


def exception(raised: Raised) -> Failure:
    # A driver speaks of `return` if the answer was written inside the placeholder.
    if raised.unwritten and "; write `return`" not in raised.message:
        return Failure("unwritten", "this function is not written yet", place=raised.place)
    if raised.lacks_input:
        return Failure("raised", "the code asked for more input than there was", place=raised.place)
    message = with_limit(raised.message)
    if _OUT_OF_RANGE.fullmatch(message):
        message = f"{message.removesuffix('.')}; indexes go from 0 to one less than the length"
    return Failure("raised", message, place=raised.place)


def interruption(cause: Raised | Stopped, seconds: float, limits: Limits) -> Failure:
    if isinstance(cause, Raised):
        return exception(cause)
    match cause.reason:
        case "time":
            limit = counted(seconds, "second")
            message = f"stopped at the time limit of {limit}; look for a loop that never ends"
        case "memory":
            limit = f"{limits.memory_bytes // 2**20} MB"
            message = f"stopped at the memory limit of {limit}; look for what grows without end"
        case "exit":
            message = with_limit(f"the program ended without an answer ({cause.detail})")
        case "size":
            message = "the result is far larger than the expected one"
        case "disk":
            message = f"stopped at the limit for written files, {cause.detail}"
        case "printing":
            message = (
                "stopped after printing far more than expected; look for a loop that never ends"
            )
        case "reading":
            message = "stopped because it kept asking for input after the last line"
        case "garbled":
            message = "the code disturbed the connection to the judge; only return a value"
    return Failure("stopped", message)


def lacking_default(step: Step, spell: Spelling) -> Failure:
    pairs = [*zip(step.operation.parameters.items(), step.values, strict=True)][-step.omitted :]
    wanted = joined([f"{brief(x, of, spell)} for `{spell.name(name)}`" for (name, of), x in pairs])
    message = f"`{spell.operation(step.operation)}` needs a default for what this call leaves out"
    return Failure("missing", f"{message}: {wanted}")


def unbound_failure(
    operation: Operation, unbound: Unbound, taken: Collection[str], spell: Spelling
) -> Failure:
    """`taken` are the other tasks' functions, which cannot be this one misspelt."""
    name = unbound.name
    if unbound.detail:
        return Failure("missing", unbound.detail)
    if unbound.takes is not None:
        names = [f"`{spell.name(parameter)}`" for parameter in operation.signature]
        wanted = counted(len(names), "parameter") + (f" ({joined(names)})" if names else "")
        return Failure("missing", f"`{name}` should take {wanted}, but takes {unbound.takes}")
    # A long module's name before each would make any two look alike.
    own = name.rpartition(".")[2]
    others = {x.rpartition(".")[2]: x for x in set(unbound.others) - {name, *taken}}
    if other := nearest(own, others, _SURELY_MISSPELT):
        said = f"there is no `{name}`, but there is `{others[other]}`; rename it"
        return Failure("missing", said)
    message = f"there is no `{name}`; define it with exactly that name"
    if other := nearest(own, others):
        message += f", or rename `{others[other]}` if you meant that one"
    return Failure("missing", message)
