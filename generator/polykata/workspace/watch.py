"""The live loop: saves and keys come in, and views of the work go out."""

import queue
import threading
from collections.abc import Iterator
from typing import NamedTuple

from polykata.model.errors import Cancelled, PolykataError
from polykata.model.frozen import frozen, replace
from polykata.model.solution import Solution
from polykata.model.verdict import Verdict
from polykata.workspace.desk import Desk, Standing
from polykata.workspace.hints import Hints, first_failing, next_hint
from polykata.workspace.saves import GLANCE_SECONDS, Saves


@frozen
class View:
    slug: str
    standings: dict[str, Standing]
    result: Verdict | str | None = None
    """A verdict, or why there is none. None until the first."""
    instructions: str = ""
    judging: bool = False
    hints: Hints | None = None
    listing: bool = False
    scroll: int = 0

    @property
    def next_slug(self) -> str | None:
        """The next unsolved exercise, going round."""
        slugs = list(self.standings)
        at = slugs.index(self.slug)
        return next((x for x in slugs[at + 1 :] + slugs[:at] if not self.standings[x].solved), None)


class _Judged(NamedTuple):
    slug: str
    solution: Solution
    result: Verdict | str | None
    """None if it was cancelled."""


class Watch:
    def __init__(self, desk: Desk, named: str | None) -> None:
        self._desk = desk
        # Not SimpleQueue: before Python 3.13, a wait that runs out during Ctrl-Z never ends.
        self._events: queue.Queue[str | _Judged | BaseException] = queue.Queue()
        self._running: threading.Thread | None = None
        self._waiting: Solution | None = None
        self._wanted: Solution | None = None
        standings = {each.entry.slug: each for each in desk.standings()}
        self._open(desk.current(named), standings)

    def press(self, key: str) -> None:
        """From any thread."""
        self._events.put(key)

    def views(self) -> Iterator[View]:
        """One each time round, changed or not, until the student quits."""
        try:
            while True:
                self._look()
                yield self.view
                try:
                    event = self._events.get(timeout=GLANCE_SECONDS)
                except queue.Empty:
                    continue
                if isinstance(event, BaseException):
                    raise event
                if isinstance(event, _Judged):
                    yield from self._arrived(event)
                elif event == "q":
                    return
                else:
                    self._key(event)
        finally:
            if self._running:
                self._desk.launcher.cancelled = True
                self._running.join(1)

    def _open(self, slug: str, standings: dict[str, Standing]) -> None:
        self.view = View(slug, standings)
        self._saves = Saves(self._desk, slug)
        self._waiting = self._wanted = None

    def _look(self) -> None:
        if other := self._saves.elsewhere():
            self._open(other, self.view.standings)
        found = self._saves.poll()
        if isinstance(found, str):
            self._waiting = self._wanted = None
            self.view = replace(self.view, result=found, judging=False)
        elif found:
            self._waiting = self._wanted = found
            self.view = replace(self.view, judging=True, listing=False)
        if self._waiting:
            # A newer save makes the verdict in the works worthless, and it may be an endless loop.
            self._desk.launcher.cancelled = bool(self._running)
            if not self._running:
                work = (self.view.slug, self._waiting)
                self._running = threading.Thread(target=self._judge, args=work, daemon=True)
                self._running.start()
                self._waiting = None

    def _judge(self, slug: str, solution: Solution) -> None:
        try:
            self._events.put(_Judged(slug, solution, self._desk.judge(slug, solution)))
        except Cancelled:
            self._events.put(_Judged(slug, solution, None))
        except PolykataError as error:
            self._events.put(_Judged(slug, solution, str(error)))
        except BaseException as error:
            self._events.put(error)

    def _arrived(self, judged: _Judged) -> Iterator[View]:
        slug, solution, result = judged
        self._running = None
        if solution is not self._wanted or result is None:
            return
        view = replace(self.view, result=result, judging=False, scroll=0)
        if isinstance(result, str):
            self.view = view
            return
        guide = self._desk.guide(slug)
        task = first_failing(result)
        # A slip of syntax leaves the student at the task that they were at.
        keeps_task = result.error and view.instructions
        text = view.instructions if keeps_task else task and guide.instructions[task.number - 1]
        passed = sum(each.passed for each in result.tasks)
        standing = Standing(
            view.standings[slug].entry, solution.source != guide.stub, passed, result.score
        )
        self.view = replace(
            view,
            instructions=text or "",
            hints=view.hints if text == view.instructions else None,
            standings={**view.standings, slug: standing},
        )
        yield self.view  # Before the disk is touched.
        self._desk.record(slug, solution, result)

    def _key(self, key: str) -> None:
        view = self.view
        if key == "n" and view.next_slug:
            self._open(view.next_slug, view.standings)
        elif key == "l":
            self.view = replace(view, listing=not view.listing, scroll=0)
        elif key == "h" and isinstance(view.result, Verdict) and view.instructions:
            number = self._desk.guide(view.slug).instructions.index(view.instructions) + 1
            hints = next_hint(self._desk.workspace, view.slug, number)
            self.view = replace(view, hints=hints, listing=False, scroll=0)
        elif key in ("j", "k"):
            self.view = replace(view, scroll=max(0, view.scroll + (3 if key == "j" else -3)))
