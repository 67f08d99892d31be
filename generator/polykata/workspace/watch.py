"""The live loop: saves and keys come in, and views of the work go out."""

import queue
import sys
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from polykata.checking.checked import Checked
from polykata.checking.help import Help
from polykata.model.errors import Cancelled, PolykataError
from polykata.model.solution import Solution
from polykata.model.verdict import Verdict
from polykata.workspace.examples import Comparison, comparison
from polykata.workspace.hints import Hints, given_hints, next_hint
from polykata.workspace.progress import Progress, Standing
from polykata.workspace.saves import GLANCE_SECONDS, Saves
from polykata.workspace.stored import INDEX, Workspace, stamp


@dataclass(frozen=True)
class View:
    workspace: Workspace
    slug: str
    standings: dict[str, Standing]
    result: Verdict | str | None = None
    """A verdict, or why there is none. None until the first."""
    task: int | None = None
    """The number of the task that the instructions and the hints are for."""
    instructions: str = ""
    judging: bool = False
    hints: Hints | None = None
    listing: bool = False
    comparison: Comparison | str | None = None
    """After `s`: the example beside the solution, or why it is not shown."""
    help: Help = Help()
    scroll: int = 0

    def closed(self) -> "View":
        """Without what was opened on a solution that has changed since."""
        return replace(self, listing=False, comparison=None, help=Help())

    @property
    def next_slug(self) -> str | None:
        """The next unsolved exercise, going round."""
        slugs = list(self.standings)
        at = slugs.index(self.slug)
        return next((x for x in slugs[at + 1 :] + slugs[:at] if not self.standings[x].solved), None)


class _Finished(NamedTuple):
    """The judging of one save."""

    slug: str
    solution: Solution
    result: Verdict | str | None
    """None if it was cancelled."""


class _Answered(NamedTuple):
    """A request for help on the verdict at hand."""

    verdict: Verdict
    help: Help


class Watch:
    def __init__(self, progress: Progress, named: str | None) -> None:
        self._progress = progress
        # Not SimpleQueue: before Python 3.13, a wait that runs out during Ctrl-Z never ends.
        self._events: queue.Queue[str | _Finished | _Answered | BaseException] = queue.Queue()
        self._running: threading.Thread | None = None
        self._waiting: Solution | None = None
        self._wanted: Solution | None = None
        self._index = progress.workspace.root / INDEX
        self._index_stamp = stamp(self._index)
        self.most_scroll = sys.maxsize
        self.trace_size = (80, 20)
        """Whoever draws the view knows where it ends, and what room a trace has."""
        standings = {each.entry.slug: each for each in progress.standings()}
        self._open(progress.current(named), standings)

    def press(self, key: str) -> None:
        """From any thread."""
        self._events.put(key)

    def pause(self) -> None:
        """Ends the run in progress, which nobody would time while we are stopped. It is redone."""
        if self._running:
            self._progress.launcher.cancelled = True
            self._running.join(1)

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
                if event == "q":
                    return
                try:
                    if isinstance(event, _Finished):
                        yield from self._arrived(event)
                    elif isinstance(event, _Answered):
                        self._answered(event)
                    else:
                        self._key(event)
                except PolykataError as error:
                    self._tell(str(error))
        finally:
            self.pause()

    def _open(self, slug: str, standings: dict[str, Standing]) -> None:
        self.view = View(self._progress.workspace, slug, standings)
        self._saves = Saves(self._progress, slug)
        self._waiting = self._wanted = None

    def _tell(self, problem: str) -> None:
        self._waiting = self._wanted = None
        self.view = replace(self.view, result=problem, judging=False, scroll=0).closed()

    def _reopen(self) -> None:
        """`init` has run, or the workspace has gone or come back."""
        progress, slug = self._progress, self.view.slug
        progress.workspace = progress.workspace.read_again()
        standings = {x: progress.standing(x, may_judge=False) for x in progress.workspace.slugs}
        self._open(slug if slug in standings else next(iter(standings)), standings)

    def _look(self) -> None:
        if (now := stamp(self._index)) != self._index_stamp:
            self._index_stamp = now
            try:
                self._reopen()
            except PolykataError as error:
                self._tell(str(error))
        if other := self._saves.elsewhere():
            self._open(other, self.view.standings)
        found = self._saves.poll()
        if isinstance(found, str):
            self._tell(found)
        elif found:
            self._waiting = self._wanted = found
            self.view = replace(self.view, judging=True).closed()
        if self._waiting:
            # A newer save makes the verdict in the works worthless, and it may be an endless loop.
            self._progress.launcher.cancelled = bool(self._running)
            if not self._running:
                work = (self.view.slug, self._waiting)
                self._running = threading.Thread(target=self._judge, args=work, daemon=True)
                self._running.start()
                self._waiting = None

    def _judge(self, slug: str, solution: Solution) -> None:
        try:
            self._events.put(_Finished(slug, solution, self._progress.judge(slug, solution)))
        except Cancelled:
            self._events.put(_Finished(slug, solution, None))
        except PolykataError as error:
            self._events.put(_Finished(slug, solution, str(error)))
        except BaseException as error:
            self._events.put(error)

    def _arrived(self, finished: _Finished) -> Iterator[View]:
        slug, solution, result = finished
        self._running = None
        if solution is not self._wanted:
            return
        if result is None:
            self._waiting = solution
            return
        if isinstance(result, str):
            self._tell(result)
            return
        view, guide = self.view, self._progress.guide(slug)
        failing = result.first_failing
        # A slip of syntax leaves the student at the task that they were at.
        task = failing.number if failing else None
        task = view.task if result.error and view.task is not None else task
        # `init` may have taken the task away since it was judged.
        instructions = "" if task is None else guide.instructions.get(task, "")
        hints = None if task is None else given_hints(view.workspace, slug, task)
        entry = view.standings[slug].entry
        standing = Standing.after(entry, result)._replace(started=not guide.is_stub(solution))
        self.view = replace(
            view,
            result=result,
            judging=False,
            scroll=0,
            task=task,
            instructions=instructions,
            hints=hints or (view.hints if task == view.task else None),
            standings={**view.standings, slug: standing},
        )
        yield self.view  # Before the disk is touched.
        self._progress.record(slug, solution, result)

    def _ask(self, key: str, checked: Checked) -> None:
        if self._running or self.view.judging:
            return
        before, launcher = self.view.help, self._progress.launcher

        def answer() -> None:
            try:
                asked = (
                    before.located if key == "w" else partial(before.traced, size=self.trace_size)
                )
                self._events.put(_Answered(checked.verdict, asked(checked, launcher)))
            except Cancelled:
                self._events.put(_Answered(checked.verdict, before))
            except PolykataError as error:
                self._events.put(_Answered(checked.verdict, before._replace(remark=str(error))))
            except BaseException as error:
                self._events.put(error)

        waiting = before._replace(remark="Looking for the line…") if key == "w" else before
        self.view = replace(self.view.closed(), help=waiting, scroll=0)
        launcher.cancelled = False
        self._running = threading.Thread(target=answer, daemon=True)
        self._running.start()

    def _answered(self, answered: _Answered) -> None:
        self._running = None
        if answered.verdict is self.view.result and not self.view.judging:
            self.view = replace(self.view, help=answered.help)

    def _key(self, key: str) -> None:
        view = self.view
        if key == "n" and view.next_slug:
            self._open(view.next_slug, view.standings)
        elif key == "l":
            self.view = replace(view, listing=not view.listing, scroll=0)
        elif key == "h" and isinstance(view.result, Verdict) and view.task is not None:
            hints = next_hint(view.workspace, view.slug, view.task)
            self.view = replace(view.closed(), hints=hints, help=view.help.closed(), scroll=0)
        elif key == "s" and isinstance(view.result, Verdict) and self._wanted and not view.judging:
            # While a save is being judged, the verdict on the screen is that on an earlier one.
            found = comparison(self._progress.guide(view.slug).example, self._wanted, view.result)
            is_open = view.comparison and not view.listing
            self.view = replace(
                view, comparison=None if is_open else found, listing=False, scroll=0
            )
        elif key in ("w", "t") and isinstance(view.result, Verdict) and self._wanted:
            self._ask(key, self._progress.checked(view.slug, self._wanted, view.result))
        elif key in ("j", "k"):
            top = min(view.scroll, self.most_scroll)
            self.view = replace(view, scroll=max(0, top + (3 if key == "j" else -3)))
