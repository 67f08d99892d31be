"""`check` against a course, or against the tests that lie with a solution."""

from pathlib import Path

from polykata.checking.advice import advice_for, advised, wanting_advice
from polykata.checking.checked import Checked
from polykata.checking.kinds import Checker, exercises_of
from polykata.checking.lookup import look_up
from polykata.checking.offered import OfferedExercise
from polykata.course import Course
from polykata.execute.children.launcher import Launcher


def check_in_course(
    course: Course | OfferedExercise,
    launcher: Launcher,
    path: Path,
    exercise: str | None = None,
    language: str | None = None,
    task: int | None = None,
) -> Checked:
    """An exercise may stand in for the course."""
    if isinstance(course, Course):
        launcher.keep_private(root := course.root)
        exercises, named = exercises_of(course), exercise and course.slug(exercise)
    else:
        root, exercises, named = path, {course.slug: course}, course.slug
    slug, found, solution = look_up(exercises, root, path, named, language)
    suite = exercises[slug].suite(found, launcher, may_be_empty=True)
    verdict = Checker(suite if task is None else suite.only(task), launcher).check(solution)
    if verdict.status == "fail":
        advice = advice_for(exercises[slug], suite, launcher, wanting_advice(verdict))
        verdict = advised(verdict, advice)
    return Checked(verdict, suite, solution)
