import os
import time
from argparse import ArgumentParser, Namespace

from polykata.cli import PASSED, terminal
from polykata.cli.console import Console
from polykata.execute.launcher import Launcher
from polykata.execute.standby import Standby
from polykata.workspace.desk import Desk
from polykata.workspace.layout import required_workspace
from polykata.workspace.watch import Watch

# A verdict that comes sooner than this is shown without "judging…" flickering before it.
_PATIENCE_SECONDS = 0.15


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("slug", nargs="?", metavar="SLUG", help="default: the exercise at hand")


def run(options: Namespace) -> int:
    from polykata.cli.screen import content, screen

    workspace, console = required_workspace(options.course), Console()
    colour = terminal.wants_colour()
    with Launcher() as launcher, Standby(launcher, starts_ahead=True) as standby:
        watch = Watch(Desk(workspace, launcher, standby), options.slug)
        drawn, settled = None, 0.0
        try:
            with console.taken_over(watch.press):
                for view in watch.views():
                    settled = settled if view.judging else time.monotonic()
                    if view.judging and time.monotonic() < settled + _PATIENCE_SECONDS:
                        continue
                    size = _size() if console.is_screen else (80, 0)
                    if drawn and view is drawn[0] and (size, console.resumed) == drawn[1:]:
                        continue
                    drawn = (view, size, console.resumed)
                    if console.is_screen:
                        console.draw(screen(view, workspace, size, colour))
                    elif view.result and not view.judging:
                        print(*content(view, workspace, 80, colour), "", sep="\n", flush=True)
        except KeyboardInterrupt:
            pass  # As ordinary a way to leave as `q`.
    return PASSED


def _size() -> tuple[int, int]:
    columns, rows = os.get_terminal_size()
    return columns or 80, rows or 24
