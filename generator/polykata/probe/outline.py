"""What can be learnt from a strategy file without running it."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from polykata.model.errors import Mistake, Place
from polykata.model.wording import nearest
from polykata.spec.parsing.python_files import parsed_python

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class StrategyFile:
    """canonical-data/probes/<slug>.py: its name as messages show it, and its text."""

    name: str
    source: str


@dataclass(frozen=True)
class _Statement:
    node: ast.stmt
    text: str
    defines: frozenset[str]
    uses: frozenset[str]


class Outline:
    """The file's top-level statements. Raises Mistakes if it is not Python."""

    def __init__(self, file: StrategyFile | None) -> None:
        self.name = file.name if file else ""
        source = file.source.lstrip("\ufeff") if file else ""
        source = source.replace("\r\n", "\n").replace("\r", "\n")
        self.tree = parsed_python(self.name, source)
        self._statements = list(_statements(self.tree, source.split("\n")))

    def place(self, function: str) -> Place | None:
        """Where the task's strategy is defined, if it has one."""
        lines = [
            statement.node.lineno
            for statement in self._statements
            if function in statement.defines
            and not isinstance(statement.node, ast.Import | ast.ImportFrom)
        ]
        return Place(self.name, lines[-1]) if lines else None

    def sources(self, function: str) -> list[str]:
        """The text of the function and of all that it uses, directly or not.

        Text, because the syntax tree of the same code differs between versions of Python.
        """
        if not self.place(function):
            return []
        names: set[str] = set()
        found = {function, "*"}
        while found:
            names |= found
            found = {n for s in self._statements if s.defines & found for n in s.uses} - names
        used = [statement for statement in self._statements if statement.defines & names]
        return [statement.text for statement in used]

    def misspellings(self, functions: Sequence[str]) -> list[Mistake]:
        """Public functions that nothing calls, and whose names are close to a task's."""
        used = {name for s in self._statements for name in s.uses - s.defines}
        lacking = [function for function in functions if not self.place(function)]
        return [
            Mistake(
                Place(self.name, node.lineno, node.col_offset + 1),
                f"no task has the function `{node.name}`, so this strategy is never used",
                f"did you mean `{match}`? If not, begin its name with an underscore",
            )
            for node in self.tree.body
            if isinstance(node, ast.FunctionDef)
            and not node.name.startswith("_")
            and node.name not in (*functions, *used)
            and (match := nearest(node.name, lacking) or nearest(node.name, functions))
        ]


def _statements(tree: ast.Module, lines: list[str]) -> Iterator[_Statement]:
    imported: set[str] = set()
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            # One name at a time, so that importing another outdates nothing.
            for alias in node.names:
                name = alias.asname or alias.name.partition(".")[0]
                imported.add(name)
                text = f"{getattr(node, 'module', '')}:{alias.name} as {name}"
                yield _Statement(node, text, frozenset([name]), frozenset())
            continue
        uses = frozenset(part.id for part in ast.walk(node) if isinstance(part, ast.Name))
        start = node.lineno
        if isinstance(node, _DEFINITIONS):
            start = min([start, *(decorator.lineno for decorator in node.decorator_list)])
        defines = frozenset(_changed(node))
        if isinstance(node, ast.Expr):
            # A bare call can change anything that it is given or that it reaches.
            defines = (uses - imported) | ({"*"} if _calls_by_name(node) else set())
        text = "\n".join(line.rstrip() for line in lines[start - 1 : node.end_lineno])
        yield _Statement(node, text, defines, uses)


def _calls_by_name(node: ast.Expr) -> bool:
    return isinstance(node.value, ast.Call) and isinstance(node.value.func, ast.Name)


def _changed(node: ast.AST) -> Iterator[str]:
    """The top-level names that the statement binds, or whose values it changes in place."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            yield node.name
        case ast.alias():
            yield node.asname or node.name.partition(".")[0]
        case ast.Name(ctx=ast.Store() | ast.Del()):
            yield node.id
        case (
            ast.Subscript(value=target, ctx=ast.Store() | ast.Del())
            | ast.Attribute(value=target, ctx=ast.Store() | ast.Del())
            | ast.Expr(value=target)
        ):
            yield from (part.id for part in ast.walk(target) if isinstance(part, ast.Name))
        case ast.comprehension() | ast.Lambda():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _changed(child)
