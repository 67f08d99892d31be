"""Tasks and cases as templates see them: numbered, named, and without what is hidden."""

import re
import unicodedata

from polykata.languages.language import Language
from polykata.model import types as t
from polykata.model.exercise import Case, Task
from polykata.model.frozen import frozen
from polykata.model.signature import DEFAULT_TOLERANCE, Rules, Signature
from polykata.model.values import ErrorValue, Value


@frozen
class CaseView:
    description: str
    identifier: str
    """In snake_case, and unique in its task."""
    arguments: tuple[Value, ...]
    expected: Value
    example: bool


@frozen
class TaskView:
    number: int
    title: str
    function: str
    """As the language spells it."""
    signature: Signature
    rules: Rules
    instructions: str
    hints: tuple[str, ...]
    cases: tuple[CaseView, ...]
    error_messages: tuple[str, ...]

    @property
    def may_fail(self) -> bool:
        return isinstance(self.signature.returns, t.ResultType)

    @property
    def has_tolerance(self) -> bool:
        return self.rules.tolerance != DEFAULT_TOLERANCE


def task_view(number: int, task: Task, language: Language, names: dict[str, str]) -> TaskView:
    visible = [case for case in task.cases if not case.hidden]
    # A solution must match these to the letter, so those of hidden cases are told too.
    errors = [case.expected.message for case in task.cases if isinstance(case.expected, ErrorValue)]
    hints = [hint.text for hint in task.hints if hint.language in (None, language.name)]
    return TaskView(
        number=number,
        title=task.title,
        function=language.spelling.function(task.signature.function),
        signature=task.signature,
        rules=task.rules,
        instructions=respelt(task.instructions, names),
        hints=tuple(respelt(hint, names) for hint in hints),
        cases=_case_views(visible),
        error_messages=tuple(dict.fromkeys(errors)) if task.rules.exact_errors else (),
    )


def respelt(markdown: str, names: dict[str, str]) -> str:
    """Code spans that are one of the exercise's names, in the language's spelling."""
    return re.sub(r"`(\w+)`", lambda span: f"`{names.get(span[1], span[1])}`", markdown).strip()


def _case_views(cases: list[Case]) -> tuple[CaseView, ...]:
    views: dict[str, CaseView] = {}
    repeats: dict[str, int] = {}
    for case in cases:
        identifier = stem = _identifier(case.description)
        while identifier in views:
            repeats[stem] = repeats.get(stem, 1) + 1
            identifier = f"{stem}_{repeats[stem]}"
        views[identifier] = CaseView(
            case.description, identifier, case.arguments, case.expected, case.example
        )
    return tuple(views.values())


def _identifier(description: str) -> str:
    letters = unicodedata.normalize("NFKD", description.casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    identifier = "_".join(re.findall(r"[a-z0-9]+", plain)) or "case"
    return identifier if len(identifier) <= 64 else identifier[:65].rsplit("_", 1)[0]
