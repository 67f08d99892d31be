"""Proves that exercises are sound, and measures how strong their tests are."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from textwrap import dedent
from typing import TypeVar

from polykata.authoring.agreement import compared, comparisons
from polykata.authoring.answers import disagreements, strict_probes, untold_errors
from polykata.authoring.fairness import unfair_probes
from polykata.authoring.findings import Finding
from polykata.authoring.generate import plan_generation
from polykata.authoring.mutation import Strength, measure_strength
from polykata.authoring.mutation.whole import strength_by_verdicts
from polykata.authoring.trials import Confirmed, Subject, Trial, tried
from polykata.checking.kinds import exercises_of
from polykata.checking.offered import AnySuite, OfferedExercise
from polykata.checking.pool import Worker, in_parallel
from polykata.checking.suites import suite_for
from polykata.course import Course
from polykata.course.samples import samples
from polykata.files import shown
from polykata.languages import language_named
from polykata.languages.contract.language import Language
from polykata.model.errors import BadInput, ExampleFault, Fault, Mistake, Mistakes, Place

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[str], AbstractContextManager[Callable[[int, int], None]]]
"""Given what a stage does, it gives what is told how many of its jobs are done, and of how many."""


@dataclass
class Account:
    """What came of verifying one exercise in one language."""

    exercise: OfferedExercise
    language: Language
    findings: list[Finding] = field(default_factory=list)
    warnings: Sequence[Mistake] = ()
    fault: Fault | None = None
    """Why it could not be verified, such as a missing toolchain."""
    suite: AnySuite | None = None
    subject: Subject | None = None
    """For the stages that look at what `generate` wrote and drew."""
    solutions: int = 0
    confirmed: list[Confirmed] = field(default_factory=list)
    strength: Strength | None = None
    measured_in: Language | None = None
    """If it was not mutated: the language whose mutants measure the same cases at less cost."""

    @property
    def example(self) -> Confirmed | None:
        """If it passes."""
        return next((x for x in self.confirmed if x.trial.role == "example"), None)

    @property
    def is_sound(self) -> bool:
        return not self.findings and not self.fault


def verify(
    course: Course,
    slugs: Sequence[str],
    languages: Sequence[Language],
    threads: int,
    progress: Progress = lambda doing: nullcontext(lambda done, total: None),
    mutates: bool = True,
) -> list[Account]:
    """No slugs, or no languages, means all."""
    accounts = _accounts(course, slugs, languages)
    verifier = _Verifier(course, threads, progress)
    # Whichever languages are chosen, their answers are held against those of the first listed.
    firsts = {
        x.exercise.slug: Account(x.exercise, language_named(x.exercise.listing.languages[0]))
        for x in accounts
    }
    references = [x for x in firsts.values() if languages and x.language not in languages]
    verifier.build_suites([*references, *accounts])
    verifier.try_solutions(accounts)
    verifier.compare_native_tests(accounts)
    verifier.reseed(accounts)
    verifier.compare_answers([*references, *accounts])
    verifier.compare_probes(accounts)
    for account in () if languages else accounts:
        account.measured_in = _cheaper_to_mutate(account)
    verifier.mutate([x for x in accounts if mutates and not x.measured_in])
    verifier.vary([x for x in accounts if not x.measured_in])
    return accounts


def _cheaper_to_mutate(account: Account) -> Language | None:
    """The cases are shared, and a language with a mutator of its own needs no build."""
    listed = map(language_named, account.exercise.listing.languages)
    own = (x for x in listed if type(x).mutants is not Language.mutants)
    return next(own, None) if account.language.mutation else None


def _accounts(course: Course, slugs: Sequence[str], languages: Sequence[Language]) -> list[Account]:
    exercises, chosen = exercises_of(course), course.chosen(slugs) or course.slugs
    generated = [slug for slug in chosen if slug in course.described]
    changes = plan_generation(course, generated).changes if generated or not chosen else []
    accounts = []
    for slug in chosen:
        exercise = exercises[slug]
        warnings = course.exercise(slug).warnings if slug in generated else ()
        for language in map(language_named, exercise.listing.languages):
            if languages and language not in languages:
                continue
            folder, probes = exercise.folder(language), course.probes_path(slug)
            stale = [x.path for x in changes if x.path == probes or folder in x.path.parents]
            remedy = f"run `polykata generate {slug}`"
            findings = [
                Finding(Place(shown(path)), "this is not up to date", remedy) for path in stale
            ]
            accounts.append(Account(exercise, language, findings, warnings))
            warnings = ()  # Once is enough.
    if not accounts:
        raise BadInput("no exercise here lists that language in its `languages`; choose another")
    return accounts


class _Verifier:
    def __init__(self, course: Course, threads: int, progress: Progress) -> None:
        self._course, self._threads, self._progress = course, threads, progress

    def build_suites(self, accounts: Sequence[Account]) -> None:
        jobs = [(account, account) for account in accounts if not account.findings]
        self._stage("Running the examples", self._build_suite, jobs)

    def try_solutions(self, accounts: Sequence[Account]) -> None:
        jobs = [(account, trial) for account in accounts for trial in self._trials(account)]
        for account, trial, result in self._stage("Judging solutions", tried, jobs):
            account.solutions += trial.role in ("right", "wrong")
            if isinstance(result, Confirmed):
                account.confirmed.append(result)
            else:
                account.findings += result

    def compare_native_tests(self, accounts: Sequence[Account]) -> None:
        jobs = [
            (x, job) for x in accounts if x.subject for job in comparisons(x.subject, x.confirmed)
        ]
        self._examine("Running native tests", lambda _, job: compared(job), jobs)

    def reseed(self, accounts: Sequence[Account]) -> None:
        jobs = [
            (x, x.example.trial._replace(role="reseeded"))
            for x in accounts
            if x.example and x.is_sound and x.language.has_fixed_hash_seed
        ]
        for account, _, result in self._stage("Trying another hash seed", tried, jobs, hash_seed=1):
            account.findings += [] if isinstance(result, Confirmed) else result

    def compare_answers(self, accounts: Sequence[Account]) -> None:
        firsts: dict[str, Subject] = {}
        jobs = []
        for account in accounts:
            if subject := account.subject:
                account.findings += untold_errors(subject)
                if (first := firsts.setdefault(subject.exercise.slug, subject)) is not subject:
                    jobs.append((account, (first, subject)))
        self._examine(
            "Comparing the languages", lambda on, job: disagreements(*job, on.launcher), jobs
        )

    def compare_probes(self, accounts: Sequence[Account]) -> None:
        jobs = [
            (x, (x.subject, x.example.solution))
            for x in accounts
            if x.subject and x.example
            if any(task.rules.match == "contains" for task in x.subject.exercise.tasks)
        ]
        self._examine("Comparing probes", lambda on, job: strict_probes(*job, on.launcher), jobs)

    def mutate(self, accounts: Sequence[Account]) -> None:
        sound = [(x, x) for x in accounts if x.is_sound and x.suite]
        # Drawing fresh inputs uses one core, so exercises go side by side and share out the rest.
        threads = math.ceil(self._threads / max(len(sound), 1))

        def measured(worker: Worker, account: Account) -> Strength:
            if account.subject:
                return measure_strength(self._course, account.subject, worker.launcher, threads)
            assert account.example
            return strength_by_verdicts(account.example.trial, self._course.root, worker, threads)

        for account, _, strength in self._stage("Mutating the examples", measured, sound):
            account.strength = strength if strength.total or account.language.mutation else None
            account.findings += strength.findings

    def vary(self, accounts: Sequence[Account]) -> None:
        jobs = [
            (x, (x.subject, x.example)) for x in accounts if x.subject and x.example and not x.fault
        ]
        self._examine("Varying the examples", lambda on, job: unfair_probes(*job, on), jobs)

    def _build_suite(self, worker: Worker, account: Account) -> None:
        exercise, language = account.exercise, account.language
        paths = exercise.example_paths(language)
        place = Place(shown(example := next(iter(paths.values()))))
        if not example.is_file():
            account.findings.append(Finding(place, "there is no example", "write it"))
            return
        try:
            account.suite = exercise.suite(language, worker.launcher)
        except Mistakes as error:
            account.findings += (Finding(x.place, x.problem, x.remedy) for x in error.mistakes)
            return
        except ExampleFault as fault:
            # The fault names no case, so the written cases are tried without the probes.
            cases = exercise.open_suite(language, worker.launcher)
            found = tried(worker, Trial(exercise, language, cases, "example", paths))
            problem = "the example does not solve the exercise"
            remedy = "mend it, or the case, or the bounds of the probes"
            otherwise = Finding(place, problem, remedy, dedent(fault.detail))
            account.findings += found if isinstance(found, list) else [otherwise]
            return
        if (slug := exercise.slug) in self._course.described:
            suite = suite_for(self._course, slug, language, worker.launcher)
            folder = exercise.folder(language)
            account.subject = Subject(self._course.exercise(slug), language, suite, folder)

    def _trials(self, account: Account) -> Iterator[Trial]:
        if not account.suite:
            return
        exercise, language = account.exercise, account.language
        trial = partial(Trial, exercise, language, account.suite)
        folder, names = exercise.folder(language), exercise.solution_files.paths(language)
        yield trial("example", exercise.example_paths(language))
        yield trial("stub", {name: folder / name for name in names})
        for role in ("wrong", "right"):
            for path in samples(folder, language, role):
                yield trial(role, exercise.sample_paths(path, language))

    def _examine(
        self,
        doing: str,
        work: Callable[[Worker, Job], Iterable[Finding]],
        jobs: Sequence[tuple[Account, Job]],
    ) -> None:
        """A stage that only adds findings."""
        for account, _, findings in self._stage(doing, lambda on, job: list(work(on, job)), jobs):
            account.findings += findings

    def _stage(
        self,
        doing: str,
        work: Callable[[Worker, Job], Result],
        jobs: Sequence[tuple[Account, Job]],
        hash_seed: int = 0,
    ) -> list[tuple[Account, Job, Result]]:
        """In the order of the jobs. One that ends in a fault leaves that in its account."""

        def attempt(worker: Worker, at: int) -> Result | Fault:
            try:
                return work(worker, jobs[at][1])
            except Fault as fault:
                return fault

        private = [self._course.root]
        coming = in_parallel(attempt, range(len(jobs)), self._threads, private, hash_seed=hash_seed)
        results = dict(self._counted(doing, coming, len(jobs)))
        done = []
        for at, (account, job) in enumerate(jobs):
            if isinstance(result := results[at], Fault):
                account.fault = result
            else:
                done.append((account, job, result))
        return done

    def _counted(self, doing: str, jobs: Iterable[Job], total: int) -> Iterator[Job]:
        """Each stage has its own count, since what it must do depends on the stage before."""
        if not total:
            return
        with self._progress(doing) as advance:
            advance(0, total)
            for done, job in enumerate(jobs, start=1):
                yield job
                advance(done, total)
