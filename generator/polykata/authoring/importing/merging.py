"""Brings new and retired cases into an exercise that was imported before."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path

from polykata.authoring.editing import Span
from polykata.authoring.importing import tasks
from polykata.authoring.importing.fitting import Misfit, leaves
from polykata.authoring.importing.history import History, case_digest
from polykata.authoring.importing.inference import Inference
from polykata.authoring.importing.revision import Revision, part
from polykata.authoring.importing.source import Source, SourceCase, described_apart
from polykata.authoring.importing.widening import Widening
from polykata.authoring.importing.yaml_text import Block
from polykata.files import shown
from polykata.languages import language_named, language_names
from polykata.model import types as t
from polykata.model.errors import BadInput, Mistakes
from polykata.model.exercise import Exercise, Task
from polykata.render.refusals import refusals
from polykata.spec import read_exercise
from polykata.spec.format.names import snake_names


def merged(path: Path, source: Source, history: History | None) -> "Merge":
    """Raises BadInput, having changed nothing, if the file cannot take the changes."""
    done = _soundly(path, source, history, {})
    # Again, so that no type is widened for a case that is left out.
    return _soundly(path, source, history, done.misfits) if done.misfits else done


def _soundly(
    path: Path, source: Source, history: History | None, misfits: dict[str, str]
) -> "Merge":
    merge = partial(Merge, path, source, history, misfits)
    with suppress(_Unsound):
        return merge({})
    # Some property's new types do harm. Hold them all, then let go of each that does none.
    held = dict.fromkeys(source.by_property(), "")
    try:
        merge(held)
    except _Unsound as error:
        raise BadInput(
            f"{shown(path)}: nothing was changed, since with the new data {error};"
            " write that part out in plain YAML, and import again"
        ) from None
    for name in source.by_property():
        del held[name]
        try:
            merge(held)
        except _Unsound as error:
            held[name] = str(error)
    return merge(held)


class _Unsound(Exception):
    pass


class Merge:
    """One attempt, made on a copy of the text. Raises _Unsound."""

    def __init__(
        self,
        path: Path,
        source: Source,
        history: History | None,
        misfits: dict[str, str],
        held: dict[str, str],
    ) -> None:
        """`misfits` are the new cases that fit no task, by uuid, and `held` the properties that
        get no new types. Each has its reason."""
        self._path, self._held, self.misfits = path, held, dict(misfits)
        self.revision = Revision(path)
        self._saved = self.revision.text
        self.source = source = replace(source, warnings=[*source.warnings])
        self._before = before = self._read(self._saved)
        self._cases = {x.uuid: x for task in before.tasks for x in task.cases if x.uuid}
        self.history = deepcopy(history) or History()
        ours = [x.uuid for x in (*source.live, *source.retired) if x.uuid in self._cases]
        if history is None and not ours:
            raise BadInput(
                f"{shown(path)}: this exercise is already there, and has no case of {source.file};"
                " move it away, or import into another course"
            )
        for uuid in ours:
            self.history.cases.setdefault(uuid, case_digest(self._cases[uuid]))
        self.added: set[str] = set()
        self.removed = self._retired()
        try:
            self._add()
            self._remove()
            self.exercise = self._read(self.revision.text)
        except LookupError as error:
            raise _Unsound(f"`{error.args[0]}` would change behind an alias or a merge") from None
        except Mistakes as found:
            raise _Unsound(found.mistakes[0].problem) from None
        cases = {x.uuid: x for task in self.exercise.tasks for x in task.cases}
        self._check(self.exercise)
        for uuid in self.removed:
            del self.history.cases[uuid]
        for case in self.source.live:
            if case.uuid in self.added:
                self.history.cases[case.uuid] = case_digest(cases[case.uuid])

    def _read(self, text: str) -> Exercise:
        return read_exercise(text, shown(self._path), self.source.slug, language_names())

    def _check(self, after: Exercise) -> None:
        def values(exercise: Exercise, without: set[str]) -> list[str]:
            cases = (x for task in exercise.tasks for x in task.cases if x.uuid not in without)
            return [repr([*leaves([*x.as_probe(), *(y.answer for y in x.steps)])]) for x in cases]

        if values(self._before, self.removed) != values(after, self.added):
            raise _Unsound("a case that is already there would be read differently")
        for language in map(language_named, after.languages):
            found = refusals(after, language)
            # Read again, since widening has changed the records of `_before`.
            if found and not refusals(self._read(self._saved), language):
                raise _Unsound(found[0].problem)

    def _retired(self) -> set[str]:
        live = {case.uuid for case in self.source.live} | self.source.unusable
        retired = set()
        for uuid, case in self._cases.items():
            if uuid in live or uuid not in self.history.cases:
                continue
            if self.history.cases[uuid] == case_digest(case):
                retired.add(uuid)
            else:
                self.source.warnings.append(
                    f"{case.place}: the case `{case.description}` is retired, but kept because it"
                    " was edited; delete it, or delete its `uuid` to make it your own"
                )
        return retired

    def _add(self) -> None:
        revision, history, before = self.revision, self.history, self._before
        root = revision.parse()
        types = root.value_of("types")
        known = [x.text or "" for x in types.children[::2]] if types else []
        inference = Inference(known)
        widening = Widening(revision, history, inference)
        functions = [task.key for task in before.tasks]
        fresh: list[Block] = []
        used: list[t.Type] = []
        for name, cases in self.source.by_property().items():
            if not (new := [case for case in cases if case.uuid not in history.cases]):
                continue
            if (at := self._task_of(name)) is not None:
                self._join(root, at, cases, new, widening)
            elif name in history.functions or len(new) < len(cases):
                self._leave_out(new, "its task was deleted")
            elif name in self._held:
                self._leave_out(new, f"with its task, {self._held[name]}")
            else:
                functions.append(snake_names([name], "task", functions)[name])
                task, operation = tasks.new_task(
                    self.source, new, functions[-1], inference, history
                )
                fresh.append(task)
                used += operation.types()
                self.added.update(case.uuid for case in new)
        root = revision.settle()
        if fresh:
            revision.append(part(root, "tasks"), fresh)
        if declared := tasks.declarations([*used, *widening.types], known, history):
            if root.value_of("types"):
                revision.extend(part(root, "types"), declared)
            else:
                revision.extend(root, {"types": declared}, after="title")

    def _task_of(self, name: str) -> int | None:
        """The position of the property's task: where its cases are, whatever it is called now."""
        ours = {x.uuid for x in (*self.source.live, *self.source.retired) if x.property == name}
        tasks = self._before.tasks
        counts = Counter(at for at, x in enumerate(tasks) for y in x.cases if y.uuid in ours)
        function = self.history.functions.get(name)
        named = (at for at, task in enumerate(tasks) if task.key == function)
        return counts.most_common(1)[0][0] if counts else next(named, None)

    def _join(
        self,
        root: Span,
        at: int,
        cases: list[SourceCase],
        new: list[SourceCase],
        widening: Widening,
    ) -> None:
        task, span = self._before.tasks[at], part(root, "tasks").children[at]
        name, operation = cases[0].property, task.operations[0]
        if operation.kind != "function":
            self._leave_out(new, "its task is now an object, a program or a snippet")
            return
        keys = self._keys(task, name, new)
        staying = [case for case in task.cases if case.uuid not in self.removed]
        if name not in self._held:
            usable = [x for x in new if x.input.keys() <= set(keys.values())]
            if usable := [x for x in usable if x.uuid not in self.misfits]:
                old = [case for case in cases if case.uuid in self._cases]
                operation = widening.widen(root, span, operation, keys, [*old, *usable])
        # The README keeps an example when the one that it had is retired.
        wants_example = any(x.in_readme for x in task.cases) and not any(
            x.in_readme for x in staying
        )
        written: list[Block] = []
        for case in described_apart(new, {case.description for case in staying}):
            older = self.source.forerunners(case) & self._cases.keys()
            is_hidden = any(self._cases[uuid].origin == "hidden" for uuid in older)
            try:
                written.append(tasks.new_case(case, operation, keys, wants_example, is_hidden))
                wants_example &= is_hidden
                self.added.add(case.uuid)
            except Misfit as misfit:
                wider = (
                    f", and with a wider type {self._held[name]}" if self._held.get(name) else ""
                )
                reason = self.misfits.setdefault(case.uuid, f"{misfit}{wider}")
                kept = ", so the case that it replaces stays" if older & self.removed else ""
                self.removed -= older
                self._leave_out([case], reason + kept)
        if written:
            self.revision.append(part(span, "cases"), written)

    def _keys(self, task: Task, name: str, new: list[SourceCase]) -> dict[str, str]:
        """The input's key for each parameter, known by the values that the two have in common."""
        here = {case.uuid: case for case in task.cases}
        data = (*self.source.live, *self.source.retired)
        shared = [case for case in data if case.uuid in here and case.property == name]
        given = [*self.history.parameters.get(name, ()), *tasks.input_keys([*shared, *new])]
        names = snake_names(given, "parameter")
        pairs = []
        for at, parameter in enumerate(task.operations[0].parameters):
            for position, (key, usual) in enumerate(names.items()):
                agreeing = sum(
                    Counter(map(str, leaves(here[case.uuid].steps[0].values[at])))
                    == Counter(map(str, leaves(case.input.get(key))))
                    for case in shared
                )
                if agreeing or usual == parameter or (at == position and not shared):
                    pairs.append((agreeing, usual == parameter, at == position, parameter, key))
        keys: dict[str, str] = {}
        for *_, parameter, key in sorted(pairs, reverse=True):
            if parameter not in keys and key not in keys.values():
                keys[parameter] = key
        return keys

    def _leave_out(self, cases: list[SourceCase], reason: str) -> None:
        remedy = "change the task and import again, or set `include = false` in tests.toml"
        for case in cases:
            self.source.warn(case, f"is left out: {reason}; {remedy}")

    def _remove(self) -> None:
        revision = self.revision
        root = revision.settle()
        emptied: set[int] = set()
        for at, task in enumerate(self._before.tasks):
            going = {n for n, case in enumerate(task.cases) if case.uuid in self.removed}
            if not going:
                continue
            cases = part(part(root, "tasks").children[at], "cases")
            is_last = len(emptied) + 1 == len(part(root, "tasks").children)
            if len(going) < len(cases.children):
                revision.remove(cases, going)
            elif task.instructions or task.hints or task.probes or is_last:
                self.removed -= {case.uuid for case in task.cases}
                self.source.warnings.append(
                    f"{task.place}: every case of `{task.key}` is retired, but a"
                    " task needs one, so they are kept; delete the task, or give it a case of"
                    " your own"
                )
            else:
                emptied.add(at)
                functions = self.history.functions
                for name in [x for x in functions if self._task_of(x) == at]:
                    del functions[name]
        if emptied:
            revision.remove(part(root, "tasks"), emptied)
        revision.settle()
