"""Reads a driver's replies into outcomes."""

from collections.abc import Iterator
from dataclasses import replace

from polykata.execute import protocol
from polykata.execute.children.child import Child, Stop
from polykata.execute.conversation import Conversation
from polykata.execute.loading import Loading
from polykata.languages.contract.language import Language
from polykata.model.case import NO_RESULT, Case, Step
from polykata.model.outcome import (
    CaseRun,
    Observation,
    Outcome,
    PassedOver,
    Raised,
    Ran,
    Stopped,
    TaskRun,
)
from polykata.model.suite import Limits, SuiteTask
from polykata.model.wire import Encoded, Garbled, encode

_NOTHING = encode(None)
_SPARE_ROOM = 2**20
_UNKNOWN_ANSWERS_ROOM = 32 * 2**20
_LOADING_ROOM = 16 * 2**20
_MOST_PASSED = 100


class Batch:
    """Some of a task's cases, ready to send."""

    def __init__(self, task: SuiteTask, part: slice, language: Language) -> None:
        self.cases, self.seconds = task.cases[part], task.timeout
        steps = [step for case in self.cases for step in case.steps]
        self.steps = len(steps)
        self.requests = protocol.requests(task, steps, language.spelling)
        values = [f"value {step.expected.result}" for step in steps]
        # Most tasks are solved. Replies that are exactly these need not be read one by one.
        is_plain = not any(step.is_interactive or any(step.expected[1:]) for step in steps)
        self.usual_replies = values if is_plain else None
        self.usual_runs = task.right_runs[part]
        # How much a solution may send back: far more than right answers need.
        texts = [text for x in steps for _, text in (*x.expected.after, *x.expected.writes)]
        size = len(self.requests) + sum(map(len, [*values, *texts]))
        self.room = _SPARE_ROOM + 4 * size + 1000 * len(steps)
        if any(step.is_open or step.operation.writes for step in steps):
            self.room = max(self.room, _UNKNOWN_ANSWERS_ROOM)


class Replies(Conversation):
    def __init__(self, child: Child, language: Language, limits: Limits) -> None:
        super().__init__(child, limits)
        self._language = language
        self._ran: list[Ran] = []

    def next(self) -> tuple[str, str]:
        while (reply := super().next())[0] == "ran":
            self._ran.append(protocol.ran(reply[1]))
        return reply

    def loading(self, is_lenient: bool) -> Loading:
        """Unless it `is_lenient`, a statement that is passed over is a failure to load."""
        self.allow(self._limits.load_seconds, _LOADING_ROOM)
        passed: list[PassedOver] = []
        at, printed = None, ""
        try:
            word, body = self.next()
            while word in ("at", "passed"):
                if word == "at":
                    at = protocol.place(body)
                elif len(passed) < _MOST_PASSED:
                    printed += (output := self.output())
                    passed.append(protocol.passed(body, output))
                    if not is_lenient:
                        return Loading(passed[0].cause or Stopped("garbled"))
                word, body = self.next()
            if word == "loaded":
                return Loading(None, tuple(passed), output=printed + self.output())
            return Loading(self._exception(word, body), (), at, protocol.was_running(body))
        except (Stop, Garbled) as stop:
            return Loading(self.stopped(stop), (), at, was_running=True)

    def task(self, batch: Batch) -> TaskRun:
        self.allow(batch.seconds, batch.room)
        place, self._ran = None, []
        try:
            word, body = self.next()
            if word not in ("bound", "unbound"):
                raise Garbled(word)
            place = protocol.place(body)
            if word == "unbound":
                self._skipped(batch.steps)
                return TaskRun(place=place, unbound=protocol.unbound(body))
        except (Stop, Garbled) as stop:
            return TaskRun(((self.stopped(stop),),), place)
        if batch.usual_replies and self.child.skip(batch.usual_replies):
            return TaskRun(batch.usual_runs, place)
        self.output()  # What binding printed belongs to no step.
        return TaskRun(tuple(self._cases(batch)), place, None, tuple(self._ran))

    def stopped(self, stop: Stop | Garbled) -> Stopped:
        has_ended = isinstance(stop, Stop) and stop.reason == "exit"
        if has_ended and (crash := self._language.crash(self.child.strays())):
            return Stopped(crash.reason, crash.detail, self.output())
        return super().stopped(stop)

    def _cases(self, batch: Batch) -> Iterator[CaseRun]:
        for case in batch.cases:
            yield (run := self._case(case))
            if isinstance(run[-1], Stopped):
                return

    def _case(self, case: Case) -> CaseRun:
        outcomes: list[Outcome] = []
        is_watched = any(step.is_interactive for step in case.steps)
        try:
            for at, step in enumerate(case.steps):
                word, outcome = self._step(step, is_watched)
                # We decide which steps may be skipped, or a solution could skip those it fails.
                if not isinstance(outcome, Observation) or (word != "value" and not at):
                    self._skipped(len(case.steps) - at - 1)
                    return (*outcomes, outcome)
                outcomes.append(outcome)
        except (Stop, Garbled) as stop:
            shown = tuple(self._terminal) if is_watched else ()
            if is_watched and (last_words := self.child.strays()):
                shown += (("stderr", last_words),)
            outcomes.append(replace(self.stopped(stop), terminal=shown))
        return tuple(outcomes)

    def _step(self, step: Step, is_watched: bool) -> tuple[str, Outcome]:
        """The word of its final reply, and its outcome, with the terminal if that is watched."""
        self.printing_limit = protocol.printing_limit(step) if step.operation.prints else None
        changed: dict[int, Encoded] = {}
        files: dict[str, str | None] = {}
        dropped = False
        word, body = self.next()
        while word in ("changed", "wrote", "dropped"):
            if word == "changed":
                at, value = protocol.changed(body)
                positions = step.operation.ordered(range(len(step.operation.parameters)))
                changed[dict(enumerate(positions)).get(at, at)] = value
            elif word == "dropped":
                dropped = True
            else:
                files.update([protocol.wrote(body)])
            word, body = self.next()
        kept = tuple(self._terminal) if is_watched else ()
        result, place, raised, status = Encoded(body), None, None, 0
        if word == "error" and step.expected.raises and (raised := protocol.raised_as_error(body)):
            result = NO_RESULT
        elif word == "error":
            result, place = protocol.error(body), protocol.place(body)
        elif word == "exited":
            result, status = _NOTHING, protocol.exited(body)
        elif word == "raised" and step.operation.exceptions:
            result, raised = NO_RESULT, protocol.raised(body, "")
        elif word == "unbound":
            return word, protocol.unbound(body, self.output())
        elif word != "value":
            return word, replace(self._exception(word, body), terminal=kept)
        arguments, written, output = tuple(changed.items()), tuple(files.items()), self.output()
        seen = Observation(result, arguments, output, place, raised, kept, written, status, dropped)
        return word, seen

    def _skipped(self, count: int) -> None:
        if any(self.next()[0] != "skipped" for _ in range(count)):
            raise Garbled("a step was taken after the end of its case")

    def _exception(self, word: str, body: str) -> Raised:
        if word == "memory":
            raise Stop("memory")
        if word == "starved":
            raise Stop("reading")
        if word != "raised":
            raise Garbled(word)
        return protocol.raised(body, self.output())
