"""Runs a suite's tests on a solution, and turns their endings into a verdict."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from textwrap import dedent

from polykata.execute.children.launcher import Launcher
from polykata.execute.children.trouble import patiently
from polykata.handwritten.faults import require_no_fault
from polykata.handwritten.session import Ending, Session
from polykata.handwritten.staging import main_path, staged_files
from polykata.handwritten.suite import PytestSuite, Test, TestedTask
from polykata.judge.sandbox import with_limit
from polykata.judge.stops import interruption
from polykata.model.digests import digest
from polykata.model.errors import Fault, Place
from polykata.model.solution import Solution
from polykata.model.verdict import CaseVerdict, Failure, TaskVerdict, Verdict
from polykata.model.wording import counted, cut, joined, printable, shortened

_SKIPPED = "the test was skipped, which is not a pass"
_SOUGHT = re.compile(r"(?:ModuleNotFound|Import|FileNotFound)Error: .*?(?:named|name|:) '?([^' ]+)")
_HIDDEN = Failure("hidden", "a hidden test failed; read the task again for a rule that you missed")


def judge(suite: PytestSuite, solution: Solution, launcher: Launcher) -> Verdict:
    files, keys = staged_files(suite, solution), suite.keys
    if not (visible := suite.visible()).keys:
        # No test that may be shown would tell that the solution does not load.
        if isinstance(run := patiently(Session(visible, files, launcher).outline), Ending):
            return _Scoring(suite, solution, files).verdict(run, launcher)
        if not keys:
            raise no_tests(suite.slug)

    def attempt() -> tuple[dict[str, Ending] | Ending, str]:
        session = Session(suite, files, launcher)
        return session.run(keys), session.top_level_output

    endings, printed = patiently(attempt)
    require_no_fault(suite, endings)
    verdict = _Scoring(suite, solution, files).verdict(endings, launcher)
    return replace(verdict, top_level_output=cut(printed, suite.limits.output_characters))


def no_tests(slug: str) -> Fault:
    return Fault(
        f"{slug}: pytest finds no test to run; add one or, if they cannot be listed without a"
        " working solution, add .meta/example.py"
    )


class _Scoring:
    def __init__(self, suite: PytestSuite, solution: Solution, files: Mapping[str, bytes]) -> None:
        self._suite, self._files = suite, files
        self._main, self._name = main_path(suite, solution), printable(solution.name)

    def verdict(self, run: Mapping[str, Ending] | Ending, launcher: Launcher) -> Verdict:
        suite = self._suite
        error, output, name = None, "", self._name
        if isinstance(run, Ending):
            error = replace(self._failure(run), call="")
            output = cut(run.output, suite.limits.output_characters)
            at_fault = self._lacking(run) or (error.place and error.place.file)
            name = at_fault if at_fault and at_fault in suite.solution_files else name
        return Verdict(
            suite.slug,
            suite.title,
            suite.language,
            name,
            tuple(self._task(x, None if isinstance(run, Ending) else run) for x in suite.tasks),
            error,
            output,
            launcher.isolation.kind,
            shared_process=True,
        )

    def _task(self, task: TestedTask, run: Mapping[str, Ending] | None) -> TaskVerdict:
        cases: tuple[CaseVerdict, ...] = ()
        if run is not None:
            endings = {test: run[test.key] for test in task.tests}
            hidden = [endings.pop(x) for x in task.tests if self._suite.is_hidden(x.key)]
            cases = tuple(self._case(test, ending) for test, ending in endings.items())
            if hidden:
                failure = None if all(ending.passed for ending in hidden) else _HIDDEN
                cases += (CaseVerdict("hidden", "hidden tests", "(hidden)", failure),)
        ways = [f"{x.name} {x.failure.message}" for x in cases if x.failure]
        return TaskVerdict(
            task.number,
            task.title,
            "",
            task.points,
            bool(cases) and not ways,
            cases,
            mistake=digest(*ways) if ways else "",
            is_numbered=task.is_marked,
        )

    def _case(self, test: Test, ending: Ending) -> CaseVerdict:
        failure = None if ending.passed else self._failure(ending)
        output = cut(ending.output, self._suite.limits.output_characters)
        return CaseVerdict("case", test.name, test.code or test.name, failure, output, output)

    def _lacking(self, ending: Ending) -> str:
        """The solution file that was not handed in, if it failed for want of one."""
        sought = _SOUGHT.match(ending.message)
        words = set(re.split(r"[./\\]+", sought[1])) if sought else set()
        absent = (PurePosixPath(x) for x in self._suite.solution_files if x not in self._files)
        return next((str(x) for x in absent if words & {*x.with_suffix("").parts}), "")

    def _failure(self, ending: Ending) -> Failure:
        if ending.stop:
            return interruption(ending.stop, ending.seconds, self._suite.limits)
        message = _short(ending.steady_message) or _SKIPPED
        if lacking := self._lacking(ending):
            message = f"{lacking} is missing; a solution has {joined(self._suite.solution_files)}"
        elif ending.place and message.startswith("ModuleNotFoundError"):
            names = ["the standard library", *(x.name for x in self._suite.packages)]
            message += f"; a solution has {', '.join(names)} and the files of its folder"
        if ending.subtest:
            others = f", and {counted(ending.failures - 1, 'other')}" * (ending.failures > 1)
            message += f"\nfailed in the subtest {printable(ending.subtest[:200])}{others}"
        source, place = "", ending.place
        if place:
            source = printable(shortened("".join(_lines(self._files, place)[:1]), 300))
            place = replace(place, file=self._name) if place.file == self._main else place
        call = _statement(_lines(self._suite.given, ending.test_place))
        if ending.is_assertion:
            return Failure("wrong", message, call, place=place, source=source)
        return Failure("raised", with_limit(message), call, place=place, source=source)


def _lines(files: Mapping[str, bytes], place: Place | None) -> list[str]:
    """A few lines from that place on."""
    if not place or not place.line:
        return []
    text = files.get(place.file, b"").decode(errors="replace")
    return text.split("\n")[place.line - 1 : place.line + 5]


def _statement(lines: list[str]) -> str:
    """As many of the lines as it takes to close the brackets that the first one opens."""
    text = ""
    for line in lines:
        text += shortened(line, 160) + "\n"
        if sum(map(text.count, "([{")) <= sum(map(text.count, ")]}")):
            return printable(dedent(text).strip())
    return printable(dedent(text).strip() + " …") if text else ""


def _short(message: str) -> str:
    """The start and the end, since unittest puts the instructor's own words last."""
    lines = [
        line if len(line) <= 500 else f"{line[:200]} … {line[-300:]}"
        for line in map(str.rstrip, message.split("\n"))
        if line and not line.strip().startswith(("Use -v to", "Diff is ", "...Full output"))
    ]
    return printable("\n".join(lines if len(lines) <= 12 else [*lines[:7], "…", *lines[-4:]]))
