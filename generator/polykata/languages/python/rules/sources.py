"""A solution's modules, parsed, with the scope of every node and the bindings of every name.

Nothing here recurses over a tree, since a source may be nested more deeply than our stack allows.
"""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from polykata.languages.python.trees import is_bare_constant, parse
from polykata.model import cells
from polykata.model.errors import Place

MAX_BYTES = 2**20
_STEPS, _STEPS_A_NODE = 1_000_000, 30

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Dotted = tuple[str, ...]
_Import = ast.Import | ast.ImportFrom

_NEVER_RUN = ("annotation", "returns", "type_params", "ctx", "op", "ops")
_MAKE_FIELDS = ("namedtuple", "NamedTuple", "SimpleNamespace", "Enum", "add_argument")


class TooMuch(Exception):
    """Its text tells the student why the source cannot be reviewed."""


class Binding(NamedTuple):
    node: ast.AST
    value: ast.AST | None
    """An expression, a definition, a parameter or an import's alias, if it is that simple."""
    holder: ast.AST
    """The name is bound once this has run."""
    is_certain: bool
    """It runs whenever its scope does, and owes nothing to an earlier value."""


@dataclass(eq=False)
class Scope:
    node: ast.AST
    outer: "Scope | None"
    file: str
    bindings: dict[str, list[Binding]] = field(default_factory=dict)
    declared: dict[str, ast.Global | ast.Nonlocal] = field(default_factory=dict)
    returns: list[ast.expr] = field(default_factory=list)
    stars: list[ast.alias] = field(default_factory=list)
    changes: dict[str, list[ast.AST]] = field(default_factory=dict)
    """Of a module: where its statements change what a name holds, as `TABLE.append(x)` does."""

    def outwards(self) -> Iterator["Scope"]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.outer


def children(node: ast.AST) -> Iterator[ast.AST]:
    """Without annotations."""
    for name, value in ast.iter_fields(node) if type(node).__name__ != "TypeAlias" else ():
        if name not in _NEVER_RUN:
            items = value if isinstance(value, list) else [value]
            yield from (item for item in items if isinstance(item, ast.AST))


class Sources:
    """The main file and the helpers that it imports. Raises TooMuch."""

    def __init__(self, files: Mapping[str, bytes], main: str, is_program: bool) -> None:
        self.is_program = is_program
        self._files = {_module_name(x): x for x in sorted(files) if x.endswith(".py")}
        self.packages = {name[:end] for name in self._files for end in range(1, len(name) + 1)}
        self.modules: dict[Dotted, Scope] = {}
        self.parent: dict[ast.AST, ast.AST] = {}
        self.scope: dict[ast.AST, Scope] = {}
        """In which each node runs."""
        self.inside: dict[ast.AST, Scope] = {}
        self.fields: dict[str, list[Binding]] = {}
        """The attributes that the solution gives to anything, by their name alone."""
        self.aliases: list[ast.alias] = []
        self.defined: set[str] = set()
        """The names of all its functions and classes."""
        self.steps = 0
        self._texts = files
        self._wanted = [_module_name(main)]
        size = 0
        for name in self._wanted:
            if name not in self.modules and (file := self._files.get(name)):
                if (size := size + len(files[file])) > MAX_BYTES:
                    raise TooMuch("it is over 1 MB with its helpers; keep data in a file of text")
                tree = _parsed(files[file].decode(errors="replace"))
                if file == main:
                    self.top_level_code = list(filter(_is_top_level_code, tree.body))
                tree.body = [y for x in tree.body for y in _as_run(x, is_program and file == main)]
                self.modules[name] = self._added(Scope(tree, None, file))
        self.main = self.modules[_module_name(main)]

    def snippet(self, code: str, parameters: Iterable[str]) -> ast.AST:
        """Adds the maintainer's code, which sees the main module. It is in no file."""
        tree = _parsed(code)
        bindings = {name: [Binding(tree, None, tree, True)] for name in parameters}
        return self._added(Scope(tree, self.main, "", bindings)).node

    def _added(self, module: Scope) -> Scope:
        self.scope[module.node] = self.inside[module.node] = module
        waiting = [module.node]
        while waiting:
            node = waiting.pop()
            if isinstance(node, Function | ast.ClassDef | Comprehension):
                self.inside[node] = Scope(node, self.scope[node], module.file)
            self._note(node, self.scope[node])
            waiting += reversed(self._adopted(node))
        return module

    def spend(self, steps: int) -> None:
        """Bounds the work on a source in which everything leads to everything else."""
        self.steps += steps
        if self.steps > _STEPS + _STEPS_A_NODE * len(self.parent):
            raise TooMuch("it is too tangled; make it shorter and simpler")

    def imported(self, alias: ast.alias) -> Dotted:
        """The full name of what it imports."""
        statement, name = self.parent[alias], tuple(alias.name.split("."))
        if not isinstance(statement, ast.ImportFrom):
            return name
        base = self.scope[alias].file.split("/")[: -statement.level]
        return (*base, *(statement.module.split(".") if statement.module else ()), *name)

    def statements(self, node: ast.AST) -> list[ast.stmt]:
        """Those around the node, from the innermost out."""
        found = []
        while node in self.parent:
            found += [node] if isinstance(node, ast.stmt) else []
            node = self.parent[node]
            self.spend(1)
        return found

    def is_called(self, node: ast.AST) -> bool:
        parent = self.parent[node]
        return isinstance(parent, ast.Call) and parent.func is node

    def place(self, node: ast.AST) -> Place:
        line, offset = start(node)
        if isinstance(node, ast.Attribute):
            line, offset = end(node)[0], end(node)[1] - len(node.attr.encode())
        file = self.scope[node].file
        before = b"".join(self._texts[file].splitlines()[line - 1 : line])[:offset]
        return Place(file, line, len(before.decode(errors="replace")) + 1)

    def _adopted(self, node: ast.AST) -> list[ast.AST]:
        """Its children that are worth a visit, each with its parent and its scope noted."""
        scope, found = self.scope[node], list(children(node))
        inner = self.inside.get(node, scope)
        for child in found:
            self.parent[child] = node
            self.scope[child] = scope if isinstance(node, Function | ast.ClassDef) else inner
        if isinstance(node, Function | ast.ClassDef):
            body = [node.body] if isinstance(node, ast.Lambda) else node.body
            self.scope.update((x, inner) for x in body if x in self.parent)
        elif isinstance(node, ast.comprehension) and scope.outer:
            is_first = isinstance(scope.node, Comprehension) and scope.node.generators[0] is node
            self.scope[node.iter] = scope.outer if is_first else scope
        return [x for x in found if not isinstance(x, ast.Constant)]

    def _note(self, node: ast.AST, scope: Scope) -> None:
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()):
                binding = self._assigned(node)
                if isinstance(binding.holder, ast.NamedExpr):
                    scope = next(
                        x for x in scope.outwards() if not isinstance(x.node, Comprehension)
                    )
                is_bare = isinstance(binding.holder, ast.AnnAssign) and not binding.holder.value
                if scope.outer or not is_bare:
                    self._bind(name, scope, binding)
            case ast.Attribute(attr=name, ctx=ast.Store()):
                self.fields.setdefault(name, []).append(self._assigned(node))
                _note_change(node, scope)
            case ast.Subscript(ctx=ast.Store()):
                _note_change(node, scope)
            case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
                _note_change(method, scope)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self.defined.add(node.name)
                self._bind(node.name, scope, Binding(node, node, node, self._is_direct(node)))
            case ast.arg(arg=name):
                inner = self.inside[self.parent[self.parent[node]]]
                self._bind(name, inner, Binding(node, node, node, True))
            case ast.alias():
                self._note_import(node, scope)
            case (
                ast.ExceptHandler(name=str(name))
                | ast.MatchAs(name=str(name))
                | ast.MatchStar(name=str(name))
                | ast.MatchMapping(rest=str(name))
            ):
                holder = getattr(node, "type", None) or node
                self._bind(name, scope, Binding(node, None, holder, False))
            case ast.Global(names=names) | ast.Nonlocal(names=names):
                scope.declared.update(dict.fromkeys(names, node))
            case ast.Return(value=ast.expr() as value):
                scope.returns.append(value)
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if (
                name in _MAKE_FIELDS
            ):
                for word in _words_in(node):
                    self.fields.setdefault(word, []).append(Binding(node, None, node, False))

    def _note_import(self, alias: ast.alias, scope: Scope) -> None:
        name, statement = self.imported(alias), self.parent[alias]
        self._wanted += [name[:end] for end in range(1, min(len(name), 20) + 1)]
        self.aliases.append(alias)
        if alias.name == "*":
            scope.stars.append(alias)
        else:
            binding = Binding(alias, alias, statement, self._is_direct(statement))
            self._bind(alias.asname or alias.name.partition(".")[0], scope, binding)

    def _assigned(self, target: ast.AST) -> Binding:
        holder = self.parent[target]
        is_whole = not isinstance(holder, ast.Tuple | ast.List | ast.Starred)
        while isinstance(holder, ast.Tuple | ast.List | ast.Starred):
            holder = self.parent[holder]
        match holder:
            case ast.Assign(value=value) | ast.AnnAssign(value=value) | ast.NamedExpr(value=value):
                return Binding(target, value if is_whole else None, holder, self._is_direct(holder))
            case ast.For(iter=items):
                return Binding(target, None, items, False)
            case _:
                return Binding(target, None, target, False)

    def _is_direct(self, statement: ast.AST) -> bool:
        return self.parent[statement] is self.scope[statement].node

    def _bind(self, name: str, scope: Scope, binding: Binding) -> None:
        if isinstance(declared := scope.declared.get(name), ast.Global):
            *_, scope = scope.outwards()
        elif declared:
            outer = (x for x in scope.outwards() if name in x.bindings and x.outer)
            scope = next(outer, scope)
        if declared:
            binding = binding._replace(is_certain=False)
        scope.bindings.setdefault(name, []).append(binding)
        if isinstance(scope.node, ast.ClassDef) and not isinstance(binding.node, Definition):
            # A dataclass takes other values than its defaults.
            self.fields.setdefault(name, []).extend([binding, binding._replace(value=None)])


def start(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 1), getattr(node, "col_offset", 0)


def end(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "end_lineno", 1), getattr(node, "end_col_offset", 0)


def _module_name(file: str) -> Dotted:
    return tuple(file.removesuffix(".py").removesuffix("/__init__").split("/"))


def _parsed(text: str) -> ast.Module:
    try:
        return parse(text)
    except (RecursionError, MemoryError):
        raise TooMuch("it is nested too deeply; give the parts of long expressions names") from None
    except (SyntaxError, ValueError):
        # What cannot be parsed is not run either: a whole file, or one cell of a notebook.
        parts = cells.apart(text) if cells.are_in(text) else []
        trees = (ast.increment_lineno(_parsed(part), above) for above, part in parts)
        return ast.Module([x for tree in trees for x in tree.body], [])


def _is_top_level_code(statement: ast.stmt) -> bool:
    is_guard = _as_run(statement, False) != [statement]
    return not (
        is_bare_constant(statement) or is_guard or isinstance(statement, Definition | _Import)
    )


def _as_run(statement: ast.stmt, is_main: bool) -> list[ast.stmt]:
    """`if __name__ == "__main__"` only says how the file is run, so no rule is about that line."""
    match statement:
        case ast.If(test=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
            sides = {getattr(x, "id", None) or getattr(x, "value", None) for x in (left, right)}
            if sides == {"__name__", "__main__"}:
                return statement.body if is_main else statement.orelse
            return [statement]
        case _:
            return [statement]


def _note_change(target: ast.expr, scope: Scope) -> None:
    root = target
    while isinstance(root, ast.Attribute | ast.Subscript):
        root = root.value
    if isinstance(root, ast.Name) and not scope.outer:
        scope.changes.setdefault(root.id, []).append(root)


def _words_in(call: ast.Call) -> Iterator[str]:
    yield from (keyword.arg for keyword in call.keywords if keyword.arg)
    for node in (part for argument in call.args for part in ast.walk(argument)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from re.findall(r"\w+", node.value)
