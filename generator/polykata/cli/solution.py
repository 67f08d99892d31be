import shutil
from argparse import ArgumentParser, Namespace
from pathlib import Path

from polykata.cli import FAILED, PASSED, terminal
from polykata.cli.comparison import comparison_lines
from polykata.execute.children.launcher import WHILE_SOMEONE_WAITS, Launcher
from polykata.workspace.examples import NO_EXAMPLE, comparison
from polykata.workspace.finding import required_workspace
from polykata.workspace.progress import Progress


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "slug", nargs="?", metavar="SLUG", help="default: the one here, or the one saved last"
    )


def run(options: Namespace) -> int:
    workspace = required_workspace(options.course)
    with Launcher(at_once=WHILE_SOMEONE_WAITS) as launcher:
        progress = Progress(workspace, launcher)
        # The exercise at hand would be the next one, for a student who has just passed.
        slug = options.slug or workspace.slug_around(Path()) or progress.saved_last()
        slug = workspace.slug(slug)
        if not (example := progress.guide(slug).example):
            terminal.say(f"{slug}: {NO_EXAMPLE}")
            return FAILED
        solution = progress.solution(slug)
        found = comparison(example, solution, progress.judge(slug, solution))
    if isinstance(found, str):
        terminal.say(f"{slug}: {found}")
        terminal.say(f"`polykata watch {slug}` shows what fails, and gives hints.")
        return FAILED
    columns = max(shutil.get_terminal_size().columns, 10)
    print(*comparison_lines(found, columns, terminal.wants_colour()), sep="\n")
    return PASSED
