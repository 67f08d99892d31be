"""Judges the solutions of a workspace, and knows how far the student is."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from polykata.checking.advice import advised
from polykata.checking.checked import Checked
from polykata.checking.kinds import Checker
from polykata.checking.lookup import look_up_in_folder
from polykata.course.paths import MAX_FILE_BYTES
from polykata.execute.children.launcher import Launcher
from polykata.execute.standby import Standby
from polykata.files import read_bytes, shown
from polykata.model.digests import digest
from polykata.model.errors import BadInput, Fault
from polykata.model.solution import Solution
from polykata.model.verdict import Verdict
from polykata.workspace.notes import read_notes, write_notes
from polykata.workspace.stored import Entry, Guide, Workspace, guide_name, stamp, suite_name


class Standing(NamedTuple):
    entry: Entry
    started: bool
    passed: int = 0
    score: float = 0

    @property
    def solved(self) -> bool:
        return self.passed == self.entry.tasks

    @staticmethod
    def after(entry: Entry, verdict: Verdict) -> "Standing":
        return Standing(entry, True, sum(task.passed for task in verdict.tasks), verdict.score)


class _Loaded(NamedTuple):
    stamp: object
    guide: Guide
    checker: Checker
    digest: str


class Progress:
    def __init__(
        self, workspace: Workspace, launcher: Launcher, standby: Standby | None = None
    ) -> None:
        self.workspace, self.launcher, self._standby = workspace, launcher, standby
        self._loaded: dict[str, _Loaded] = {}
        launcher.keep_private(workspace.root)

    def guide(self, slug: str) -> Guide:
        return self._load(slug).guide

    def solution(self, slug: str) -> Solution:
        workspace = self.workspace
        if not (path := workspace.solution_path(slug)).is_file() and not workspace.notebooks(slug):
            workspace.must_exist()
            raise BadInput(f"{shown(path)}: is gone; save it again, or run `polykata reset {slug}`")
        wanted = workspace.entries[slug].solution_files
        return look_up_in_folder(workspace.folder(slug), wanted, workspace.language).solution

    def judge(self, slug: str, solution: Solution, task: int | None = None) -> Verdict:
        loaded = self._load(slug)
        checker = loaded.checker
        if task is not None:
            checker = Checker(checker.suite.only(task), self.launcher)
        verdict = advised(checker.check(solution), loaded.guide.advice)
        has_example = task is None and loaded.guide.example is not None
        return replace(verdict, partial=loaded.guide.partial, has_example=has_example)

    def checked(self, slug: str, solution: Solution, verdict: Verdict) -> Checked:
        return Checked(verdict, self._load(slug).checker.suite, solution)

    def record(self, slug: str, solution: Solution, verdict: Verdict) -> Standing:
        standing = Standing.after(self.workspace.entries[slug], verdict)
        notes = read_notes(self.workspace, slug)._replace(
            judged=self._digest(slug, solution),
            passed=standing.passed,
            score=standing.score,
            toolchain=self._toolchain(),
        )
        write_notes(self.workspace, slug, notes)
        return standing

    def standing(self, slug: str, may_judge: bool = True) -> Standing:
        """Judges the solution if it has changed since it was last judged."""
        entry = self.workspace.entries[slug]
        try:
            solution = self.solution(slug)
        except BadInput:
            return Standing(entry, False)
        if self.workspace.guide(slug).is_stub(solution):
            return Standing(entry, False)
        notes = read_notes(self.workspace, slug)
        toolchains = {notes.toolchain, self._toolchain()} - {""}
        if notes.judged == self._digest(slug, solution) and len(toolchains) < 2:
            return Standing(entry, True, notes.passed, notes.score)
        if not may_judge:
            return Standing(entry, True)
        return self.record(slug, solution, self.judge(slug, solution))

    def standings(self) -> list[Standing]:
        return [self.standing(slug) for slug in self.workspace.slugs]

    def current(self, named: str | None = None) -> str:
        """The named exercise, or the one around the current folder, or else the one at hand."""
        if slug := self.workspace.slug(named) if named else self.workspace.slug_around(Path()):
            return slug
        return at_hand(self.workspace, self.standings())

    def saved_last(self) -> str:
        """The exercise that was worked on last, solved or not, or else the first."""
        slugs = self.workspace.slugs
        begun = [slug for slug in slugs if self.standing(slug, may_judge=False).started]
        return max(begun, key=lambda slug: saved_at(self.workspace, slug), default=slugs[0])

    def _toolchain(self) -> str:
        """Without one nothing could be judged again, so the notes then stand."""
        try:
            return self.workspace.language.toolchain()
        except Fault:
            return ""

    def _digest(self, slug: str, solution: Solution) -> str:
        parts = (self._load(slug).digest, solution.source, sorted(solution.neighbours.items()))
        return digest(ascii(parts))

    def _load(self, slug: str) -> _Loaded:
        """Again if `init` has run meanwhile."""
        path = self.workspace.root / suite_name(slug)
        seen = stamp(path), stamp(self.workspace.root / guide_name(slug))
        if slug not in self._loaded or self._loaded[slug].stamp != seen:
            checker = Checker(self.workspace.suite(slug), self.launcher, self._standby)
            content = digest(read_bytes(path, MAX_FILE_BYTES))
            self._loaded[slug] = _Loaded(seen, self.workspace.guide(slug), checker, content)
        return self._loaded[slug]


def at_hand(workspace: Workspace, standings: list[Standing]) -> str:
    """The unsolved exercise that was worked on last, or else the first that is unsolved."""
    unsolved = [each for each in standings if not each.solved] or standings[-1:]
    begun = [each.entry.slug for each in unsolved if each.started]
    return max(begun, key=lambda slug: saved_at(workspace, slug), default=unsolved[0].entry.slug)


def saved_at(workspace: Workspace, slug: str) -> int:
    try:
        paths = [workspace.solution_path(slug), *workspace.notebooks(slug)]
        return max((path.stat().st_mtime_ns for path in paths if path.exists()), default=0)
    except OSError:
        return 0
