import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from polykata.cli import FAULT, PASSED, terminal
from polykata.cli.progress import progress
from polykata.course import find_course
from polykata.files import command_text
from polykata.model.wording import counted
from polykata.publishing.site import publish


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the site to make or update")
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="default: every Python exercise")


def run(options: Namespace) -> int:
    course = find_course(options.course)
    with progress("Publishing") as advance:
        site = publish(course, options.folder, options.slugs, advance)
    for slug, reason in sorted({**site.left_out, **site.faults}.items()):
        terminal.warn(f"{slug} is left out: {reason}")
    for notice in site.notices:
        terminal.warn(notice)
    python = "python" if sys.platform == "win32" else "python3"
    serve = command_text(python, "-m", "http.server", "-b", "127.0.0.1", "-d", options.folder)
    terminal.say(
        f"{options.folder} has {counted(len(site.slugs), 'exercise')}."
        " A browser cannot run it from the disk, so to look at it, serve it:\n"
    )
    terminal.say(f"    {serve}\n\nThen open http://127.0.0.1:8000/")
    return FAULT if site.faults else PASSED
