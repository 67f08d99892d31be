from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import get_args

from polykata.batch.grade import grade
from polykata.batch.gradebook.book import Terms
from polykata.cli import FAULT, PASSED, terminal
from polykata.cli.progress import progress
from polykata.course import find_course
from polykata.files import shown
from polykata.model.grade import Grade, Status, Unjudged
from polykata.model.verdict import WEAKER
from polykata.model.wording import counted, joined, number
from polykata.reports.gradebook.doubts import doubts

_LISTED = 30


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("submissions", type=Path, metavar="SUBMISSIONS", help="a folder or a zip")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="for the reports")
    parser.add_argument("--exercise", metavar="SLUG", help="default: all that were handed in")
    parser.add_argument("--language", metavar="L", help="default: told by each file's suffix")
    parser.add_argument("--layout", metavar="PATTERN", help="whose work is where: '*/{student}/**'")
    parser.add_argument("--roster", type=Path, metavar="FILE", help="a CSV, for upload.csv")
    parser.add_argument("--column", metavar="NAME", help="the roster's column for the score")
    parser.add_argument("--adjust", type=Path, metavar="FILE", help="a CSV of your own decisions")
    parser.add_argument("--due", metavar="WHEN", help="the deadline, as 2026-10-31 23:59")
    parser.add_argument("--late-penalty", metavar="PERCENT", help="for each day begun")
    parser.add_argument("--locate", action="store_true", help="name a line to look at, if proven")
    parser.add_argument("--jobs", type=int, metavar="N", help="default: one for each core")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="grade on this Dask cluster")
    parser.add_argument(
        "--no-sandbox", action="store_true", help="run students' code with your own rights"
    )


def run(options: Namespace) -> int:
    terms = Terms(options.roster, options.column, options.adjust, options.due, options.late_penalty)
    try:
        with progress("Grading") as advance:
            grades, reused, changes = grade(
                find_course(options.course),
                options.submissions,
                options.out,
                terms,
                layout=options.layout,
                exercise=options.exercise,
                language=options.language,
                jobs=options.jobs,
                scheduler=options.scheduler,
                sandbox=not options.no_sandbox,
                locate=options.locate,
                notice=terminal.warn,
                progress=advance,
            )
    except KeyboardInterrupt:
        terminal.warn("Interrupted. The verdicts so far are kept; the same command does the rest.")
        raise
    if platforms := sorted({each.submission.sender.platform for each in grades} - {""}):
        terminal.say(f"Read as a download from {joined(platforms)}")
    for slug in sorted({each.sheet.exercise for each in grades}):
        own = [each for each in grades if each.sheet.exercise == slug]
        terminal.say("\n".join([_summary(own), *(indent(text, "  ") for text in doubts(own))]))
    if reused:
        terminal.say(f"{counted(reused, 'verdict')} kept from an earlier run")
    if changes:
        terminal.say(
            f"{counted(len(changes), 'score')} changed since the last run; see changes.csv"
        )
    beside = joined(["grades.csv", *["upload.csv"] * bool(terms.roster), "feedback/"])
    terminal.say(f"Open {shown(options.out / 'report.html')}; {beside} lie beside it")
    return FAULT if _warn_of_faults(grades) else PASSED


def _summary(grades: Sequence[Grade]) -> str:
    sheet, counts = grades[0].sheet, Counter(each.status for each in grades)
    order = get_args(Status)
    tally = ", ".join(f"{counts[status]} {status}" for status in order if status in counts)
    scores = [each.score for each in grades if each.score is not None]
    mean = (
        f"; mean {number(sum(scores) / len(scores))} / {number(sheet.max_score)}" if scores else ""
    )
    weaker = f"\n  {WEAKER}" if sheet.shared_process else ""
    return f"{sheet.exercise}: {counted(len(grades), 'student')} ({tally}){mean}{weaker}"


def _warn_of_faults(grades: Sequence[Grade]) -> bool:
    students: dict[str, list[str]] = {}
    for each in grades:
        if isinstance(each.result, Unjudged) and each.score is None:
            students.setdefault(each.result.reason, []).append(each.submission.student)
    for reason, names in list(students.items())[:_LISTED]:
        who = joined(names) if len(names) <= 3 else counted(len(names), "student")
        terminal.warn(f"No score for {who}: {reason}")
    if students:
        terminal.warn(
            "These scores are left empty. Put that right, or give a `score` with --adjust,"
            " and run the command again."
        )
    return bool(students)
