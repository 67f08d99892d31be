from argparse import ArgumentParser, Namespace

from polykata.authoring.generate import plan_generation
from polykata.cli import FAILED, PASSED, terminal
from polykata.course import find_course
from polykata.course.layout import refuse_installed
from polykata.files import shown
from polykata.languages import language_named
from polykata.model.wording import counted


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="default: every exercise")
    parser.add_argument("--language", metavar="L", help="default: all that an exercise lists")
    parser.add_argument(
        "--check", action="store_true", help="write nothing; show what differs, and exit 1"
    )
    parser.add_argument("--force", action="store_true", help="replace stubs that were edited")


def run(options: Namespace) -> int:
    course = find_course(options.course)
    if not options.course and not options.check:
        refuse_installed(course)
    language = language_named(options.language) if options.language else None
    plan = plan_generation(course, options.slugs, language, options.force)
    for notice in plan.notices:
        terminal.warn(notice)
    for change in plan.changes:
        if options.check:
            terminal.say(change.diff())
        else:
            change.apply()
            terminal.say(f"{'removed' if change.new is None else 'wrote'} {shown(change.path)}")
    if options.check and plan.changes:
        terminal.say(f"{counted(len(plan.changes), 'file')} out of date; run `polykata generate`")
        return FAILED
    terminal.say(f"{counted(plan.folders, 'exercise folder')} up to date")
    return PASSED
