"""The unit of grading, which is the same on this machine and on a cluster."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from polykata.batch.store import stored_form
from polykata.checking.checked import Checked
from polykata.checking.offered import AnySuite
from polykata.checking.pool import Worker
from polykata.checking.suites import package_files
from polykata.execute.children.launcher import Launcher
from polykata.model.digests import digest
from polykata.model.errors import Fault
from polykata.model.grade import Unjudged
from polykata.model.solution import Solution
from polykata.model.verdict import Verdict


class Job(NamedTuple):
    key: str
    """Changes with whatever could change the verdict."""
    suite: AnySuite
    solution: Solution
    verdict: Verdict | None = None
    """If it is known, the job is to add its suspects."""


class Settings(NamedTuple):
    sandbox: bool
    private: tuple[Path, ...]


def key_of(suite_digest: str, solution: Solution, sandbox: bool) -> str:
    parts = (code_digest(), suite_digest, sandbox, solution.name, solution.source)
    return digest(ascii((parts, sorted(solution.neighbours.items()))))


def graded(worker: Worker, job: Job) -> str | Unjudged:
    """The verdict in its stored form. A fault is not stored, so the next run tries again."""
    try:
        if job.verdict:
            checked = Checked(job.verdict, job.suite, job.solution)
            return stored_form(checked.located(worker.launcher).verdict.only_where())
        return stored_form(worker.check(job.suite, job.solution))
    except Fault as fault:
        return Unjudged("fault", str(fault))


def require_sandbox(launcher: Launcher) -> None:
    if launcher.isolation.kind != "sandbox":
        raise Fault(
            f"there is no sandbox here: {launcher.isolation.about}; grade on Linux with Landlock,"
            " or add --no-sandbox if you trust every submission"
        )


@cache
def code_digest() -> str:
    """Of polykata's own files, by content, so that it is the same wherever they are installed."""
    return digest(*sorted(digest(path.read_bytes()) for path in package_files()))
