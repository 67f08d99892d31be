"""`check` of any path: in a workspace, or else in a course."""

from pathlib import Path
from typing import NamedTuple

from polykata.checking.checked import Checked
from polykata.checking.courses import check_in_course
from polykata.checking.kinds import exercise_around
from polykata.checking.lookup import look_up
from polykata.course import find_course
from polykata.execute.children.launcher import Launcher
from polykata.model.errors import BadInput
from polykata.workspace.finding import workspace_root
from polykata.workspace.progress import Progress
from polykata.workspace.stored import Workspace


class CheckedPath(NamedTuple):
    checked: Checked
    workspace: Workspace | None = None
    """Only if it both holds the solution and judged it."""


def check_path(
    launcher: Launcher,
    path: Path,
    course: Path | None,
    exercise: str | None,
    language: str | None,
    task: int | None,
) -> CheckedPath:
    own = exercise_around(path, course, exercise)
    if not own and (root := workspace_root(course, near=path)):
        return _check_in_workspace(root, launcher, path, exercise, language, task)
    found = own or find_course(course, near=path)
    return CheckedPath(check_in_course(found, launcher, path, exercise, language, task))


def _check_in_workspace(
    root: Path,
    launcher: Launcher,
    path: Path,
    exercise: str | None,
    language: str | None,
    task: int | None,
) -> CheckedPath:
    workspace = Workspace(root)
    progress = Progress(workspace, launcher)
    if path == Path() or path.resolve() == workspace.root.resolve():
        path = workspace.folder(progress.current(exercise))
    named = exercise and workspace.slug(exercise)
    slug, found, solution = look_up(workspace.entries, root, path, named, language)
    if found is not workspace.language:
        raise BadInput(
            f"{path}: is in {found.title}, but this workspace is in {workspace.language.title};"
            f" make another with `polykata init DIR --language {found.name}`"
        )
    verdict = progress.judge(slug, solution, task)
    if task is None and path.resolve() == workspace.folder(slug).resolve():
        progress.record(slug, solution, verdict)
    # An exercise's folder may be a link.
    is_inside = any(
        path.resolve().is_relative_to(x.resolve()) for x in (root, workspace.folder(slug))
    )
    return CheckedPath(progress.checked(slug, solution, verdict), workspace if is_inside else None)
