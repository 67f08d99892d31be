"""Judges the cases of one task."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from polykata.judge import cases, off_by_one, prints, prompt, status, swaps, writes
from polykata.judge.stops import unbound_failure
from polykata.languages.contract.spelling import Spelling
from polykata.model.case import Case, Step
from polykata.model.digests import digest
from polykata.model.outcome import CaseRun, Observation, Outcome, Raised, Stopped, TaskRun, Unbound
from polykata.model.suite import Limits, SuiteTask
from polykata.model.verdict import CaseVerdict, Failure
from polykata.model.wire import Encoded
from polykata.model.wording import counted, cut

_SKIPPED = Failure("skipped", "not run, because an earlier call of this task had to be stopped")
_HIDDEN = Failure("hidden", "a hidden case failed; read the task again for a rule that you missed")
_REMEMBERED_CHARACTERS = 30_000


class Judgement(NamedTuple):
    cases: tuple[CaseVerdict, ...]
    mistake: str
    share: float = 0
    """Of the task's points, if it has a mistake."""


class TaskJudge:
    def __init__(
        self, task: SuiteTask, spell: Spelling, limits: Limits, taken: Collection[str]
    ) -> None:
        self._task, self._spell, self._limits, self._taken = task, spell, limits, taken
        self._codes = [cases.code(x.steps, spell) for x in task.cases if x.origin == "visible"]
        # In a class, most solutions of a task do exactly what some earlier one did.
        self._remembered = lru_cache(maxsize=32)(self._judged)
        self._passed = self._judged(task.right_runs, _SKIPPED)

    def judged(self, run: TaskRun) -> Judgement:
        if run.unbound:
            first = self._task.operations[0]
            failure = unbound_failure(first, run.unbound, self._taken, self._spell)
            judged = self._judged((), failure).cases
            hidden = CaseVerdict("hidden", "hidden cases", "", failure)
            return Judgement(judged or (hidden,), _digest(["missing"]))
        if run.cases == self._task.right_runs:
            return self._passed
        is_small = sum(map(_size, run.cases)) < _REMEMBERED_CHARACTERS
        return (self._remembered if is_small else self._judged)(run.cases, _SKIPPED)

    def _judged(self, runs: tuple[CaseRun, ...], untried: Failure) -> Judgement:
        """`untried` is the failure of each case that has no run."""
        task = self._task
        runs += ((),) * (len(task.cases) - len(runs))
        origins = [case.origin for case in task.cases]
        passed = map(cases.passes, task.cases, runs)
        failed = {at: runs[at] for at, has_passed in enumerate(passed) if not has_passed}

        is_off_by_one = off_by_one.explains((task.cases[at], failed[at]) for at in failed)

        def verdict(at: int, code: str) -> CaseVerdict:
            case, run = task.cases[at], runs[at]
            failure = None if at not in failed else self._failure(case, run) if run else untried
            others = ((task.cases[x], failed[x]) for x in failed)
            failure = failure and swaps.checked(failure, (case, run), others, self._spell)
            failure = failure and off_by_one.told(failure, is_off_by_one)
            output = cut("".join(x.output for x in run), self._limits.output_characters)
            aside = output and "".join(map(_aside, case.steps, run))
            aside = cut(aside, self._limits.output_characters)
            return CaseVerdict("case", case.description, code, failure, output, aside, at)

        verdicts = [verdict(at, code) for at, code in enumerate(self._codes)]
        if count := origins.count("probe"):
            probes = CaseVerdict("probe", counted(count, "more input"))
            # Probes are stored from small to large, so the first to fail is the smallest.
            if (at := next((at for at in failed if origins[at] == "probe"), None)) is not None:
                smallest = verdict(at, cases.code(task.cases[at].steps, self._spell))
                probes = replace(smallest, kind="probe", name=probes.name)
            verdicts.append(probes)
        if "hidden" in origins:
            failure = _HIDDEN if any(origins[at] == "hidden" for at in failed) else None
            was_tried = bool(runs[origins.index("hidden")])
            verdicts.append(
                CaseVerdict("hidden", "hidden cases", "", failure if was_tried else untried)
            )
        marks = {
            "hidden" if origins[at] == "hidden" else f"{at} {_way(task.cases[at], run)}"
            for at, run in failed.items()
        }
        return Judgement(tuple(verdicts), _digest(marks) if marks else "", _share(task, failed))

    def _failure(self, case: Case, run: CaseRun) -> Failure:
        return cases.failure(case, run, self._spell, self._task.timeout, self._limits, self._taken)


def _aside(step: Step, seen: Outcome) -> str:
    """What it printed, without prompts, typed lines and the text that is judged."""
    if isinstance(seen, Unbound) or not seen.terminal:
        return seen.output
    streams = ("stderr",) if step.operation.prints else ("print", "stderr")
    return "".join(text for stream, text in seen.terminal if stream in streams)


def _share(task: SuiteTask, failed: Collection[int]) -> float:
    """A case that was not run, because an earlier one was stopped, is among the failed."""
    if task.credit == "all" or not failed:
        return 0
    parts = ["probes" if case.origin == "probe" else at for at, case in enumerate(task.cases)]
    return len(set(parts) - {parts[at] for at in failed}) / len(set(parts))


def _way(case: Case, run: CaseRun) -> str:
    """How a case failed, without what differs between two students who made the same mistake.

    Workspaces keep advice under a digest of these texts, so they must not change.
    """
    match run[-1] if run else None:
        case None:
            return ""
        case Stopped(reason):
            return reason
        case Unbound(name):
            return f"missing {name}"
        case Raised(message, unwritten=unwritten):
            return "unwritten" if unwritten else message.partition(":")[0]
        case Observation():
            first, *later = [x for x in run if isinstance(x, Observation)]
    result, changed = str(first.result), [*first.arguments]
    if result == "null" and case.steps[0].operation.owner:
        result = f"[{','.join(x.result for x in later)}]"
    for at, seen in enumerate(later, start=len(case.steps[0].operation.parameters)):
        texts = ",".join(text for _, text in seen.arguments)
        changed += [(at, Encoded(f'["",{texts}]'))] if texts else []
    step = case.steps[0]
    printed = step.operation.gives and prints.printed(step, first.terminal)
    has_printed = bool(printed if first.terminal else first.output)
    way = f"{result} {tuple(changed)}{' printed' * (result == 'null' and has_printed)}"
    return way + "".join(map(_other_channels, case.steps, [first, *later]))


def _other_channels(step: Step, seen: Observation) -> str:
    parts = (
        seen.raised and seen.raised.classes[:1],
        prints.compared(step, seen) and prints.way(step, seen),
        writes.compared(step, seen) and writes.way(step, seen),
        status.compared(step, seen) and f"exit {seen.exit}",
        prompt.compared(step, seen) and "no prompt",
    )
    return "".join(f" {part!r}" for part in parts if part)


def _digest(marks: Collection[str]) -> str:
    return digest("\n".join(sorted(marks)))[:12]


def _size(run: CaseRun) -> int:
    size = 0
    for outcome in run:
        size += len(outcome.output)
        if not isinstance(outcome, Unbound):
            size += sum(len(text) + 1 for _, text in outcome.terminal)
        if isinstance(outcome, Observation):
            size += len(outcome.result) + sum(len(text) for _, text in outcome.arguments)
            size += sum(len(text or "") for _, text in outcome.files)
        elif isinstance(outcome, Raised):
            size += len(outcome.message)
    return size
