from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from polykata.batch.changes import changes_since
from polykata.batch.gradebook.book import Book, Terms
from polykata.batch.grading import Grader, Progress
from polykata.batch.intake import find_submissions
from polykata.batch.jobs import Settings, require_sandbox
from polykata.batch.output import STATE, Output
from polykata.batch.solutions import solution_files
from polykata.batch.store import Store
from polykata.checking.pool import cores
from polykata.course import Course
from polykata.execute.children.launcher import Launcher
from polykata.files import shown
from polykata.model.errors import BadInput
from polykata.model.grade import Change, Grade
from polykata.reports.gradebook import class_reports
from polykata.reports.gradebook.names import feedback_paths


class Result(NamedTuple):
    grades: list[Grade]
    reused: int
    changes: list[Change]


def grade(
    course: Course,
    download: Path,
    out: Path,
    terms: Terms,
    *,
    exercise: str | None = None,
    language: str | None = None,
    layout: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    sandbox: bool = True,
    locate: bool = False,
    notice: Callable[[str], None] = lambda text: None,
    progress: Progress = lambda done, total: None,
) -> Result:
    if jobs is not None and not 1 <= jobs <= 256:
        raise BadInput(f"{jobs} jobs cannot be run; give --jobs from 1 to 256")
    if out.resolve() == download.resolve() or (out.exists() and not out.is_dir()):
        raise BadInput(f"{shown(out)}: reports cannot go here; give --out a folder of its own")
    output, book = Output(out), Book(terms)
    output.require_no_submission(download)
    output.require_apart(terms.files)
    private = (course.root, *(path.absolute() for path in (download, out, *terms.files)))
    settings = Settings(sandbox, private)
    with Launcher(settings.private, sandbox) as launcher:
        if sandbox and not scheduler:
            require_sandbox(launcher)
        intake = find_submissions(download, course, exercise, language, [out, *terms.files], layout)
        submissions = book.enter(intake.submissions)
        solutions = dict(solution_files(submissions))
        feedback = feedback_paths(dict.fromkeys(x.student for x in submissions))
        names = output.claim([*feedback.values(), *solutions], has_roster=bool(terms.roster))
        for text in intake.notices:
            notice(text)
        with Store(out / STATE) as store:
            where = scheduler or jobs or cores()
            grader = Grader(course, submissions, store, launcher, settings, where)
            grades = [book.adjusted(x) for x in grader.judged(progress)]
            changes = None if output.is_first_run else changes_since(out / "grades.json", grades)
            upload = book.upload(grades)
            for text in book.notices:
                notice(text)
            notices = [*intake.notices, *book.notices]
            uploads = [("upload.csv", upload)] if upload else []

            def write(grades: list[Grade]) -> None:
                # Each time, since a grader may begin on the tables while lines are searched for.
                for text in output.keep_edits():
                    notice(text)
                reports = class_reports(grades, notices, changes)
                output.write(names, chain(reports, uploads, solutions.items()))

            write(grades)
            if locate:
                notice(f"The scores are in {shown(out)}. Now searching for lines to point at.")
                located = zip(grades, grader.located(progress), strict=True)
                grades = [replace(x, result=y.result) for x, y in located]
                write(grades)
    return Result(grades, grader.reused, changes or [])
