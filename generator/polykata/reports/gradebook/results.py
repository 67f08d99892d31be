"""What every report reads from a grade, whether or not it has a verdict."""

from collections.abc import Iterable

from polykata.model.grade import Grade, Sheet
from polykata.model.verdict import Verdict


def sheets(grades: Iterable[Grade]) -> list[Sheet]:
    by_exercise = {grade.sheet.exercise: grade.sheet for grade in grades}
    return [by_exercise[exercise] for exercise in sorted(by_exercise)]


def task_scores(grade: Grade) -> dict[int, float | None]:
    if isinstance(grade.result, Verdict):
        return {task.number: task.score for task in grade.result.tasks}
    return dict.fromkeys((task.number for task in grade.sheet.tasks), grade.score)


def isolation(grade: Grade) -> str:
    """Empty where nothing was run."""
    return grade.result.isolation if isinstance(grade.result, Verdict) else ""


def reason(grade: Grade) -> str:
    """Why no task was judged. Empty if they were."""
    if not isinstance(grade.result, Verdict):
        return grade.result.reason
    if not (error := grade.result.error):
        return ""
    return f"{error.place}: {error.message}" if error.place else error.message
