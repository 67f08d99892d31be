import shutil
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from polykata import reports
from polykata.checking.checked import Checked
from polykata.cli import FAILED, PASSED, terminal
from polykata.cli.standings import show_progress
from polykata.course import Course
from polykata.execute.children.launcher import WHILE_SOMEONE_WAITS, Launcher
from polykata.files import command_text, shown
from polykata.model.errors import BadInput, PolykataError
from polykata.model.verdict import Verdict
from polykata.reports import text
from polykata.reports.markdown import block, unjudged
from polykata.workspace.checking import CheckedPath, check_path
from polykata.workspace.finding import outdated_workspace
from polykata.workspace.hints import asked_again
from polykata.workspace.stored import Workspace


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        type=Path,
        default=Path(),
        metavar="PATH",
        help="a solution's file, or its folder with helper files (default: this folder)",
    )
    parser.add_argument("--exercise", metavar="SLUG", help="default: told by the path")
    parser.add_argument("--language", metavar="L", help="default: told by the file's suffix")
    parser.add_argument("--task", type=int, metavar="N", help="judge only this task")
    parser.add_argument(
        "--locate",
        action="count",
        default=0,
        help="name a line where a small change makes a task pass; twice, also the kind of change",
    )
    parser.add_argument(
        "--trace", action="store_true", help="show the lines that the first failing call runs"
    )
    parser.add_argument("--format", choices=reports.FORMATS, default="text")
    parser.add_argument(
        "--summary", type=Path, metavar="FILE", help="also append the Markdown report to this file"
    )


def run(options: Namespace) -> int:
    with Launcher(at_once=WHILE_SOMEONE_WAITS) as launcher:
        checked, workspace = _checked(options, launcher)
        others_pass = _sum_up_workspace(options, workspace) if workspace else True
        if options.trace:
            checked = _traced(checked, launcher)
        if is_text := options.format == "text":
            columns = shutil.get_terminal_size().columns
            sys.stdout.write(text.report(checked.verdict, terminal.wants_colour(), columns))
            sys.stdout.flush()  # The search must not delay the verdict.
        verdict = checked.verdict
        if options.locate:
            verdict = _located(options, checked, workspace, launcher)
    if is_text:
        print(text.suspects_report(verdict, terminal.wants_colour()), end="")
    else:
        sys.stdout.write(reports.report(verdict, options.format))
    if options.summary:
        _append(options.summary, reports.report(verdict, "markdown"))
    if options.course:
        _warn_if_outdated(options.path, options.course, verdict.exercise)
    return PASSED if verdict.status == "pass" and others_pass else FAILED


def _checked(options: Namespace, launcher: Launcher) -> CheckedPath:
    try:
        named = options.exercise, options.language, options.task
        return check_path(launcher, options.path, options.course, *named)
    except PolykataError as error:
        if options.summary:
            subject = options.exercise or "polykata check"
            # The error at hand matters more than a summary that cannot be written.
            with suppress(OSError):
                is_fault = not isinstance(error, BadInput)
                _append(options.summary, unjudged(subject, str(error), is_fault))
        raise


def _traced(checked: Checked, launcher: Launcher) -> Checked:
    verdict, task = checked.verdict, checked.verdict.first_failing
    if not task or not task.failure:
        return checked
    columns, rows = shutil.get_terminal_size((80, 50))
    # The rest of the screen is for the failure and the list of tasks.
    if trace := checked.trace(launcher, (columns, max(rows - len(verdict.tasks) - 12, 12))):
        verdict = verdict.with_failure(task.number, panels=(*task.failure.panels, trace))
    elif not verdict.error:
        idle = f"no line of yours ran in task {task.number}'s failure; name another with --task"
        terminal.warn(f"--trace shows nothing, since {checked.refusal(is_for_line=False) or idle}")
    return checked._replace(verdict=verdict)


def _located(
    options: Namespace, checked: Checked, workspace: Workspace | None, launcher: Launcher
) -> Verdict:
    if (refusal := checked.refusal(is_for_line=True)) and checked.verdict.status != "pass":
        terminal.warn(f"--locate names no line, since {refusal}")
    verdict = checked.located(launcher).verdict
    # A report for programs must not depend on what was asked before.
    is_noted = options.format == "text"
    is_again = is_noted and workspace and asked_again(workspace, verdict.exercise, checked.solution)
    return verdict if options.locate > 1 or is_again else verdict.only_where()


def _warn_if_outdated(path: Path, course: Path, slug: str) -> None:
    if root := outdated_workspace(path, Course(course), slug):
        command = command_text("polykata", "init", shown(root), slug, "--course", course)
        sys.stdout.flush()
        terminal.warn(
            f"The course's {slug} has changed since this workspace got it;"
            f" run `{command}`, which leaves your solutions as they are"
        )


def _sum_up_workspace(options: Namespace, workspace: Workspace) -> bool:
    """At a workspace's top, with nothing named, a list of the exercises opens the text report."""
    is_narrowed = options.exercise or options.task or options.format != "text"
    is_top = workspace.root.resolve() == options.path.resolve()
    if is_narrowed or not is_top or len(workspace.slugs) == 1:
        return True
    lines, solved = show_progress(workspace)
    print()
    if options.summary:
        _append(options.summary, block("\n".join(lines)) + "\n")
    return solved


def _append(path: Path, markdown: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        gap = "\n\n" if file.seekable() and file.tell() else ""
        file.write(f"{gap}{markdown}".encode())
