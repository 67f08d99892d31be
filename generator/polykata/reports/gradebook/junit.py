"""For CI: a testsuite a submission, and a testcase a task."""

from collections.abc import Sequence

from polykata.model.grade import Grade, Unjudged
from polykata.model.verdict import TaskVerdict
from polykata.reports.junit import Problem, Testcase, Testsuite, document, problem


def report(grades: Sequence[Grade]) -> str:
    return document("polykata", map(_testsuite, grades))


def _testsuite(grade: Grade) -> Testsuite:
    submission = grade.submission
    properties = {
        "student": submission.student,
        "exercise": submission.exercise,
        "status": grade.status,
        "score": "" if grade.score is None else str(grade.score),
        "max_score": str(grade.sheet.max_score),
    }
    return Testsuite(f"{submission.student}: {submission.exercise}", _testcases(grade), properties)


def _testcases(grade: Grade) -> list[Testcase]:
    result = grade.result
    if isinstance(result, Unjudged) and result.status == "fault":
        # Most CI systems count an error as a failure, which a fault must never look like.
        shared = Problem("skipped", "fault", f"not graded: {result.reason}")
    elif isinstance(result, Unjudged):
        shared = Problem("error", result.status, result.reason)
    elif result.error:
        shared = problem("error", result.error)
    else:
        return [_task(task) for task in result.tasks]
    return [Testcase(f"{task.number}. {task.title}", shared) for task in grade.sheet.tasks]


def _task(task: TaskVerdict) -> Testcase:
    name, case = f"{task.number}. {task.title}", task.first_failed
    if case and case.failure:
        return Testcase(name, problem("failure", case.failure), case.output)
    return Testcase(name)
