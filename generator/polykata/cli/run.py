import os
import signal
import sys
import threading
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from polykata.checking.courses import check_in_course
from polykata.checking.kinds import exercise_uploaded
from polykata.cli import PASSED
from polykata.course import find_course
from polykata.execute.children.launcher import Launcher
from polykata.files import shown, write_atomically
from polykata.model.errors import BadInput, Cancelled, Fault
from polykata.reports import exercism

# Exercism ends a run after 20 seconds, and then shows nothing of it.
_SECONDS = 18


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("slug", metavar="SLUG")
    parser.add_argument("solution", type=Path, metavar="IN", help="the solution's folder")
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder for results.json")


def run(options: Namespace) -> int:
    folder, slug = options.solution, options.slug
    try:
        if not folder.is_dir():
            raise BadInput(f"{shown(folder)}: there is no such folder; name that of the solution")
        own = exercise_uploaded(folder, slug, options.course)
        with Launcher([folder, options.out]) as launcher, _in_time(launcher):
            course = own or find_course(options.course, near=folder)
            verdict = check_in_course(course, launcher, folder, slug).verdict
        results = exercism.report(verdict)
    except Cancelled:
        results = exercism.unjudged(
            f"The tests did not end in {_SECONDS} seconds; look for a loop that never ends."
        )
    except (BadInput, Fault) as error:
        blame = "\nThis is not a mistake in your solution."
        text = error.reason + blame if isinstance(error, Fault) else str(error)
        results = exercism.unjudged(text.replace(os.path.join(folder, ""), ""))
    write_atomically(options.out / "results.json", results)
    return PASSED


@contextmanager
def _in_time(launcher: Launcher) -> Iterator[None]:
    """At first the launcher is asked, so that the tests that have ended are kept."""
    launcher.deadline = time.monotonic() + _SECONDS
    asking = threading.Timer(_SECONDS, setattr, (launcher, "cancelled", True))
    with ExitStack() as stack:
        asking.start()
        stack.callback(asking.cancel)
        if sys.platform != "win32":  # Windows cannot interrupt a wait.
            signal.signal(signal.SIGALRM, _interrupt)
            signal.setitimer(signal.ITIMER_REAL, _SECONDS + 1, 1)
            stack.callback(signal.setitimer, signal.ITIMER_REAL, 0)
        yield


def _interrupt(*_: object) -> None:
    raise Cancelled
