"""Walks from what a task is about through all that this uses, and notes the words on the way.

Where the source leaves a doubt, the student has the benefit. So a walk for what is forbidden notes
only what is sure, and a *generous* one, for what is required, notes all that is possible.
"""

import ast
from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from polykata.languages.python.rules import library, syntax
from polykata.languages.python.rules.meanings import (
    Instance,
    MadeBy,
    Meaning,
    Meanings,
    Named,
    Other,
    Own,
    decorators,
    is_property,
)
from polykata.languages.python.rules.sources import Dotted, Function, children, start

CONSTRUCTORS = ("__init__", "__new__", "__post_init__")
_CALL_THEIR_ARGUMENT = ("map", "starmap", "filter", "reduce", "sorted", "sort", "min", "max")


class Reach:
    """A *part* is what is walked as one: a function, a class without its methods, a statement."""

    def __init__(
        self,
        meanings: Meanings,
        parts: Iterable[ast.AST],
        loose: Iterable[ast.ClassDef],
        is_generous: bool,
    ) -> None:
        self._meanings, self._sources = meanings, meanings.sources
        self._is_generous = is_generous
        self._parts = dict.fromkeys(parts)
        self.loose = dict.fromkeys(loose)
        """The classes whose instances go where they cannot be followed, so may be anywhere."""
        self.uses: dict[Dotted, ast.AST] = {}
        """The first of each."""
        self.calls: dict[ast.AST, dict[ast.AST, ast.AST]] = {}
        """By part: the parts that it sets running, and where."""
        # A class that turns up late may own an attribute that was met earlier.
        counts = None
        while counts != (counts := (len(self.loose), len(self.classes))):
            self.uses, self.calls, self._waiting = {}, {}, list(self._parts)
            for part in self._waiting:
                self._walk(part)
        self._note_recursion()

    @property
    def classes(self) -> list[ast.ClassDef]:
        return [x for x in self._parts if isinstance(x, ast.ClassDef)]

    def _walk(self, part: ast.AST) -> None:
        self._part, waiting = part, [part]
        if isinstance(part, ast.ClassDef) and self._sources.is_program:
            for method in part.body:
                self._reach(method)
        while waiting:
            node = waiting.pop()
            self._sources.spend(1)
            if node is part or not isinstance(node, Function | ast.ClassDef):
                self._visit(node)
                waiting += children(node)
            elif isinstance(node, ast.Lambda):
                self._refer(node, [Own(node)])
            elif node.decorator_list and not isinstance(part, ast.ClassDef):
                self._reach(node)  # The decorator may keep it, and call it.

    def _visit(self, node: ast.AST) -> None:
        for word in syntax.words(node):
            self._use((word,), node)
        match node:
            case ast.Name(ctx=ast.Load()):
                self._refer(node, self._meanings.of(node))
            case ast.AugAssign(target=ast.Name() as name):
                self._refer(name, self._meanings.of(name))
            case ast.Attribute():
                self._attribute(node)
            case ast.Call(func=function, args=arguments):
                self._let_loose(node, self._meanings.of(node))
                names = [x.id for x in arguments if isinstance(x, ast.Name)]
                # This is how a function without a name calls itself.
                is_given_itself = isinstance(function, ast.Name) and function.id in names
                if is_given_itself and Other.UNKNOWN in self._meanings.of(function):
                    self._use(("recursion",), node)
            case _:
                pass
        self._special_methods(node)

    def _refer(self, node: ast.AST, meanings: Sequence[Meaning], is_sure: bool = True) -> None:
        sources, parent = self._sources, self._sources.parent[node]
        is_called = sources.is_called(node)
        for meaning in meanings:
            match meaning:
                case Named(name) if name not in sources.packages:
                    # What a snippet calls may be something that the solution only imports.
                    made = (x.statement for x in meanings if isinstance(x, MadeBy))
                    self._use(name, next(made, node) if self._is_in_snippet(node) else node)
                case MadeBy(statement):
                    self._call(statement, node, is_sure and is_called)
                case Own(ast.ClassDef() as owner):
                    self._reach(owner)
                    for member in CONSTRUCTORS if is_called else ():
                        for method in self._methods([owner], member):
                            self._call(method, node, is_sure)
                case Own(function) if isinstance(parent, ast.Attribute):
                    self._reach(function)
                case Own(function):
                    self._call(function, node, is_sure and (is_called or self._will_run(node)))
                case _:
                    pass
        self._let_loose(node, meanings)

    def _will_run(self, function: ast.AST) -> bool:
        """A function that is passed to `map` will. One that is returned or stored only may."""
        call = self._sources.parent[function]
        call = self._sources.parent[call] if isinstance(call, ast.keyword) else call
        if not isinstance(call, ast.Call):
            return False
        callee = getattr(call.func, "id", "") or getattr(call.func, "attr", "")
        is_wrapped = not isinstance(self._part, Function)  # As in `fib = cache(fib)`.
        return is_wrapped or callee in _CALL_THEIR_ARGUMENT

    def _attribute(self, node: ast.Attribute) -> None:
        name, sources, owners = node.attr, self._sources, self._meanings.of(node.value)
        known = self._classes_among(owners)
        guessed = list(self.loose) if Other.UNKNOWN in owners else []
        is_stored = not isinstance(node.ctx, ast.Load)
        sure, possible = self._methods(known, name), self._methods(guessed, name)
        is_the_only = len({*sure, *possible}) == 1 and name not in library.METHODS
        for method in {**possible, **sure}:
            is_sure = method in sure or is_the_only
            if not is_property(method):
                self._refer(node, [] if is_stored else [Own(method)], is_sure)
            elif is_stored != decorators(method).isdisjoint(("setter", "deleter")):
                self._call(method, node, is_sure)
        if is_stored:
            return
        # Of the methods, only those of classes that the task uses were wanted.
        meanings = [x for x in self._meanings.of(node) if not self._is_method(x)]
        self._refer(node, meanings)
        kinds = {x for x in owners if not isinstance(x, MadeBy)}
        holds_own = any(isinstance(x, Own) for x in meanings)
        is_field = name in sources.fields and (holds_own or not sources.is_called(node))
        if not kinds.isdisjoint(Other):
            if kinds == {Other.PLAIN} or not (sure or possible or is_field):
                self._use((name,), node)
            elif name in library.METHODS and not is_field:
                self._use((name,), node, is_sure=False)
        elif known and not (sure or holds_own or name in sources.fields):
            self._use((name,), node)  # It is inherited from outside the solution.

    def _special_methods(self, node: ast.AST) -> None:
        operands, names = syntax.special_methods(node)
        if self._sources.defined.isdisjoint(names):
            return
        owners = [meaning for x in operands for meaning in self._meanings.of(x)]
        known = self._classes_among(x for x in owners if isinstance(x, Instance))
        # Most operands are of unknown type, and most are numbers or lists. So only a snippet, or
        # a special method such as a linked list's `__len__`, is taken to mean the solution's own.
        is_likely = getattr(self._part, "name", "") in names and Other.UNKNOWN in owners
        is_likely |= self._is_in_snippet(node) and any(isinstance(x, Other) for x in owners)
        guessed = list(self.loose) if is_likely else []
        for name in names:
            for classes, is_sure in ((known, True), (guessed, False)):
                for method in self._methods(classes, name):
                    self._call(method, node if hasattr(node, "lineno") else operands[0], is_sure)

    def _classes_among(self, meanings: Iterable[Meaning]) -> list[ast.ClassDef]:
        """Only those that the task uses."""
        found = []
        for meaning in meanings:
            match meaning:
                case Instance(owner) | Own(ast.ClassDef() as owner) if owner in self._parts:
                    found.append(owner)
        return found

    def _methods(self, classes: Iterable[ast.ClassDef], name: str) -> dict[Function, None]:
        members = (x for owner in classes for x in self._meanings.of_member(owner, name))
        return {
            x.node: None for x in members if isinstance(x, Own) and isinstance(x.node, Function)
        }

    def _is_method(self, meaning: Meaning) -> bool:
        if not isinstance(meaning, Own) or not isinstance(meaning.node, Function):
            return False
        owner = self._sources.scope[meaning.node].node
        return isinstance(owner, ast.ClassDef) and owner not in self._parts

    def _let_loose(self, node: ast.AST, meanings: Sequence[Meaning]) -> None:
        match self._sources.parent[node]:
            case ast.Attribute() | ast.Expr() | ast.ClassDef() | ast.Assign(targets=[ast.Name()]):
                return
            case ast.Return() if getattr(node, "id", "") == "self":
                return
        if not self._sources.is_called(node):
            self.loose.update(dict.fromkeys(self._classes_among(meanings)))

    def _reach(self, part: ast.AST) -> None:
        if part not in self._parts:
            self._parts[part] = None
            self._waiting.append(part)

    def _call(self, part: ast.AST, node: ast.AST, is_sure: bool) -> None:
        self._reach(part)
        # What a statement calls has returned before anything uses that statement's value.
        is_in_statement = not isinstance(self._part, Function | ast.Module)
        is_over = is_in_statement and self._sources.is_called(node)
        if (is_sure or self._is_generous) and not is_over:
            self.calls.setdefault(self._part, {}).setdefault(part, node)

    def _use(self, name: Dotted, node: ast.AST, is_sure: bool = True) -> None:
        if (is_sure or self._is_generous) and not self._is_in_snippet(node):
            self.uses[name] = min(self.uses.get(name, node), node, key=start)

    def _is_in_snippet(self, node: ast.AST) -> bool:
        return not self._sources.scope[node].file

    def _note_recursion(self) -> None:
        # Only a function can call itself: statements that use each other have simply run in turn.
        calls = {
            part: [x for x in called if isinstance(part, Function) or isinstance(x, Function)]
            for part, called in self.calls.items()
            if not isinstance(part, ast.ClassDef) and not self._is_in_snippet(part)
        }
        try:
            TopologicalSorter(calls).prepare()
        except CycleError as error:
            ring = error.args[1]
            for called, caller in pairwise(ring):
                if isinstance(caller, Function):
                    self._use(("recursion",), self.calls[caller][called])
