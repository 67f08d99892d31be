from argparse import ArgumentParser, Namespace

from polykata.checking.kinds import exercises_of
from polykata.cli import PASSED, terminal
from polykata.cli.standings import aligned, show_progress
from polykata.course import Course, find_course
from polykata.model.wording import number
from polykata.workspace.finding import workspace_around


def add_options(parser: ArgumentParser) -> None:
    pass


def run(options: Namespace) -> int:
    if workspace := workspace_around(options.course):
        show_progress(workspace)
        return PASSED
    _show_course(find_course(options.course))
    return PASSED


def _show_course(course: Course) -> None:
    listings = [(slug, exercise.listing) for slug, exercise in exercises_of(course).items()]
    rows = [
        (slug, ", ".join(x.concepts), number(x.points) if x.points else "", " ".join(x.languages))
        for slug, x in sorted(listings, key=lambda pair: (pair[1].order is None, pair[1].order))
    ]
    for line in aligned([("Exercise", "Concepts", "Points", "Languages"), *rows]):
        terminal.say(line)
    if rows:
        terminal.say("\nTo solve them, make a workspace: polykata init katas")
