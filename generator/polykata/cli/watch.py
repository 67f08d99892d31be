import time
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from polykata.cli import PASSED, terminal
from polykata.cli.console import Console
from polykata.cli.screen import content, screen
from polykata.execute.children.launcher import WHILE_SOMEONE_WAITS, Launcher
from polykata.execute.standby import Standby
from polykata.workspace.finding import required_workspace
from polykata.workspace.progress import Progress
from polykata.workspace.watch import Watch

# A verdict that comes sooner than this is shown without "judging…" flickering before it.
_PATIENCE_SECONDS = 0.15


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("slug", nargs="?", metavar="SLUG", help="default: the exercise at hand")


def run(options: Namespace) -> int:
    workspace = required_workspace(options.course)
    with (
        Launcher(at_once=WHILE_SOMEONE_WAITS) as launcher,
        Standby(launcher, starts_ahead=True) as standby,
    ):
        watch = Watch(Progress(workspace, launcher, standby), options.slug)
        console = Console(watch.press)
        # Ctrl-C is as ordinary a way to leave as `q`.
        with suppress(KeyboardInterrupt), console.taken_over():
            _show(watch, console)
    return PASSED


def _show(watch: Watch, console: Console) -> None:
    colour = terminal.wants_colour()
    drawn, settled = None, 0.0
    for view in watch.views():
        console.look()
        if console.must_suspend:
            watch.pause()
            console.suspend()
            drawn = None
        settled = settled if view.judging else time.monotonic()
        if view.judging and time.monotonic() < settled + _PATIENCE_SECONDS:
            continue
        size = console.size
        watch.trace_size = size[0] - 1, max((size[1] or 40) - 14, 8)
        if drawn and view is drawn[0] and size == drawn[1]:
            continue
        drawn = (view, size)
        if console.is_screen:
            lines, watch.most_scroll = screen(view, size, colour)
            console.draw(lines)
        elif view.result and not view.judging:
            print(*content(view, 80, colour), "", sep="\n", flush=True)
