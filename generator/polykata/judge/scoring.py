"""Gathers the calls of each task into cases, and the tasks into a verdict."""

from collections.abc import Sequence
from itertools import zip_longest

from polykata.judge import failures
from polykata.languages.language import Language
from polykata.model.errors import Place
from polykata.model.frozen import replace
from polykata.model.outcome import Outcome, Raised, Run, TaskRun, Unloadable
from polykata.model.solution import Solution
from polykata.model.suite import Call, Suite, SuiteTask
from polykata.model.verdict import CaseVerdict, Failure, TaskVerdict, Verdict
from polykata.model.wording import counted, printable, shortened

_Made = tuple[Call, Outcome | None]

_SKIPPED = Failure("skipped", "not run, because an earlier call of this task had to be stopped")
_HIDDEN = Failure("hidden", "a hidden case failed; read the task again for a rule that you missed")


def judge(suite: Suite, run: Run, language: Language, solution: Solution) -> Verdict:
    return _Judge(suite, language, solution).verdict(run)


class _Judge:
    def __init__(self, suite: Suite, language: Language, solution: Solution) -> None:
        self._suite, self._solution, self._spell = suite, solution, language.spelling
        self._main = language.solution_path(suite.slug)
        self._functions = {self._spell.function(task.signature.function) for task in suite.tasks}

    def verdict(self, run: Run) -> Verdict:
        suite = self._suite
        blank = Verdict(suite.slug, suite.title, suite.language, printable(self._solution.name), ())
        if isinstance(run, Unloadable):
            cause = (
                replace(run.cause, unwritten=False) if isinstance(run.cause, Raised) else run.cause
            )
            error = self._located(
                failures.interruption(cause, suite.limits.load_seconds, suite.limits)
            )
            tasks = tuple(self._task_verdict(task, (), None) for task in suite.tasks)
            return replace(blank, tasks=tasks, error=error, output=self._output(cause))
        pairs = zip(suite.tasks, run, strict=True)
        return replace(
            blank, tasks=tuple(self._task_verdict(x, self._cases(x, r), r.place) for x, r in pairs)
        )

    def _task_verdict(
        self, task: SuiteTask, cases: Sequence[CaseVerdict], place: Place | None
    ) -> TaskVerdict:
        function = self._spell.function(task.signature.function)
        return TaskVerdict(
            task.number, task.title, function, task.points, tuple(cases), self._named(place)
        )

    def _cases(self, task: SuiteTask, run: TaskRun) -> list[CaseVerdict]:
        made: list[_Made] = list(zip_longest(task.calls, run.outcomes[: len(task.calls)]))
        unmade = _SKIPPED
        if run.unbound:
            unmade = failures.unbound_failure(task, run.unbound, self._functions, self._spell)
        cases = [self._case(task, *pair, unmade) for pair in made if pair[0].kind == "case"]
        if probes := [pair for pair in made if pair[0].kind == "probe"]:
            cases.append(self._probes(task, probes, unmade))
        if hidden := [pair for pair in made if pair[0].kind == "hidden"]:
            failure = _HIDDEN if _first_failed(task, hidden) else None
            if hidden[0][1] is None:
                failure = unmade
            cases.append(CaseVerdict("hidden", "hidden cases", failure=failure))
        return cases

    def _case(
        self, task: SuiteTask, call: Call, outcome: Outcome | None, unmade: Failure
    ) -> CaseVerdict:
        code = failures.call_text(task, call, self._spell)
        if outcome is None:
            return CaseVerdict(call.kind, call.description, code, unmade)
        failure = None
        if not failures.passes(task, call, outcome):
            failure = failures.failure(task, call, outcome, self._spell, self._suite.limits)
            failure = self._located(failure)
        return CaseVerdict(call.kind, call.description, code, failure, self._output(outcome))

    def _probes(self, task: SuiteTask, probes: list[_Made], unmade: Failure) -> CaseVerdict:
        name = counted(len(probes), "more input")
        # Probes are stored from small to large, so the first to fail is the smallest.
        if smallest := _first_failed(task, probes):
            return replace(self._case(task, *smallest, unmade), name=name)
        return CaseVerdict("probe", name)

    def _output(self, outcome: Outcome) -> str:
        limit = self._suite.limits.output_characters
        if len(outcome.output) <= limit:
            return printable(outcome.output)
        return f"{printable(outcome.output[:limit])}\n[cut at {limit:,} characters]"

    def _named(self, place: Place | None) -> Place | None:
        """With the file's name as the student knows it."""
        if place and place.file == self._main:
            return replace(place, file=printable(self._solution.name))
        return place

    def _located(self, failure: Failure) -> Failure:
        if not (place := failure.place):
            return failure
        text = self._solution.source
        if place.file != self._main:
            text = self._solution.neighbours.get(place.file, b"").decode(errors="replace")
        line = "".join(text.split("\n")[max(place.line - 1, 0) : place.line])
        return replace(failure, place=self._named(place), source=printable(shortened(line, 300)))


def _first_failed(task: SuiteTask, made: list[_Made]) -> _Made | None:
    for call, outcome in made:
        if outcome is None or not failures.passes(task, call, outcome):
            return call, outcome
    return None
