from argparse import ArgumentParser, Namespace

from polykata.checking.checked import has_run
from polykata.cli import PASSED, terminal
from polykata.execute.children.launcher import Launcher
from polykata.workspace.finding import required_workspace
from polykata.workspace.hints import next_hint
from polykata.workspace.progress import Progress


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("slug", nargs="?", metavar="SLUG", help="default: the exercise at hand")


def run(options: Namespace) -> int:
    workspace = required_workspace(options.course)
    with Launcher() as launcher:
        progress = Progress(workspace, launcher)
        slug = progress.current(options.slug)
        solution = progress.solution(slug)
        verdict = progress.judge(slug, solution)
    # A stub that leaves names to the student does not load, and the first hint says what to write.
    if verdict.error and not workspace.guide(slug).is_stub(solution):
        terminal.say(f"{verdict.file} does not load: {verdict.error.message}")
        terminal.say("Mend that first; `polykata check` shows the line.")
    elif task := verdict.first_failing:
        terminal.say(f"{verdict.title}, task {task.number}: {task.title}\n")
        shown, total = next_hint(workspace, slug, task.number)
        terminal.say(f"Hint {len(shown)} of {total}: {shown[-1]}" if shown else "It has no hints.")
        more = "`polykata hint` gives the next." if len(shown) < total else "That is the last hint."
        terminal.say(f"\n{more if shown else '`polykata check` shows what it expects.'}")
        checked = progress.checked(slug, solution, verdict)
        if len(shown) == total and has_run(task) and not checked.refusal(is_for_line=True):
            terminal.say("`polykata check --locate` looks for the line to change.")
    else:
        terminal.say(f"No task of {slug} fails here, so there is nothing to hint at.")
    return PASSED
