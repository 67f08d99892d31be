from __future__ import annotations

from typing import TYPE_CHECKING

from polykata.execute.launcher import Launcher
from polykata.execute.runner import Runner
from polykata.judge import Judge
from polykata.languages import language_named
from polykata.model.errors import BadInput
from polykata.model.frozen import replace
from polykata.model.solution import Solution
from polykata.model.suite import Suite
from polykata.model.verdict import Verdict

if TYPE_CHECKING:
    from polykata.execute.standby import Standby


class Checker:
    """Checks any number of solutions against one suite."""

    def __init__(self, suite: Suite, launcher: Launcher, standby: Standby | None = None) -> None:
        language = language_named(suite.language)
        self._launcher = launcher
        self._runner = Runner(suite, language, launcher, standby)
        self._judge = Judge(suite, language)

    def check(self, solution: Solution) -> Verdict:
        run = self._runner.run(solution)
        return self._judge.verdict(run, solution, self._launcher.isolation.kind)


def only_task(suite: Suite, number: int) -> Suite:
    tasks = tuple(task for task in suite.tasks if task.number == number)
    if not tasks:
        raise BadInput(
            f"{suite.slug} has no task {number}; choose one from 1 to {len(suite.tasks)}"
        )
    return replace(suite, tasks=tasks)
