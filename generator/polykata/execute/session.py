"""Takes a solution through a suite's calls, in as many processes as it wears out."""

from collections.abc import Sequence
from pathlib import Path

from polykata.execute import protocol
from polykata.execute.build import build
from polykata.execute.child import Child, Stop
from polykata.execute.stage import staged
from polykata.languages.language import Language
from polykata.model.errors import Fault
from polykata.model.outcome import Outcome, Raised, Returned, Run, Stopped, TaskRun, Unloadable
from polykata.model.solution import Solution
from polykata.model.suite import Call, Suite, SuiteTask
from polykata.model.wire import Encoded, Garbled

_START_SECONDS = 60
_SPARE_ROOM = 2**20
_UNKNOWN_ANSWERS_ROOM = 32 * 2**20


def run(suite: Suite, language: Language, solution: Solution) -> Run:
    with staged(solution, language.solution_path(suite.slug)) as folder:
        session = _Session(suite, language, folder)
        try:
            return session.run()
        finally:
            session.end_child()


class _Session:
    def __init__(self, suite: Suite, language: Language, folder: Path) -> None:
        self._suite, self._language, self._folder = suite, language, folder
        self._child: Child | None = None
        self._output = ""
        self._room = 0

    def run(self) -> Run:
        if cause := build(self._suite, self._language, self._folder) or self._start_child():
            return Unloadable(cause)
        tasks = self._suite.tasks
        runs = self._round([(x, [c for c in x.calls if c.kind != "hidden"]) for x in tasks])
        # Hidden inputs are sent only now, when nothing more that the solution says will be shown.
        unfinished = {
            at: (task, hidden)
            for at, task in enumerate(tasks)
            if (hidden := [call for call in task.calls if call.kind == "hidden"])
            and not runs[at].unbound
            and not any(isinstance(outcome, Stopped) for outcome in runs[at].outcomes[-1:])
        }
        for at, later in zip(unfinished, self._round(list(unfinished.values())), strict=True):
            runs[at] = TaskRun(runs[at].outcomes + later.outcomes, runs[at].place)
        return tuple(runs)

    def end_child(self) -> None:
        if self._child:
            self._child.close()
            self._child = None

    def _start_child(self) -> Raised | Stopped | None:
        """Returns why the solution did not load, if it did not."""
        suite, language, limits = self._suite, self._language, self._suite.limits
        child = self._child = Child(language.driver(suite, self._folder), self._folder, limits)
        child.allow(_START_SECONDS, _SPARE_ROOM)
        module, file = language.spelling.module(suite.slug), language.solution_path(suite.slug)
        child.send([protocol.load_request(module, file, limits)])
        try:
            if not (line := child.receive()).startswith("ready"):
                raise Stop("garbled", line)
        except Stop as stop:
            # None of the student's code has run yet, so this is not theirs to pay for.
            said = f"{stop.detail or stop.reason} {child.stray_output()}".strip()
            raise Fault(
                f"{language.title} did not start ({said}); check its installation"
            ) from None
        self._allow(child, limits.load_seconds, _SPARE_ROOM)
        try:
            word, body = self._reply(child)
            if word == "loaded":
                return None
            cause: Raised | Stopped = self._exception(word, body)
        except (Stop, Garbled) as stop:
            cause = self._stopped(child, stop)
        self.end_child()
        return cause

    def _round(self, work: Sequence[tuple[SuiteTask, list[Call]]]) -> list[TaskRun]:
        runs: list[TaskRun] = []
        asked = None
        for at, (task, calls) in enumerate(work):
            if not self._child and (cause := self._start_child()):
                runs.append(TaskRun((cause,)))
                continue
            assert self._child
            if asked is not self._child:
                asked = self._child
                asked.send([line for rest in work[at:] for line in self._requests(*rest)])
            runs.append(self._task(self._child, task, calls))
        return runs

    def _requests(self, task: SuiteTask, calls: list[Call]) -> list[str]:
        binding = protocol.task_request(task.signature, self._language.spelling)
        return [binding, *(f"call {call.arguments}" for call in calls)]

    def _task(self, child: Child, task: SuiteTask, calls: list[Call]) -> TaskRun:
        self._allow(child, task.rules.timeout, _room_for(calls))
        outcomes: list[Outcome] = []
        place = None
        try:
            word, body = self._reply(child)
            if word not in ("bound", "unbound"):
                raise Garbled(word)
            place = protocol.place(body)
            if word == "unbound":
                return TaskRun(place=place, unbound=protocol.unbound(body))
            for _ in calls:
                outcomes.append(self._outcome(child))
        except (Stop, Garbled) as stop:
            outcomes.append(self._stopped(child, stop))
            self.end_child()
        return TaskRun(tuple(outcomes), place)

    def _outcome(self, child: Child) -> Outcome:
        self._output = ""
        changed: dict[int, Encoded] = {}
        word, body = self._reply(child)
        while word == "changed":
            changed.update([protocol.changed(body)])
            word, body = self._reply(child)
        if word == "value":
            return Returned(Encoded(body), self._output, tuple(changed.items()))
        if word == "error":
            value = protocol.error(body)
            return Returned(value, self._output, tuple(changed.items()), protocol.place(body))
        return self._exception(word, body)

    def _exception(self, word: str, body: str) -> Raised:
        if word == "memory":
            raise Stop("memory")
        if word != "raised":
            raise Garbled(word)
        return protocol.raised(body, self._output)

    def _allow(self, child: Child, seconds: float, room: int) -> None:
        child.allow(seconds, room)
        self._room = room
        self._output = ""

    def _reply(self, child: Child) -> tuple[str, str]:
        """The next reply that is not a print."""
        while True:
            word, _, body = child.receive().partition(" ")
            if word != "print":
                self._room -= len(body)
                if self._room < 0:
                    raise Stop("size")
                return word, body
            # One character more than the limit tells the judge that there was more.
            most = self._suite.limits.output_characters + 1
            if len(self._output) < most:
                self._output = (self._output + protocol.printed(body))[:most]

    def _stopped(self, child: Child, stop: Stop | Garbled) -> Stopped:
        if isinstance(stop, Garbled):
            return Stopped("garbled", output=self._output)
        if stop.reason == "exit" and (crash := self._language.crash(child.stray_output())):
            return Stopped(crash.reason, crash.detail, self._output)
        return Stopped(stop.reason, stop.detail, self._output + child.stray_output())


def _room_for(calls: list[Call]) -> int:
    """How much a solution may send back: far more than right answers need."""
    if not all(call.expected for call in calls):
        return _UNKNOWN_ANSWERS_ROOM
    return _SPARE_ROOM + sum(4 * (len(c.expected) + len(c.arguments)) + 1000 for c in calls)
