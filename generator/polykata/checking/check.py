from polykata.execute import run
from polykata.judge import judge
from polykata.languages import language_named
from polykata.model.errors import BadInput
from polykata.model.frozen import replace
from polykata.model.solution import Solution
from polykata.model.suite import Suite
from polykata.model.verdict import Verdict


def check(suite: Suite, solution: Solution) -> Verdict:
    language = language_named(suite.language)
    return judge(suite, run(suite, language, solution), language, solution)


def only_task(suite: Suite, number: int) -> Suite:
    tasks = tuple(task for task in suite.tasks if task.number == number)
    if not tasks:
        raise BadInput(
            f"{suite.slug} has no task {number}; choose one from 1 to {len(suite.tasks)}"
        )
    return replace(suite, tasks=tasks)
