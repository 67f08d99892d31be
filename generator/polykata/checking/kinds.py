"""The one place that tells an exercise or a suite with YAML from one with pytest files."""

import json
from pathlib import Path

from polykata.checking.described import DescribedExercise
from polykata.checking.notebooks import by_cell
from polykata.checking.offered import AnySuite, OfferedExercise
from polykata.checking.solutions import SolutionFiles
from polykata.checking.validators import Validators
from polykata.course import Course, find_course
from polykata.course.handwritten import Handwritten
from polykata.course.paths import is_handwritten
from polykata.execute.children.launcher import Launcher
from polykata.execute.runner import Runner
from polykata.execute.standby import Standby
from polykata.handwritten.suite import KIND, PytestSuite
from polykata.judge import Judge
from polykata.languages import language_named
from polykata.model.solution import Solution
from polykata.model.suite import Suite
from polykata.model.verdict import Verdict


def exercises_of(course: Course) -> dict[str, OfferedExercise]:
    return {
        **{slug: DescribedExercise(course, slug) for slug in course.described},
        **{slug: _handwritten(x, slug) for slug, x in course.handwritten.items()},
    }


def exercise_around(path: Path, course: Path | None, named: str | None) -> OfferedExercise | None:
    """If the path is a folder with pytest files, or a file in one, and no other is named."""
    real = path.resolve()
    folder = next(filter(is_handwritten, [real] if real.is_dir() else real.parents[:2]), None)
    if not folder or not path.exists():
        return None
    if named and (named != folder.name or find_course(course, near=path).holds(named)):
        return None
    tests = Handwritten(folder, folder.name).listed("test")
    return _handwritten(folder, folder.name) if not tests or _has_python(tests) else None


def exercise_uploaded(folder: Path, slug: str, course: Path | None) -> OfferedExercise | None:
    """If an upload to Exercism brings its tests: those that it lists, or else the usual file."""
    if is_handwritten(folder) and _has_python(Handwritten(folder, slug).listed("test")):
        return _handwritten(folder, slug)
    has_usual = (folder / f"{slug.replace('-', '_')}_test.py").exists()
    is_own = has_usual and not find_course(course, near=folder).holds(slug)
    return _handwritten(folder, slug) if is_own else None


def _handwritten(folder: Path, slug: str) -> OfferedExercise:
    from polykata.checking.handwritten import HandwrittenExercise  # It is slow to import.

    return HandwrittenExercise(folder, slug)


def _has_python(names: tuple[str, ...]) -> bool:
    return any(name.endswith(".py") for name in names)


def suite_from_text(text: str) -> AnySuite:
    """Raises ValueError unless a suite's `to_text` wrote the text."""
    try:
        data = json.loads(text)
        return PytestSuite.from_json(data) if data.get("kind") == KIND else Suite.from_text(text)
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("it is damaged") from error


def solution_files_of(suite: AnySuite) -> SolutionFiles:
    if isinstance(suite, PytestSuite):
        return SolutionFiles(suite.slug, suite.solution_files, tuple(suite.given))
    given = tuple(name for name, _ in suite.provided)
    return SolutionFiles(suite.slug, (), given, {suite.language: suite.module})


class Checker:
    """Checks any number of solutions against one suite."""

    def __init__(self, suite: AnySuite, launcher: Launcher, standby: Standby | None = None) -> None:
        self.suite, self._launcher = suite, launcher
        if isinstance(suite, Suite):
            language = language_named(suite.language)
            self._runner = Runner(suite, language, launcher, standby)
            self._validators = Validators(suite, launcher)
            self._judge = Judge(suite, language)

    def check(self, solution: Solution) -> Verdict:
        if isinstance(self.suite, PytestSuite):
            from polykata.handwritten.judging import judge

            return by_cell(judge(self.suite, solution, self._launcher), solution)
        run, passed, printed = self._runner.tried(solution)
        run, isolation = self._validators.applied(run), self._launcher.isolation.kind
        return by_cell(self._judge.verdict(run, solution, isolation, passed, printed), solution)
