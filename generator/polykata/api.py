"""The public Python interface. docs/api.md describes it."""

from collections.abc import Sequence
from datetime import date
from os import PathLike
from pathlib import Path

from polykata import reports
from polykata.course import find_course
from polykata.execute.children.launcher import WHILE_SOMEONE_WAITS, Launcher
from polykata.languages import language_named
from polykata.model.errors import BadInput, Fault, PolykataError
from polykata.model.grade import Grade
from polykata.model.verdict import Verdict
from polykata.model.wording import suggestion
from polykata.workspace.checking import check_path

__all__ = [
    "BadInput",
    "Fault",
    "PolykataError",
    "Verdict",
    "check",
    "generate",
    "grade",
    "publish",
    "report",
]


def check(
    path: str | PathLike[str] = ".",
    *,
    course: str | PathLike[str] | None = None,
    exercise: str | None = None,
    language: str | None = None,
    task: int | None = None,
    locate: bool = False,
) -> Verdict:
    """Judges the solution in a file or a folder."""
    with Launcher(at_once=WHILE_SOMEONE_WAITS) as launcher:
        chosen = Path(course) if course else None
        checked, _ = check_path(launcher, Path(path), chosen, exercise, language, task)
        return checked.located(launcher).verdict.only_where() if locate else checked.verdict


def generate(
    course: str | PathLike[str],
    slugs: Sequence[str] = (),
    *,
    language: str | None = None,
    force: bool = False,
    write: bool = True,
) -> list[Path]:
    """Brings a course's generated files up to date, and returns those that were not."""
    from polykata.authoring.generate import plan_generation

    chosen = language_named(language) if language else None
    plan = plan_generation(find_course(Path(course)), slugs, chosen, force)
    return [change.path for change in (plan.carry_out() if write else plan.changes)]


def grade(
    submissions: str | PathLike[str],
    out: str | PathLike[str],
    *,
    course: str | PathLike[str] | None = None,
    exercise: str | None = None,
    language: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    sandbox: bool = True,
    roster: str | PathLike[str] | None = None,
    column: str | None = None,
    adjust: str | PathLike[str] | None = None,
    due: str | date | None = None,
    late_penalty: float | str | None = None,
    layout: str | None = None,
    locate: bool = False,
) -> list[Grade]:
    """Grades a class, and writes its reports to `out`."""
    from polykata.batch.grade import grade
    from polykata.batch.gradebook.book import Terms

    terms = Terms(
        Path(roster) if roster else None,
        column,
        Path(adjust) if adjust else None,
        None if due is None else str(due),
        None if late_penalty is None else str(late_penalty),
    )
    return grade(
        find_course(Path(course) if course else None),
        Path(submissions),
        Path(out),
        terms,
        layout=layout,
        exercise=exercise,
        language=language,
        jobs=jobs,
        scheduler=scheduler,
        sandbox=sandbox,
        locate=locate,
    ).grades


def publish(
    course: str | PathLike[str], folder: str | PathLike[str], slugs: Sequence[str] = ()
) -> dict[str, str]:
    """Writes a course's static site, and returns why each exercise that it lacks is left out.

    A fault in an exercise is raised once the others are published.
    """
    from polykata.publishing.site import publish

    published = publish(find_course(Path(course)), Path(folder), slugs)
    if published.faults:
        raise next(iter(published.faults.values()))
    return published.left_out


def report(verdict: Verdict, format: str = "text") -> str:
    """The verdict as `polykata check --format` prints it, without colour."""
    if format not in reports.FORMATS:
        raise BadInput(f"there is no format `{format}`; {suggestion(format, reports.FORMATS)}")
    return reports.report(verdict, format)
