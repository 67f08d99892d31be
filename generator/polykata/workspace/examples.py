"""Decides whether a student may see an exercise's example."""

from typing import NamedTuple

from polykata.model.solution import Solution
from polykata.model.verdict import Verdict
from polykata.workspace.stored import Example

NO_EXAMPLE = (
    "This workspace holds no example for this exercise. A course chooses whether to show its"
    " examples; if yours does now, run `polykata init` again."
)


class Pair(NamedTuple):
    name: str
    own: str
    example: str


class Comparison(NamedTuple):
    language: str
    files: tuple[Pair, ...]
    note: str
    """In Markdown. It may be empty."""


def comparison(example: Example | None, solution: Solution, verdict: Verdict) -> Comparison | str:
    """Or why there is none. The verdict must be that on this solution, for all tasks."""
    if not example:
        return NO_EXAMPLE
    if verdict.error:
        return f"The example is shown once every task passes, and {verdict.file} does not load yet."
    if task := verdict.first_failing:
        return f"The example is shown once every task passes, and task {task.number} does not yet."

    def pair(name: str, text: str) -> Pair:
        if name == example.main:
            return Pair(solution.name, solution.source, text)
        return Pair(name, solution.neighbours.get(name, b"").decode(errors="replace"), text)

    files = tuple(pair(name, text) for name, text in example.files.items())
    return Comparison(verdict.language, files, example.note)
