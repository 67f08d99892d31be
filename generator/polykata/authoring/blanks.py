"""Writes answers into the blanks of a description, and checks that they read back."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from polykata.authoring.editing import Editor, Span
from polykata.languages import language_names
from polykata.model import values as v
from polykata.model.case import Step
from polykata.model.errors import Mistake, Mistakes, Place
from polykata.model.exercise import Exercise
from polykata.model.values import Value
from polykata.model.wording import shortened
from polykata.spec import read_exercise, writing
from polykata.spec.writing import Entry

_BY_HAND = "write this answer yourself, or write the case out in full"


class Answer(NamedTuple):
    step: Step
    """As it is written."""
    seen: Step
    """Expecting what the example showed, on every channel."""
    changing: Collection[str]
    """The parameters that belong under `after`."""

    @property
    def sets_result(self) -> bool:
        """A step that gives no value still has to say that it fails."""
        if {"expected", "raises"} & {*self.step.expected.blanks}:
            return True
        is_silent = not (self.step.operation.gives or writing.has_failed(self.step))
        return is_silent and writing.has_failed(self.seen)


class _Edit(NamedTuple):
    mapping: Span
    keys: Sequence[str]
    """It takes the place of one of these, if that has no value."""
    entry: Entry
    after: str = ""


def steps_of(exercise: Exercise) -> list[Step]:
    return [step for task in exercise.tasks for case in task.cases for step in case.steps]


def add_answers(editor: Editor, answers: Sequence[Answer]) -> Iterator[str]:
    """Gives a line on each entry.

    An alias has no mapping of its own, and gets its answer from its anchor or not at all.
    """
    editor.parse()
    for answer in answers:
        place = answer.step.place
        if not (mapping := editor.mappings.pop((place.line - 1, place.column - 1), None)):
            continue
        edits = list(_edits(answer, mapping))
        # Blanks first, since a new entry may go right below the lines that one of them gets.
        lacking = [
            edit
            for edit in edits
            if not any(editor.complete_entry(edit.mapping, key, edit.entry) for key in edit.keys)
        ]
        for edit in lacking:
            editor.add_entry(edit.mapping, edit.entry, edit.after)
        about = mapping.value_of("description") or mapping.value_of("call")
        about = about or mapping.value_of("get")
        name = f"{shortened(about.text.strip(), 60)}: " if about and about.text else ""
        yield from (f"{place.file}: {name}{shortened(edit.entry.flow, 200)}" for edit in edits)


def _edits(answer: Answer, mapping: Span) -> Iterator[_Edit]:
    seen, blanks = answer.seen, answer.step.expected.blanks
    # What the constructor shows stands above the steps. Everything else goes last.
    above = "input" if mapping.value_of("input") else "description"
    after = above if mapping.value_of("steps") else ""
    if answer.sets_result:
        entry = writing.result_entry(seen)
        yield _Edit(mapping, ("expected", "raises", "exit"), entry, after or "input")
    if "prints" in blanks:
        yield _Edit(mapping, ["prints"], writing.text_entry("prints", seen.expected.prints), after)
    files = {x: writing.text_entry(x, text) for x, text in seen.expected.writes}
    arguments = {x: writing.value_entry(x, value) for x, value in seen.afterwards.items()}
    for key, parts, whole in (
        ("writes", files, writing.writes_entry(seen.expected.writes)),
        ("after", arguments, writing.after_entry(seen, answer.changing)),
    ):
        written = mapping.value_of(key)
        if key in blanks and (not written or written.is_blank):
            yield _Edit(mapping, [key], whole, after)
        elif written:
            names = (x for x in parts if (value := written.value_of(x)) and value.is_blank)
            yield from (_Edit(written, [name], parts[name]) for name in names)
    is_unsaid = seen.expected.exit and not (answer.step.expected.exit or mapping.value_of("exit"))
    if is_unsaid or ("exit" in blanks and not answer.sets_result):
        yield _Edit(mapping, ["exit"], writing.value_entry("exit", seen.expected.exit))


def read_back(text: str, before: Exercise, language: str, answers: Sequence[Answer]) -> Exercise:
    """The filled exercise. Anchors can carry an answer into other cases, so all are compared."""
    file = before.place.file
    try:
        after = read_exercise(text, file, before.slug, language_names(), blanks=True)
    except Mistakes as found:
        problem = f"the file would not read with its answers filled in: {found.mistakes[0].problem}"
        remedy = "write the answers yourself in cases that others merge, or mend the example"
        raise Mistakes([Mistake(Place(file), problem, remedy)]) from None
    wanted = iter(answers)
    mistakes = []
    for old, new in zip(steps_of(before), steps_of(after.in_language(language)), strict=True):
        if (old.arguments, old.surroundings) != (new.arguments, new.surroundings):
            mistakes.append(Mistake(old.place, "filling in would change this input", _BY_HAND))
        if not old.is_open and old.expected != new.expected:
            problem = "a merge would carry another case's answer into here"
            mistakes.append(Mistake(old.place, problem, _BY_HAND))
        elif old.is_open and (keys := [*_misread(next(wanted), new), *new.expected.blanks]):
            problem = f"an alias or a merge keeps the example's `{keys[0]}` out of here"
            if keys[0] in ("writes", "after"):
                problem += ", or it names something that the example does not change"
            mistakes.append(Mistake(old.place, problem, _BY_HAND))
    if mistakes:
        raise Mistakes(mistakes)
    return after


def _misread(answer: Answer, read: Step) -> Iterator[str]:
    """The keys whose blanks now hold something else than the example showed."""
    old, seen, new = answer.step.expected, answer.seen.expected, read.expected
    is_same = seen.raises == new.raises and _is_same(answer.seen.answer, read.answer)
    if answer.sets_result and not is_same:
        yield "raises" if seen.raises else "expected"
    if "prints" in old.blanks and seen.prints != new.prints:
        yield "prints"
    if not {*new.writes} <= {*old.writes, *seen.writes}:
        yield "writes"
    added = [[*read.afterwards][at] for at in dict(new.after).keys() - dict(old.after).keys()]
    if not all(_is_same(answer.seen.afterwards.get(x), read.afterwards[x]) for x in added):
        yield "after"
    if new.exit not in (seen.exit, *([] if "exit" in old.blanks else [old.exit])):
        yield "exit"


def _is_same(written: Value, read: Value) -> bool:
    """The reader keeps the order of what was written, and may only turn an int into a float."""
    match written, read:
        case v.Items(ours), v.Items(theirs):
            return len(ours) == len(theirs) and all(map(_is_same, ours, theirs))
        case v.MapValue(pairs), v.MapValue(others):
            return _is_same(*(v.ListValue(tuple(map(v.TupleValue, x))) for x in (pairs, others)))
        case v.RecordValue(_, fields), v.RecordValue(_, again):
            return all(_is_same(value, dict(again).get(name)) for name, value in fields)
        case v.ErrorValue(reason), v.ErrorValue(other):
            return _is_same(reason, other)
        case int(), float():
            return float(written) == read
        case _:
            return written == read
