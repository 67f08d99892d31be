import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from polykata import api, reports
from polykata.cli import FAILED, PASSED, terminal
from polykata.reports import text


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
    parser.add_argument("--format", choices=reports.FORMATS, default="text")


def run(options: Namespace) -> int:
    verdict = api.check(
        options.path,
        course=options.course,
        exercise=options.exercise,
        language=options.language,
        task=options.task,
    )
    if options.format == "text":
        sys.stdout.write(text.report(verdict, terminal.wants_colour()))
    else:
        sys.stdout.write(reports.report(verdict, options.format))
    return PASSED if verdict.status == "pass" else FAILED
