"""Matches the functions of canonical-data/validators/<slug>.py to tasks, without running it."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from polykata.model.errors import Mistake, Mistakes, Place
from polykata.model.exercise import Exercise, Task
from polykata.model.wording import suggestion
from polykata.spec.parsing.python_files import parsed_python

_MAY_BE_FUNCTIONS = (ast.Name, ast.Lambda, ast.Call)


def with_validators(exercise: Exercise, file: str, source: str) -> Exercise:
    """Raises Mistakes. `file` is its path as messages show it."""
    tree = parsed_python(file, source)
    places = {name: Place(file, node.lineno, node.col_offset + 1) for name, node in _defined(tree)}
    mistakes = list(_unused(tree, places, [task.key for task in exercise.tasks]))

    def validated(task: Task) -> Task:
        if not (place := places.get(task.key)):
            return task
        first = task.operations[0]
        if first.owner:
            problem = f"`{task.key}` is a task with `object`, which takes no validator"
            mistakes.append(Mistake(place, problem, "use the class in a function's `call`"))
        elif not (first.gives or first.prints):
            problem = f"the task `{task.key}` has no result and no printed text to validate"
            mistakes.append(Mistake(place, problem, "give it `returns` or `prints`"))
        return task.with_operations(lambda x: replace(x, validator=place.line))

    def each(reading: Exercise) -> Exercise:
        return replace(reading, tasks=tuple(map(validated, reading.tasks)), validators=source)

    found = replace(each(exercise), variants={k: each(x) for k, x in exercise.variants.items()})
    if mistakes:
        raise Mistakes(mistakes)
    return found


def _defined(tree: ast.Module) -> Iterator[tuple[str, ast.stmt]]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.Assign) and isinstance(node.value, _MAY_BE_FUNCTIONS):
            yield from ((x.id, node) for x in node.targets if isinstance(x, ast.Name))


def _unused(tree: ast.Module, places: dict[str, Place], keys: list[str]) -> Iterator[Mistake]:
    """A task whose validator is misspelt would fail right solutions."""
    used = {
        node.id
        for statement in tree.body
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
        if node.id != getattr(statement, "name", None)
    }
    lacking = [key for key in keys if key not in places] or keys
    for name, place in places.items():
        if name not in (*keys, *used) and not name.startswith("_"):
            problem = f"no task has the key `{name}`, so this validator is never used"
            remedy = f"{suggestion(name, lacking)} (if it is none, begin it with an underscore)"
            yield Mistake(place, problem, remedy)
