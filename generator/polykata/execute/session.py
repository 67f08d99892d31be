"""The children that work in one folder, one after another."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from polykata.execute import protocol
from polykata.execute.children.child import Child, Stop
from polykata.execute.children.launcher import Launcher
from polykata.execute.loading import Loading, Plan
from polykata.execute.replies import Batch, Replies
from polykata.execute.standby import Standby
from polykata.languages.contract.language import Language
from polykata.model.errors import Fault
from polykata.model.outcome import TaskRun
from polykata.model.suite import Suite


class Setup(NamedTuple):
    """What is the same for every solution of a suite."""

    suite: Suite
    language: Language
    launcher: Launcher
    standby: Standby | None = None


class Session:
    def __init__(self, setup: Setup, folder: Path, runs: bool, plan: Plan) -> None:
        """Unless it `runs`, the solution is only compiled."""
        self._setup, self._folder, self.plan = setup, folder, plan
        self._load = protocol.load_request(setup.suite, setup.language, runs, plan)
        self._driver = setup.language.driver(setup.suite, folder)
        self._replies: Replies | None = None
        self.built: dict[str, bytes] = {}
        """For cases with folders of their own. It is read before the solution can change it."""

    def close(self) -> None:
        if self._replies:
            self._replies.child.close()
            self._replies = None

    def start_child(self) -> Loading:
        suite, language, launcher, standby = self._setup
        spare = standby.driver(self._driver, suite.limits) if standby else None
        child = spare or Child(launcher, self._driver, self._folder, suite.limits)
        self._replies = Replies(child, language, suite.limits)
        try:
            child.await_ready()
        except Stop as stop:
            if spare:
                self.close()
                return self.start_child()
            # None of the student's code has run yet, so this is not theirs to pay for.
            said = f"{stop.detail or stop.reason}: {child.strays()[:2000]}".strip(": \n")
            raise Fault(f"{language.title} did not start ({said}); run `polykata doctor`") from None
        child.send(self._load)
        loading = self._replies.loading(self.plan.is_lenient)
        if loading.cause:
            self.close()
        return loading

    def in_one_child(self, batches: Sequence[Batch]) -> Iterator[TaskRun]:
        if not self._replies and (cause := self.start_child().cause):
            yield TaskRun(((cause,),))
            return
        assert self._replies
        self._replies.child.send(b"".join(batch.requests for batch in batches))
        for batch in batches:
            yield (run := self._replies.task(batch))
            if run.was_stopped:
                self.close()
                return
