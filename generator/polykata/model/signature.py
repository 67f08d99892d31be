"""What a task asks for, and how its answers are judged. Exercises and suites both hold these."""

from polykata.model.frozen import frozen
from polykata.model.types import Type

DEFAULT_TOLERANCE = 1e-9
DEFAULT_TIMEOUT = 2.0


@frozen
class Signature:
    function: str
    parameters: dict[str, Type]
    returns: Type

    def types(self) -> tuple[Type, ...]:
        return (*self.parameters.values(), self.returns)


@frozen
class Rules:
    tolerance: float = DEFAULT_TOLERANCE
    any_order: bool = False
    mutates: bool = False
    exact_errors: bool = False
    timeout: float = DEFAULT_TIMEOUT
