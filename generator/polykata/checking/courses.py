"""`check` against a course."""

from pathlib import Path

from polykata.checking.checker import Checker, only_task
from polykata.checking.locating import locate
from polykata.checking.suites import suite_for
from polykata.course import Course
from polykata.execute.launcher import Launcher
from polykata.model.verdict import Verdict


def check_in_course(
    course: Course,
    launcher: Launcher,
    path: Path,
    exercise: str | None,
    language: str | None,
    task: int | None,
) -> Verdict:
    launcher.keep_private(course.root)
    slug, found, solution = locate(course, path, exercise, language)
    suite = suite_for(course, slug, found, launcher)
    verdict = Checker(suite if task is None else only_task(suite, task), launcher).check(solution)
    if verdict.status != "fail":
        return verdict
    from polykata.checking.advice import advice_for, advised, wanting_advice

    return advised(verdict, advice_for(course, suite, launcher, wanting_advice(verdict)))
