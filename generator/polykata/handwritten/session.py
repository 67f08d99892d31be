"""Takes a solution through the tests, in as many children as it wears out."""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from polykata.execute import protocol
from polykata.execute.children.child import Child, Stop
from polykata.execute.children.launcher import Launcher
from polykata.execute.conversation import Conversation, with_restarts
from polykata.handwritten.libraries import driver_argv
from polykata.handwritten.suite import PytestSuite
from polykata.languages.contract.language import Command
from polykata.languages.python import script
from polykata.model import wire
from polykata.model.errors import Cancelled, Fault, Place
from polykata.model.outcome import Stopped
from polykata.model.packages import Package

_ROOM = 2**24
"""The characters that a child may reply with, for loading or for one test."""
_TEST_SECONDS = (15, 5, 2)
"""For each test, by how many have overrun before it."""
_MOST_OF_THE_REST = 0.75


class Ending(NamedTuple):
    """How a test ended, or why none could start. With no message and no stop, it was skipped."""

    passed: bool = False
    message: str = ""
    is_assertion: bool = False
    place: Place | None = None
    """In the student's files."""
    test_place: Place | None = None
    subtest: str = ""
    failures: int = 0
    output: str = ""
    stop: Stopped | None = None
    seconds: float = 0
    """The time that it was allowed."""

    @property
    def steady_message(self) -> str:
        """Without memory addresses, which differ from run to run."""
        return re.sub(r" at 0x[0-9a-fA-F]+", "", self.message)


_UNCOLLECTED = Ending(message="pytest did not find this test once the solution was loaded")
_LATE = Ending(message="not finished, because the time for the whole run was used up")


@cache
def _command(packages: tuple[Package, ...]) -> Command:
    argv = driver_argv()
    return script(argv, packages, *map(Path, argv[1:]), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")


class Session:
    def __init__(
        self,
        suite: PytestSuite,
        files: Mapping[str, bytes],
        launcher: Launcher,
        is_hurried: bool = False,
    ) -> None:
        self._suite, self._files, self._launcher = suite, files, launcher
        self._overruns = len(_TEST_SECONDS) if is_hurried else 0
        self._has_loaded = False
        self.top_level_output = ""
        """What was printed while the visible tests were first loaded."""

    def outline(self) -> list[dict[str, Any]] | Ending:
        """The tests that count, without running any. Hidden ones come last."""
        tests = []
        for is_hidden in sorted({name in self._suite.hidden for name in self._suite.test_files}):
            with self._child(None, is_hidden) as talk:
                if isinstance(found := self._loading(talk), Ending):
                    return found
                tests += found
        return tests

    def run(self, keys: Sequence[str]) -> dict[str, Ending] | Ending:
        """Each test's ending, or why the solution did not load."""
        visible = [key for key in keys if not self._suite.is_hidden(key)]
        endings = with_restarts(visible, self._in_one_child)
        if endings and not self._has_loaded:
            return endings[0]
        # Hidden tests run only now, when nothing more that the solution says will be shown.
        hidden = [key for key in keys if self._suite.is_hidden(key)]
        endings += with_restarts(hidden, self._in_one_child)
        return dict(zip(visible + hidden, endings, strict=True))

    def _in_one_child(self, keys: Sequence[str]) -> Iterator[Ending]:
        left = len(keys)
        try:
            with self._child(keys, self._suite.is_hidden(keys[0])) as talk:
                if isinstance(loaded := self._loading(talk), Ending):
                    yield from [loaded] * left
                    return
                if not self._has_loaded and not self._suite.is_hidden(keys[0]):
                    self.top_level_output = talk.output()
                self._has_loaded = True
                times = Counter(test["key"] for test in loaded)
                for key in keys:
                    ending, is_stopped = self._test(talk, times[key], left)
                    yield ending
                    left -= 1
                    if is_stopped:
                        return
        except Cancelled:
            if self._launcher.deadline is None or not self._has_loaded:
                raise
            yield from [_LATE] * left

    def _test(self, talk: Conversation, times: int, tests_left: int) -> tuple[Ending, bool]:
        """A test runs several times if the solution's values give it more sets of parameters."""
        endings: list[Ending] = []
        for _ in range(times):
            self._allow(talk, seconds := self._test_seconds(tests_left))
            try:
                endings.append(_ending(talk, *talk.next(), "done"))
            except (Stop, wire.Garbled) as stop:
                self._overruns += isinstance(stop, Stop) and stop.reason == "time"
                return _stopped(talk, stop, seconds), True
        return min(endings, key=lambda ending: ending.passed, default=_UNCOLLECTED), False

    def _test_seconds(self, tests_left: int) -> float:
        seconds: float = _TEST_SECONDS[min(self._overruns, len(_TEST_SECONDS) - 1)]
        if self._launcher.deadline is None:
            return seconds
        share = 1 / (min(tests_left, 5) + 0.2) if self._overruns else _MOST_OF_THE_REST
        left = self._launcher.deadline - time.monotonic()
        return min(seconds, max(round(left * share, 1), 0.2))

    @contextmanager
    def _child(self, wanted: Sequence[str] | None, is_hidden: bool) -> Iterator[Conversation]:
        """One that runs visible tests is given no hidden file, and no name of one."""
        suite = self._suite if is_hidden else self._suite.visible()
        tests = [name for name in suite.test_files if (name in suite.hidden) == is_hidden]
        if wanted is not None:
            tests = [name for name in tests if any(x.startswith(f"{name}::") for x in wanted)]
        request = {
            "tests": tests,
            "given": list(suite.given),
            "wanted": wanted and {key: at for at, key in enumerate(wanted)},
            "counts": suite.counts,
            "output": 4 * suite.limits.output_characters + 4,
        }
        # A folder for each child, since the last one could have written over the tests.
        with self._launcher.staged({**self._files, **suite.given}) as folder:
            child = Child(self._launcher, _command(suite.packages), folder, suite.limits)
            try:
                _await_ready(child)
                child.send(f"{json.dumps(request)}\n".encode())
                yield Conversation(child, suite.limits)
            finally:
                child.close()

    def _loading(self, talk: Conversation) -> list[dict[str, Any]] | Ending:
        # The tests load in this time too, and the solution may compute while they do.
        self._allow(talk, seconds := 2 * self._suite.limits.load_seconds)
        try:
            word, body = talk.next()
            if word != "loaded":
                return _ending(talk, word, body, "raised")
            tests = wire.loads(body)
            if not isinstance(tests, list) or not all(
                isinstance(test, dict) and isinstance(test.get("key"), str) for test in tests
            ):
                raise wire.Garbled(word)
            return tests
        except (Stop, wire.Garbled) as stop:
            return _stopped(talk, stop, seconds)

    def _allow(self, talk: Conversation, seconds: float) -> None:
        talk.allow(seconds, _ROOM)
        if self._launcher.deadline is not None:
            # On a busy machine, one endless loop must not use up the time of all the tests.
            left = self._launcher.deadline - (now := time.monotonic())
            talk.child.deadline = now + max(seconds, _MOST_OF_THE_REST * left)


def _ending(talk: Conversation, word: str, body: str, expected: str) -> Ending:
    if word != expected or not isinstance(data := wire.loads(body), dict):
        raise wire.Garbled(word)
    test = {"file": data.get("test", ""), "line": data.get("test_line", 0)}
    return Ending(
        data.get("passed") is True,
        str(data.get("message", "")),
        data.get("wrong") is True,
        protocol.place(body),
        protocol.place(json.dumps(test)),
        str(data.get("subtest", "")),
        min(failures, 10**9) if isinstance(failures := data.get("failures"), int) else 0,
        talk.output(),
    )


def _stopped(talk: Conversation, stop: Stop | wire.Garbled, seconds: float) -> Ending:
    how = talk.stopped(stop)
    return Ending(output=how.output, stop=how, seconds=seconds)


def _await_ready(child: Child) -> None:
    try:
        child.await_ready()
    except Stop as stop:
        said = child.strays().strip().rpartition("\n")[2] or stop.detail or stop.reason
        raise Fault(
            f"pytest did not start ({said[:500]}); install it for {sys.executable}"
        ) from None
