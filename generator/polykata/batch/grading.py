"""Gives each submission a grade, judging only those that have no stored verdict."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing

from polykata.batch.cluster import on_cluster
from polykata.batch.jobs import Job, Settings, graded, key_of
from polykata.batch.store import Store
from polykata.checking.advice import Advice, advice_from, advised, advisors, mistakes_of
from polykata.checking.kinds import exercises_of
from polykata.checking.offered import AnySuite
from polykata.checking.pool import cores, in_parallel
from polykata.course import Course
from polykata.execute.children.launcher import Launcher
from polykata.languages import language_named
from polykata.model.digests import digest
from polykata.model.errors import Fault, Unusable
from polykata.model.grade import Grade, Sheet, Submission, TaskSheet, Unjudged
from polykata.model.verdict import Verdict, rounded

Progress = Callable[[int, int], None]
"""Told how many solutions are judged, and of how many."""


class Grader:
    def __init__(
        self,
        course: Course,
        submissions: Sequence[Submission],
        store: Store,
        launcher: Launcher,
        settings: Settings,
        where: int | str,
    ) -> None:
        """`where` is a number of local jobs, or a scheduler."""
        self._submissions, self._store = submissions, store
        self._settings, self._where = settings, where
        threads = where if isinstance(where, int) else cores()
        self._suites = _Suites(course, launcher, settings, threads)
        self._work = [self._suites.job(submission) for submission in submissions]
        self._faults: dict[str, Unjudged] = {}
        self.reused = sum(isinstance(job, Job) and job.key in store for job in self._work)
        """How many verdicts are kept from an earlier run."""

    def judged(self, progress: Progress) -> list[Grade]:
        self._faults = self._done([job for job in self._work if isinstance(job, Job)], progress)
        return self._grades()

    def located(self, progress: Progress) -> list[Grade]:
        """After `judged`. A search that meets a fault leaves its verdict as it is."""
        searches = {}
        for at, job in enumerate(self._work):
            if isinstance(job, Job) and job.key in self._store:
                verdict = self._store[job.key]
                if verdict.status == "fail":
                    searches[at] = job._replace(key=digest(job.key, "located"), verdict=verdict)
        self._done([*searches.values()], progress)
        for at, job in searches.items():
            self._work[at] = job if job.key in self._store else self._work[at]
        return self._grades()

    def _done(self, jobs: Sequence[Job], progress: Progress) -> dict[str, Unjudged]:
        """Stores each result, and returns the faults by their job's key."""
        todo = [*{job.key: job for job in jobs if job.key not in self._store}.values()]
        todo.sort(key=lambda job: (job.suite.slug, job.suite.language))
        faults = {}
        progress(0, len(todo))
        with closing(_results(todo, self._settings, self._where)) as results:
            for done, (job, result) in enumerate(results, start=1):
                if isinstance(result, Unjudged):
                    faults[job.key] = result
                else:
                    self._store.add(job.key, result)
                progress(done, len(todo))
        return faults

    def _grades(self) -> list[Grade]:
        return [
            Grade(submission, self._suites.sheet(submission.exercise), self._result(job))
            for submission, job in zip(self._submissions, self._work, strict=True)
        ]

    def _result(self, job: Job | Unjudged) -> Verdict | Unjudged:
        if isinstance(job, Unjudged):
            return job
        return self._faults.get(job.key) or self._suites.advised(job.suite, self._store[job.key])


def _results(
    jobs: Sequence[Job], settings: Settings, where: int | str
) -> Generator[tuple[Job, str | Unjudged], None, None]:
    if isinstance(where, int):
        yield from in_parallel(graded, jobs, where, settings.private, settings.sandbox)
    elif jobs:
        yield from on_cluster(where, jobs, settings)


class _Suites:
    """Builds each suite once, and only if somebody handed in a solution for it."""

    def __init__(
        self, course: Course, launcher: Launcher, settings: Settings, threads: int
    ) -> None:
        self._exercises, self._launcher = exercises_of(course), launcher
        self._settings, self._threads = settings, threads
        self._built: dict[tuple[str, str], tuple[AnySuite, str] | Unjudged] = {}
        self._advice: dict[tuple[str, str], Advice] = {}
        self._sheets: dict[str, Sheet] = {}

    def job(self, submission: Submission) -> Job | Unjudged:
        if isinstance(solution := submission.work, Unjudged):
            return solution
        wanted = (submission.exercise, submission.language)
        if wanted not in self._built:
            self._built[wanted] = self._build(*wanted)
        if isinstance(built := self._built[wanted], Unjudged):
            return built
        suite, digest = built
        return Job(key_of(digest, solution, self._settings.sandbox), suite, solution)

    def advised(self, suite: AnySuite, verdict: Verdict) -> Verdict:
        if verdict.status != "fail":
            return verdict
        if (wanted := (suite.slug, suite.language)) not in self._advice:
            tried = in_parallel(
                lambda worker, advisor: mistakes_of(advisor, worker.launcher),
                list(advisors(self._exercises[suite.slug], suite)),
                self._threads,
                self._settings.private,
                self._settings.sandbox,
            )
            self._advice[wanted] = advice_from(tried)
        return advised(verdict, self._advice[wanted])

    def sheet(self, slug: str) -> Sheet:
        if slug not in self._sheets:
            exercise = self._exercises[slug]
            language = language_named(exercise.listing.languages[0])
            try:
                self._note_sheet(exercise.open_suite(language, self._launcher))
            except Fault:
                self._sheets[slug] = Sheet(slug, slug, 0, (), exercise.shared_process)
        return self._sheets[slug]

    def _build(self, slug: str, language: str) -> tuple[AnySuite, str] | Unjudged:
        try:
            suite = self._exercises[slug].suite(found := language_named(language), self._launcher)
            versions = (found.toolchain(), *found.versions(suite.packages))
        except Unusable as error:
            self.sheet(slug)  # Raises again if the exercise itself cannot be read.
            return Unjudged("error", f"{error.mistake.problem}; {error.mistake.remedy}")
        except Fault as fault:
            # This reaches students, and the detail could show a hidden case.
            more = " (`polykata verify` says more)" if fault.detail else ""
            return Unjudged("fault", fault.reason + more)
        self._note_sheet(suite)
        return suite, digest(suite.to_text(), *versions)

    def _note_sheet(self, suite: AnySuite) -> None:
        tasks = tuple(TaskSheet(x.number, x.title, rounded(x.points)) for x in suite.tasks)
        points = rounded(sum(x.points for x in suite.tasks))
        is_weaker = self._exercises[suite.slug].shared_process
        self._sheets[suite.slug] = Sheet(suite.slug, suite.title, points, tasks, is_weaker)
