"""The grades of a class to the files that an instructor gets. Pure."""

from collections.abc import Iterator, Sequence

from polykata.model.grade import Grade
from polykata.reports.gradebook import csv, feedback, json, junit, page
from polykata.reports.gradebook.names import feedback_paths


def class_reports(
    grades: Sequence[Grade], notices: Sequence[str] = ()
) -> Iterator[tuple[str, str]]:
    """Each file's relative path and content, made one at a time. Write them as UTF-8 bytes."""
    by_student: dict[str, list[Grade]] = {}
    for grade in grades:
        by_student.setdefault(grade.submission.student, []).append(grade)
    paths = feedback_paths(by_student)
    yield "grades.csv", csv.report(grades)
    yield "grades.json", json.report(grades, notices, paths)
    yield "junit.xml", junit.report(grades)
    yield "report.html", page.report(grades, notices)
    for student, own in by_student.items():
        yield paths[student], feedback.report(student, own)
