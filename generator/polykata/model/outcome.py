"""What came of one step, before anything is compared."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from polykata.model.errors import Place
from polykata.model.wire import Encoded

Stream = Literal["print", "stderr", "prompt", "typed", "eof"]
"""`eof` marks a read past the end of the input, and has no text."""
Terminal: TypeAlias = tuple[tuple[Stream, str], ...]
"""All that the terminal showed in a step, in order. It is kept only in an interactive case."""


@dataclass(frozen=True)
class Raised:
    message: str
    place: Place | None
    unwritten: bool = False
    """The exception is the one that stubs raise."""
    output: str = ""
    classes: tuple[str, ...] = ()
    """The exception's class, and then those that it derives from."""
    lacks_input: bool = False
    """It comes of reading past the end of the input."""
    terminal: Terminal = ()
    lacks: str = ""
    """The name that is not defined, if that is what it says."""


class Observation(NamedTuple):
    """What a step showed, on each channel. A tuple, because nearly every step has one."""

    result: Encoded
    arguments: tuple[tuple[int, Encoded], ...] = ()
    """Only if the step changed any: each one's position and new value."""
    output: str = ""
    """The start of all that the terminal showed."""
    place: Place | None = None
    """Where an error was raised, in a language whose errors are exceptions."""
    raised: Raised | None = None
    """In place of a result, if some case expects the operation to raise."""
    terminal: Terminal = ()
    files: tuple[tuple[str, str | None], ...] = ()
    """Those that differ from how the case began. None for one that is gone."""
    exit: int = 0
    dropped: bool = False
    """It gave back a value, though only what it prints counts."""
    objection: str | None = None
    """If a validator was asked: its sentence, which is empty for a pass."""


StopReason = Literal["time", "memory", "exit", "size", "disk", "garbled", "printing", "reading"]


@dataclass(frozen=True)
class Stopped:
    """The process ended, or was ended, in this step. The task's later cases were not tried."""

    reason: StopReason
    detail: str = ""
    output: str = ""
    terminal: Terminal = ()


@dataclass(frozen=True)
class Unbound:
    """Why an operation cannot be used at all."""

    name: str
    others: tuple[str, ...] = ()
    """If nothing has that name: the names that there are."""
    takes: int | None = None
    """If it has the wrong count of parameters: how many."""
    detail: str = ""
    """If neither: the language's own explanation."""
    output: str = ""


Outcome: TypeAlias = Observation | Raised | Stopped | Unbound
CaseRun: TypeAlias = tuple[Outcome, ...]
"""An outcome for each step, up to the one that ended the case."""


class Event(NamedTuple):
    """A line that ran. Line 0 stands for `length` of them that are left out."""

    line: int
    length: int
    depth: int
    """How many calls it lies within, besides the first."""
    told: tuple[str, ...]
    """What came of it, such as `total = 3`."""


class Ran(NamedTuple):
    """What ran of the solution's main file, while that was traced."""

    length: int
    lines: tuple[int, ...]
    events: tuple[Event, ...]


class TaskRun(NamedTuple):
    cases: tuple[CaseRun, ...] = ()
    """In the order of the task's cases, up to the first that was stopped."""
    place: Place | None = None
    unbound: Unbound | None = None
    ran: tuple[Ran, ...] = ()

    @property
    def was_stopped(self) -> bool:
        return bool(self.cases) and isinstance(self.cases[-1][-1], Stopped)


@dataclass(frozen=True)
class Unloadable:
    """The solution did not compile or load, so no step was taken."""

    cause: Raised | Stopped


@dataclass(frozen=True)
class PassedOver:
    """A statement outside the functions, without which the solution was loaded."""

    place: Place
    cause: Raised | Stopped | None
    """None if it was not even tried."""
    defines: tuple[str, ...] = ()
    """The names that it would have given a value. `*` stands for any."""
    users: tuple[str, ...] = ()
    """The functions and classes that use an existing value which it would have changed."""


Run: TypeAlias = tuple[TaskRun, ...] | Unloadable
