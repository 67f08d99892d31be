"""Proves that exercises are sound, and measures how strong their tests are."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from polykata.authoring.answers import disagreements, untold_errors
from polykata.authoring.findings import Finding
from polykata.authoring.generate import plan_generation
from polykata.authoring.mutation import Strength, measure_strength
from polykata.authoring.trials import Role, Subject, Trial, tried
from polykata.checking import suite_for
from polykata.checking.pool import Worker, in_parallel
from polykata.course import Course
from polykata.course.samples import samples
from polykata.files import shown
from polykata.languages import language_named
from polykata.languages.language import Language
from polykata.model.errors import BadInput, ExampleFault, Fault, Place
from polykata.model.exercise import Exercise

Job = TypeVar("Job")
Result = TypeVar("Result")


@dataclass
class Account:
    """What came of verifying one exercise in one language."""

    exercise: Exercise
    language: Language
    findings: list[Finding] = field(default_factory=list)
    fault: Fault | None = None
    """Why it could not be verified, such as a missing toolchain."""
    subject: Subject | None = None
    solutions: int = 0
    strength: Strength | None = None

    @property
    def is_sound(self) -> bool:
        return not self.findings and not self.fault


def verify(
    course: Course,
    slugs: Sequence[str],
    languages: Sequence[Language],
    threads: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[Account]:
    """No slugs, or no languages, means all."""
    accounts = _accounts(course, slugs, languages)
    verifier = _Verifier(course, threads, progress)
    # Whichever languages are chosen, their answers are held against those of the first listed.
    firsts = {
        x.exercise.slug: Account(x.exercise, language_named(x.exercise.languages[0]))
        for x in accounts
    }
    references = [x for x in firsts.values() if languages and x.language not in languages]
    verifier.build_suites([*references, *accounts])
    verifier.try_solutions([account for account in accounts if account.subject])
    _compare_answers([*references, *accounts])
    verifier.mutate([account for account in accounts if account.subject])
    return accounts


def _accounts(course: Course, slugs: Sequence[str], languages: Sequence[Language]) -> list[Account]:
    changes = plan_generation(course, slugs).changes
    accounts = []
    for slug in dict.fromkeys(map(course.slug, slugs)) or course.slugs:
        exercise = course.exercise(slug)
        for language in map(language_named, exercise.languages):
            if languages and language not in languages:
                continue
            folder, probes = course.folder(slug, language), course.probes_path(slug)
            stale = [x.path for x in changes if x.path == probes or folder in x.path.parents]
            remedy = f"run `polykata generate {slug}`"
            findings = [
                Finding(Place(shown(path)), "this is not up to date", remedy) for path in stale
            ]
            accounts.append(Account(exercise, language, findings))
    if not accounts:
        raise BadInput("no exercise here lists that language in its `languages`; choose another")
    return accounts


def _compare_answers(accounts: Sequence[Account]) -> None:
    firsts: dict[str, Subject] = {}
    for account in accounts:
        if subject := account.subject:
            account.findings += untold_errors(subject)
            if (first := firsts.setdefault(subject.exercise.slug, subject)) is not subject:
                account.findings += disagreements(first, subject)


class _Verifier:
    def __init__(self, course: Course, threads: int, progress: Callable[[int, int], None]) -> None:
        self._course, self._threads, self._progress = course, threads, progress
        self._done = self._total = 0

    def build_suites(self, accounts: Sequence[Account]) -> None:
        current = [account for account in accounts if not account.findings]
        self._total = sum(2 + len(list(self._paths(account))) for account in current)
        for _ in self._in_parallel(self._build_suite, current):
            pass

    def try_solutions(self, accounts: Sequence[Account]) -> None:
        jobs = [(account, trial) for account in accounts for trial in self._trials(account)]
        self._try(jobs, hash_seed=0)
        # Only a language that runs in our own interpreter has its hash seed fixed by us.
        again = [
            (account, trial._replace(role="reseeded", natively=False))
            for account, trial in jobs
            if trial.role == "example" and account.is_sound and not account.language.tools
        ]
        self._total += len(again)
        self._try(again, hash_seed=1)

    def mutate(self, accounts: Sequence[Account]) -> None:
        for account in accounts:
            if account.is_sound and account.subject:
                exercise, language, suite, _ = account.subject
                strength = measure_strength(self._course, exercise, suite, language, self._threads)
                account.strength = strength if strength.total else None
                account.findings += strength.findings
            self._advance()
        self._progress(self._total, self._total)

    def _try(self, jobs: Sequence[tuple[Account, Trial]], hash_seed: int) -> None:
        results = self._in_parallel(lambda worker, job: tried(worker, job[1]), jobs, hash_seed)
        for (account, trial), result in sorted(results, key=lambda done: done[0][1].path):
            account.solutions += trial.role in ("right", "wrong")
            if isinstance(result, Fault):
                account.fault = result
            else:
                account.findings += result

    def _build_suite(self, worker: Worker, account: Account) -> None:
        exercise, language = account.exercise, account.language
        example = self._course.example_path(exercise.slug, language)
        try:
            if not example.is_file():
                raise ExampleFault(f"{shown(example)}: the example solution is missing")
            suite = suite_for(self._course, exercise.slug, language, worker.launcher)
        except ExampleFault as fault:
            detail = "\n".join(line.strip() for line in str(fault).splitlines()[1:])
            problem = "the example does not solve the exercise" if detail else "there is no example"
            remedy = "mend it, or the case, or the bounds of the probes" if detail else "write it"
            account.findings.append(Finding(Place(shown(example)), problem, remedy, detail))
        except Fault as fault:
            account.fault = fault
        else:
            folder = self._course.folder(exercise.slug, language)
            account.subject = Subject(exercise, language, suite, folder)

    def _paths(self, account: Account) -> Iterator[tuple[Role, Path]]:
        slug, language = account.exercise.slug, account.language
        yield "example", self._course.example_path(slug, language)
        yield "stub", self._course.folder(slug, language) / language.solution_path(slug)
        for role in ("wrong", "right"):
            yield from ((role, path) for path in samples(self._course, slug, language, role))

    def _trials(self, account: Account) -> Iterator[Trial]:
        assert account.subject
        # Native tests are slow: they get the example, the stub, and one solution in between.
        for at, (role, path) in enumerate(self._paths(account)):
            yield Trial(account.subject, role, path, natively=at < 3 and role != "right")

    def _in_parallel(
        self, work: Callable[[Worker, Job], Result], jobs: Sequence[Job], hash_seed: int = 0
    ) -> Iterator[tuple[Job, Result]]:
        private = [self._course.root]
        for done in in_parallel(work, jobs, self._threads, private, hash_seed=hash_seed):
            self._advance()
            yield done

    def _advance(self) -> None:
        self._done += 1
        self._progress(min(self._done, self._total - 1), self._total)
