"""A verdict with what it came from, so that a stuck student can ask for more."""

from typing import NamedTuple

from polykata.checking.offered import AnySuite
from polykata.execute.children.launcher import Launcher
from polykata.execute.session import Setup
from polykata.languages import language_named
from polykata.languages.contract.drafts import Draft
from polykata.model import cells
from polykata.model.errors import Place
from polykata.model.panel import Panel
from polykata.model.solution import Solution
from polykata.model.suite import Suite
from polykata.model.verdict import Suspect, TaskVerdict, Verdict

_TRACED_LINES = (10_000, 40)
"""The second is for a loop that meets another limit first, such as that on printing."""
_MOST_CHARACTERS = 40_000
# The other kinds say what to do already, or are about a hidden case.
_RAN = ("wrong", "changed", "raised", "stopped", "rejected")


class Checked(NamedTuple):
    verdict: Verdict
    suite: AnySuite
    solution: Solution

    def refusal(self, is_for_line: bool) -> str:
        """Why no solution of this exercise is traced, or gets a line. Empty if one may."""
        if not isinstance(self.suite, Suite):
            return "this exercise has hand-written tests"
        if not (language := language_named(self.suite.language)).has_drafts:
            return f"that is not done for {language.title}"
        return "this exercise has that switched off" * (is_for_line and not self.suite.locates)

    def located(self, launcher: Launcher, only: int | None = None) -> "Checked":
        """With suspects for each failing task that has any, or only for the one of this number."""
        from polykata.checking.suspects import mending_edits  # A plain `check` needs none of it.

        verdict = self.verdict
        wanted = [x for x in verdict.tasks if has_run(x) and only in (None, x.number)]
        if not wanted or self.refusal(is_for_line=True) or not (draft := self._draft()):
            return self
        for task in wanted:
            edits = mending_edits(self._setup(task, launcher), self.solution, draft)
            suspects = sorted(Suspect(self._place(x.line), x.change) for x in edits)
            verdict = verdict.with_failure(task.number, suspects=tuple(suspects))
        return self._replace(verdict=verdict)

    def trace(self, launcher: Launcher, size: tuple[int, int]) -> Panel | None:
        """The lines that the first failing case runs, to fit so many columns and rows."""
        from polykata.execute.rehearsal import Rehearsal
        from polykata.judge.trace import trace_panel

        task = self.verdict.first_failing
        if not task or not has_run(task) or self.refusal(False) or not (draft := self._draft()):
            return None
        setup, failed = self._setup(task, launcher), task.first_failed
        assert failed and failed.failure
        (whole,) = setup.suite.tasks
        earlier, case = whole.cases[: failed.position], whole.cases[failed.position]
        # The call that a failure shows has a line for each step, up to the one that went wrong.
        case = case._replace(steps=case.steps[: failed.failure.call.count("\n") + 1])
        rehearsal = Rehearsal(setup, self.solution, draft)
        for most in _TRACED_LINES:
            run = rehearsal.followed(() if whole.is_isolated else earlier, case, most)
            if not run.was_stopped:
                break
        events = [event for ran in run.ran for event in ran.events]
        is_cut = sum(ran.length for ran in run.ran) >= most
        return trace_panel(events, self.solution.source, is_cut, size) if events else None

    def _setup(self, task: TaskVerdict, launcher: Launcher) -> Setup:
        assert isinstance(self.suite, Suite)
        suite = self.suite.only(task.number).without_hidden()
        return Setup(suite, language_named(suite.language), launcher)

    def _draft(self) -> Draft | None:
        """Without the statements that were passed over, each of which may take seconds."""
        source, places = self.solution.source, {x.place for x in self.verdict.warnings}
        if len(source) > _MOST_CHARACTERS:
            return None
        lines = range(1, source.count("\n") + 2) if places else ()
        without = [line for line in lines if self._place(line) in places]
        return language_named(self.suite.language).draft(source, without)

    def _place(self, line: int) -> Place:
        place, source = Place(self.verdict.file, line), self.solution.source
        return cells.in_cell(place, source) if cells.are_in(source) else place


def has_run(task: TaskVerdict) -> bool:
    """Whether its first failure is one that the solution's lines may explain."""
    case = task.first_failed
    return bool(case and case.failure and case.failure.kind in _RAN and case.kind != "hidden")
