"""The judgement on one solution. Its texts are in the student's language, ready for any report."""

import math
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from polykata.model.errors import Place
from polykata.model.panel import Panel

Isolation = Literal["sandbox", "none"]
FailureKind = Literal[
    "wrong",
    "changed",
    "raised",
    "unwritten",
    "missing",
    "stopped",
    "skipped",
    "hidden",
    "rule",
    "rejected",
]
ANSWERED = ("wrong", "changed", "hidden", "rule", "rejected")
"""The kinds that test reports call a failure, and not an error."""

PARTIAL = "The grader also tries hidden cases or inputs that this workspace does not hold."
WEAKER = "A weaker verdict: these pytest tests share a process with the solution."


class Suspect(NamedTuple):
    """A line where a small change is proven to make a task pass."""

    place: Place
    change: str = ""
    """Its kind. Empty unless the student has asked again."""


@dataclass(frozen=True)
class Failure:
    kind: FailureKind
    message: str
    call: str = ""
    expected: str = ""
    actual: str = ""
    mark: tuple[int, int] | None = None
    """Start and end of the part of `actual` that differs first."""
    place: Place | None = None
    source: str = ""
    """The student's line at `place`."""
    advice: str = ""
    """From a known wrong solution that fails in just this way."""
    channels: tuple[str, ...] = ()
    """Those on which the step differs from what was expected. The first is described."""
    panels: tuple[Panel, ...] = ()
    suspects: tuple[Suspect, ...] = ()
    """Where there are two, both changes are needed."""

    @property
    def has_terminal(self) -> bool:
        """Then a panel shows all that the case printed."""
        return any(panel.kind == "terminal" for panel in self.panels)

    def without_repeats(self) -> "Failure":
        """For people: without the command and the texts that its panels show better."""
        is_text = self.channels[:1] in (("prints",), ("writes",))
        is_shown = is_text and any(panel.expected_title for panel in self.panels)
        shorter = replace(self, expected="", actual="") if is_shown else self
        firsts = (span for panel in self.panels for span in panel.rows[0].actual or ())
        return replace(shorter, call="") if any(x.role == "command" for x in firsts) else shorter


@dataclass(frozen=True)
class CaseVerdict:
    """On one visible case, or on all of a task's probes, hidden cases or rules on the source."""

    kind: Literal["case", "probe", "hidden", "rule"]
    name: str
    code: str = ""
    failure: Failure | None = None
    output: str = ""
    aside: str = field(default="", compare=False)
    """The part of `output` that is no answer, such as a print to look into the code. Not stored."""
    position: int = field(default=0, compare=False)
    """Of the case that it tells of, among its task's. Not stored."""


@dataclass(frozen=True)
class TaskVerdict:
    number: int
    title: str
    function: str
    points: float
    passed: bool
    cases: tuple[CaseVerdict, ...]
    place: Place | None = None
    mistake: str = ""
    """The same for solutions that fail the same cases in the same way. Empty if none failed."""
    is_numbered: bool = True
    """Whether the exercise's instructions know it by its number."""
    callee: str = field(default="", compare=False)
    """The function that it calls, if any, since `function` is the task's key. Not stored."""
    share: float = 0
    """The part of its points that it earns though it has not passed, under `credit: per_case`."""

    @property
    def first_failed(self) -> CaseVerdict | None:
        return next((case for case in self.cases if case.failure), None)

    def with_failure(self, **fields: Any) -> "TaskVerdict":
        """Changes its first failure."""
        if not (first := self.first_failed) or not first.failure:
            return self
        told = replace(first, failure=replace(first.failure, **fields))
        return replace(self, cases=tuple(told if case is first else case for case in self.cases))

    @property
    def failure(self) -> Failure | None:
        """The first."""
        return next((case.failure for case in self.cases if case.failure), None)

    @property
    def suspects(self) -> tuple[Suspect, ...]:
        return self.failure.suspects if self.failure else ()

    def without_rules(self) -> "TaskVerdict":
        """For showing how the cases went, after a broken rule."""
        return replace(self, cases=tuple(case for case in self.cases if case.kind != "rule"))

    @property
    def earned(self) -> float:
        """Not yet rounded, so that it can be added up."""
        return self.points if self.passed else self.points * self.share

    @property
    def score(self) -> float:
        return rounded(self.earned)

    @property
    def max_score(self) -> float:
        return rounded(self.points)


@dataclass(frozen=True)
class Verdict:
    exercise: str
    title: str
    language: str
    file: str
    tasks: tuple[TaskVerdict, ...]
    error: Failure | None = None
    """Why the solution did not load. No task has cases then."""
    output: str = ""
    """What it printed before that."""
    isolation: Isolation = "none"
    partial: bool = False
    """Whether the grader has cases or probes that this verdict lacks."""
    shared_process: bool = False
    """The weaker kind: the tests ran in the solution's process, where it could tamper with them."""
    warnings: tuple[Failure, ...] = ()
    """Of top-level statements that were passed over. They cost nothing by themselves."""
    top_level_output: str = field(default="", compare=False)
    """What a solution that loaded printed meanwhile. Not stored."""
    has_example: bool = field(default=False, compare=False)
    """Whether a pass opens the example that the student's workspace holds. Not stored."""

    def with_failure(self, number: int, **fields: Any) -> "Verdict":
        tasks = (x.with_failure(**fields) if x.number == number else x for x in self.tasks)
        return replace(self, tasks=tuple(tasks))

    def only_where(self) -> "Verdict":
        """Its suspects without the kind of change."""
        tasks = (
            task.with_failure(suspects=tuple(Suspect(x.place) for x in task.suspects))
            for task in self.tasks
        )
        return replace(self, tasks=tuple(tasks))

    def failures_only(self) -> "Verdict":
        """Without the cases that passed, which are most of a class's verdicts."""
        tasks = (replace(x, cases=tuple([c for c in x.cases if c.failure])) for x in self.tasks)
        return replace(self, tasks=tuple(tasks))

    @property
    def first_failing(self) -> TaskVerdict | None:
        return next((task for task in self.tasks if not task.passed), None)

    @property
    def status(self) -> Literal["pass", "fail", "error"]:
        if self.error:
            return "error"
        return "pass" if all(task.passed for task in self.tasks) else "fail"

    @property
    def score(self) -> float:
        return rounded(math.fsum(task.earned for task in self.tasks))

    @property
    def max_score(self) -> float:
        return rounded(math.fsum(task.points for task in self.tasks))


def rounded(points: float) -> float:
    """Three thirds of ten points are 10, not 10.000000000000002 or 10.0."""
    points = round(points, 9)
    return int(points) if points == int(points) else points
