"""Lists an exercise's tests without the student's code, so that all are scored on the same."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from polykata.course.handwritten import Handwritten
from polykata.execute.launcher import Launcher
from polykata.files import shown
from polykata.handwritten.session import Ending, Session
from polykata.handwritten.suite import PytestSuite, Test, TestedTask
from polykata.model.errors import BadInput, Fault
from polykata.model.frozen import replace
from polykata.model.wording import printable, shortened

_STAND_IN = b"""
def __getattr__(name):
    return getattr(__import__("polykata_stand_in").anything, name)
"""
_SKIPS_AS_IT_RUNS = re.compile(rb"[sS]kipTest|importorskip|pytest\.(?:skip|xfail)\(")


def build_suite(exercise: Handwritten, launcher: Launcher) -> PytestSuite:
    """It has no tasks if they depend on the solution in the folder, and that does not load."""
    launcher.keep_private(exercise.folder)
    try:
        given = exercise.read(exercise.given_files)
    except BadInput as error:
        raise Fault(str(error)) from None
    title = exercise.slug.replace("-", " ").title()
    suite = PytestSuite(exercise.slug, title, exercise.solution_files, exercise.test_files, given)
    for files, is_trusted in _solutions(exercise):
        session = Session(suite, files, launcher)
        if isinstance(found := session.outline(), Ending):
            if is_trusted:
                first = found
            continue
        if is_trusted and found and any(map(_SKIPS_AS_IT_RUNS.search, given.values())):
            endings = session.run([test["key"] for test in found])
            if not isinstance(endings, Ending):
                skipped = {
                    key for key, x in endings.items() if not (x.passed or x.message or x.stop)
                }
                found = [test for test in found if test["key"] not in skipped]
        if not found:
            raise Fault(f"{shown(exercise.folder)}: pytest finds no test to run; add one")
        counts = {test["key"].rpartition(" ")[0]: test["count"] for test in found}
        return replace(suite, tasks=_tasks(exercise, found), counts=counts)
    assert isinstance(found, Ending)
    # A broken test file fails in the same way whatever the solution is.
    is_same = (found.message, found.test_place) == (first.message, first.test_place)
    if not is_same and not exercise.examples():
        return suite
    raise _broken(exercise, first)


def _solutions(exercise: Handwritten) -> Iterator[tuple[Mapping[str, bytes], bool]]:
    """What to list the tests with, best first, and whether a student cannot have written it."""
    stand_ins = {name: _STAND_IN for name in exercise.solution_files if name.endswith(".py")}
    if examples := exercise.examples():
        yield {**stand_ins, **examples}, True
    yield stand_ins, True
    own: Mapping[str, bytes] = {}
    with suppress(BadInput):
        own = exercise.read([name for name in exercise.files if name.endswith(".py")])
    yield own, False


def _broken(exercise: Handwritten, ending: Ending) -> Fault:
    place = ending.test_place
    where = (
        f"{shown(exercise.folder / place.file)}:{place.line}" if place else shown(exercise.folder)
    )
    why = ending.message or f"stopped: {ending.stop and ending.stop.reason} {ending.output}"
    return Fault(
        f"{where}: the tests cannot be loaded ({printable(shortened(why.strip(), 500))}); mend them."
        " They can import pytest, the standard library and the exercise's own files"
    )


def _tasks(exercise: Handwritten, found: Sequence[dict[str, Any]]) -> tuple[TestedTask, ...]:
    marked: dict[int, list[Test]] = {}
    unmarked: list[Test] = []
    for each in found:
        test = Test(each["key"], _name(each["id"]), printable(each["code"]))
        if each["task"] is None:
            unmarked.append(test)
        elif re.fullmatch(r"[0-9]{1,6}", str(each["task"])):
            marked.setdefault(int(each["task"]), []).append(test)
        else:
            raise Fault(
                f"{shown(exercise.folder)}: the task marker of {each['id']} has no number;"
                " write @pytest.mark.task(taskno=1)"
            )
    titles = exercise.task_titles() if marked else {}
    tasks = [
        TestedTask(number, titles.get(number, f"Task {number}"), True, tuple(tests))
        for number, tests in sorted(marked.items())
    ]
    for number, test in enumerate(unmarked, start=max(marked, default=0) + 1):
        tasks.append(TestedTask(number, test.name.split(" > ", 1)[-1], False, (test,)))
    return tuple(tasks)


def _name(node: str) -> str:
    """`shelf_test.py::ShelfTest::test_is_empty[2]` is `Shelf > is empty[2]`."""
    path, bracket, parameters = node.partition("[")
    *classes, function = path.split("::")[1:] or [path]
    parts = [name.removesuffix("Test") or name for name in classes]
    parts.append(function.removeprefix("test_").replace("_", " "))
    return printable(shortened(" > ".join(parts) + bracket + parameters, 200))
