"""Gathers the tasks into a verdict, in terms of the student's own files."""

from collections.abc import Sequence
from dataclasses import replace

from polykata.judge.programs import of_program
from polykata.judge.source_rules import under_rules
from polykata.judge.stops import interruption
from polykata.judge.tasks import Judgement, TaskJudge
from polykata.judge.top_level import TopLevel
from polykata.languages.contract.language import Language
from polykata.languages.contract.spelling import Spelling
from polykata.model.errors import Place
from polykata.model.outcome import PassedOver, Raised, Run, Unloadable
from polykata.model.solution import Solution
from polykata.model.suite import Suite, SuiteTask
from polykata.model.verdict import Failure, Isolation, TaskVerdict, Verdict
from polykata.model.wording import cut, printable, shortened


class Judge:
    """Holds what is the same for every solution of a suite."""

    def __init__(self, suite: Suite, language: Language) -> None:
        spell = language.spelling
        self._suite, self._main = suite, language.solution_path(suite.stem)
        self._language = language
        self._functions = [_function(task, spell) for task in suite.tasks]
        taken = {spell.operation(x) for task in suite.tasks for x in task.operations}
        taken.update(name for x in suite.declared_types for name in spell.declares(x))
        self._tasks = [TaskJudge(x, spell, suite.limits, taken) for x in suite.tasks]

    def verdict(
        self,
        run: Run,
        solution: Solution,
        isolation: Isolation,
        passed: Sequence[PassedOver] = (),
        top_level_output: str = "",
    ) -> Verdict:
        suite, limits = self._suite, self._suite.limits
        error, output = None, ""
        top_level = TopLevel(passed, self._main, solution.source, limits)
        told = top_level.warnings()
        if passed and not isinstance(run, Unloadable):
            run = top_level.traced(run)
            told = told[1:] if isinstance(run, Unloadable) else told
        if isinstance(run, Unloadable):
            cause = run.cause
            if isinstance(cause, Raised):
                cause = replace(cause, unwritten=False)
            error = self._with_source(interruption(cause, limits.load_seconds, limits), solution)
            output = cut(cause.output, limits.output_characters)
            tasks = [
                replace(self._task(at, Judgement((), ""), None, solution), passed=False)
                for at in range(len(suite.tasks))
            ]
        else:
            tasks = []
            has_rules = any(task.source_rules for task in suite.tasks)
            reviews = self._language.reviews(suite, solution) if has_rules else ()
            for at, task in enumerate(suite.tasks):
                judged = self._tasks[at].judged(run[at])
                if passed:
                    called = self._language.spelling.operation(task.operations[0])
                    judged = judged._replace(cases=top_level.blamed(judged.cases, called))
                if task.source_rules:
                    judged = under_rules(judged, run[at], reviews[at])
                tasks.append(self._task(at, judged, run[at].place, solution))
        name = printable(solution.name)
        warnings = tuple(self._with_source(warning, solution) for warning in told)
        about = suite.slug, suite.title, suite.language, name
        printed = "" if error else cut(top_level_output, limits.output_characters)
        found = tuple(tasks), error, output, isolation
        return Verdict(*about, *found, warnings=warnings, top_level_output=printed)

    def _task(
        self, at: int, judged: Judgement, place: Place | None, solution: Solution
    ) -> TaskVerdict:
        task, cases = self._suite.tasks[at], judged.cases
        first = task.operations[0]
        if judged.mistake and first.kind == "program":
            judged = of_program(judged, solution.source, self._language, self._main)
            cases = judged.cases
        if judged.mistake:
            cases = tuple(
                replace(case, failure=self._with_source(case.failure, solution))
                if case.failure and case.failure.place
                else case
                for case in cases
            )
        return TaskVerdict(
            task.number,
            task.title,
            self._functions[at],
            task.points,
            not judged.mistake,
            cases,
            self._named(place, solution),
            judged.mistake,
            callee=self._language.spelling.operation(first) if first.kind == "function" else "",
            share=judged.share,
        )

    def _named(self, place: Place | None, solution: Solution) -> Place | None:
        """With the file's name as the student knows it."""
        if place and place.file == self._main != solution.name:
            return replace(place, file=printable(solution.name))
        return place

    def _with_source(self, failure: Failure, solution: Solution) -> Failure:
        if not (place := failure.place):
            return failure
        text = solution.source
        if place.file != self._main:
            files = {**solution.neighbours, **dict(self._suite.provided)}
            text = files.get(place.file, b"").decode(errors="replace")
        lines = text.split("\n")
        line = "".join(lines[max(place.line - 1, 0) : place.line])
        below = lines[place.line :]
        if failure.kind == "unwritten" and self._language.is_placeholder_in_the_way(line, below):
            message = "this placeholder ends the function before your code is reached; delete it"
            failure = replace(failure, kind="raised", message=message)
        source = printable(shortened(line, 300))
        return replace(failure, place=self._named(place, solution), source=source)


def _function(task: SuiteTask, spell: Spelling) -> str:
    """Its key as the language spells it. That of a later task of one function has a number."""
    first = task.operations[0]
    return task.key.replace(first.name, first.spelt, 1) if first.spelt else spell.function(task.key)
