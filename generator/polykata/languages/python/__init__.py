"""Python, run by the interpreter that runs polykata."""

import os
import re
import sys
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from polykata.files import decode_text
from polykata.languages.contract.drafts import Draft
from polykata.languages.contract.language import Command, Language
from polykata.languages.contract.mutant import Mutant, Variant
from polykata.languages.contract.parameters import Parameter
from polykata.languages.python import snippets
from polykata.languages.python.notebooks import Jupyter
from polykata.languages.python.parameters import parameters
from polykata.languages.python.spelling import PythonSpelling
from polykata.languages.python.uncalled import uncalled
from polykata.model import types as t
from polykata.model.operation import Operation
from polykata.model.packages import Package
from polykata.model.solution import Solution
from polykata.model.source_rules import Review
from polykata.model.suite import Suite

if TYPE_CHECKING:
    from polykata.languages.python.packages import Installed

_DRIVER = os.path.join(os.path.dirname(__file__), "driver", "main.py")
_PACKAGES_BYTES = 256 * 2**20
_FONTS = (Path("/usr/share/fonts"), Path("/usr/local/share/fonts"))
_HELPER_SUFFIXES = {".py", ".txt", ".csv", ".tsv", ".json", ".toml"}
_TESTS_ENVIRONMENT = {
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "Agg",
}


@cache
def interpreter_paths() -> tuple[Path, ...]:
    """What a child reads to import the standard library, or to start the interpreter again."""
    prefixes = sorted({sys.base_prefix, sys.base_exec_prefix})
    parts = ("lib", sys.platlibdir, "share/zoneinfo")
    libraries = (Path(prefix, part) for prefix in prefixes for part in parts)
    return *libraries, Path(sys.executable), Path(sys.prefix, "pyvenv.cfg")


def script(
    argv: tuple[str, ...], packages: tuple[Package, ...], *reads: Path, **environment: str
) -> Command:
    """A driver whose solutions may import the packages. Raises Fault if one is not installed."""
    reads = (*interpreter_paths(), *reads)
    if not packages:
        return Command(argv, environment, reads, is_script=True)
    found = _installed(packages)
    reads += (*found.paths, *_FONTS)
    return Command(argv, environment, reads, _PACKAGES_BYTES, True, found.layout)


def _installed(packages: tuple[Package, ...]) -> "Installed":
    from polykata.languages.python.packages import installed  # It is slow to import.

    return installed(packages)


class Python(Language):
    name = "python"
    title = "Python"
    suffix = ".py"
    comment = "#"
    spelling = PythonSpelling()
    definition = r"(?:[ \t]*+(?:def|class)[ \t]++|(?=\w++[ \t]*=))(\w+)"
    tiny_solution = "def same(flag): return flag\n"
    import_words = ("import", "from")
    build_folders = ("__pycache__",)
    project_sources = ("setup", "__init__", "noxfile", "conftest")
    notebooks: Jupyter = Jupyter()
    has_fixed_hash_seed = True
    has_drafts = True
    features = frozenset({"json", "signatures"})
    keys = frozenset(
        {"object", "program", "call", "stdin", "files", "raises", "prints", "writes", "after"}
        | {"default", "forbid", "require", "packages"}
    )

    def solution_path(self, slug: str) -> str:
        return f"{self.spelling.module(slug)}.py"

    def project_files(self, slug: str) -> dict[str, str]:
        return {f"{self.spelling.module(slug)}_test.py": "tests"}

    def is_helper(self, path: PurePosixPath) -> bool:
        stem = path.stem.lower()
        is_test = stem.startswith("test_") or stem.endswith("_test") or stem == "conftest"
        return path.suffix.lower() in _HELPER_SUFFIXES and not is_test

    def driver(self, suite: Suite, folder: Path) -> Command:
        return script((_DRIVER,), suite.packages)

    def toolchain(self) -> str:
        return f"Python {sys.version.split()[0]}"

    def versions(self, packages: tuple[Package, ...]) -> tuple[str, ...]:
        return _installed(packages).versions if packages else ()

    def notes(self) -> list[str]:
        return [f"{sys.version.split()[0]}, which runs polykata  {sys.executable}"]

    def parameters(self, function: str, source: str, line: int) -> list[Parameter]:
        return parameters(function, source, line)

    def cannot_review(self, word: str) -> Iterator[tuple[str, str]]:
        from polykata.languages.python.rules.slips import slips

        return slips(word)

    def reviews(self, suite: Suite, solution: Solution) -> list[Review]:
        from polykata.languages.python.rules import reviews  # It is slow to import.

        main = self.solution_path(suite.stem)
        own = solution.neighbours.keys() - dict(suite.provided).keys()
        files = {name: solution.neighbours[name] for name in own}
        files[main] = solution.source.encode(errors="replace")
        return reviews(suite, files, main, self.spelling)

    def draft(self, source: str, without: Collection[int]) -> Draft | None:
        from polykata.languages.python.edits import draft

        return draft(source, without)

    def uncalled(self, source: str) -> tuple[str, int] | None:
        return uncalled(source)

    def mutants(self, source: str, is_program: bool = False) -> list[Mutant]:
        from polykata.languages.python.mutants import mutants

        return mutants(source, is_program)

    def variants(self, source: str, is_program: bool, given: frozenset[str]) -> list[Variant]:
        from polykata.languages.python.mutants import variants

        return variants(source, is_program, given)

    def native_tests(self, folder: Path) -> Command:
        options = ("-q", "-rf", "--tb=short", "-p", "no:cacheprovider", "-c", os.devnull)
        # Without the cut, pytest looks into every folder above this one.
        bounds = (f"--rootdir={folder}", f"--confcutdir={folder}")
        argv = (sys.executable, "-m", "pytest", *options, *bounds, str(folder))
        return Command(argv, _TESTS_ENVIRONMENT)

    def native_tests_in_turn(self, slug: str) -> Command | None:
        if not hasattr(os, "fork"):
            return None
        (tests,), script = self.project_files(slug), str(self.folder / "forked_tests.py")
        argv = (sys.executable, "-P", script, tests, self.solution_path(slug))
        return Command(argv, _TESTS_ENVIRONMENT)

    def failed_tests(self, output: str) -> set[tuple[int, str]]:
        found = re.findall(r"^FAILED .*?::test_task_(\d+)_(\w+)", output, re.MULTILINE)
        return {(int(number), identifier) for number, identifier in found}

    def cannot_combine(self, first: t.Type, second: t.Type) -> Iterator[tuple[str, str]]:
        if isinstance(first, t.Declared) and isinstance(second, t.Declared):
            ours, theirs = map(self.spelling.declares, (first, second))
            for name in sorted({*ours} & {*theirs}):
                both = f"`{first.name}` and `{second.name}`"
                yield f"{both} would both have a class `{name}` in Python", "rename one of them"

    def cannot_hold(self, type_: t.Type) -> Iterator[tuple[str, str]]:
        if isinstance(type_, t.UnionType):
            name, *classes = self.spelling.declares(type_)
            if name in classes:
                yield f"in Python `{name}` would be both a union and its variant", "rename one"
        if isinstance(type_, t.SetType | t.MapType):
            for part in t.walk(t.arguments(type_)[:1]):
                is_dict = isinstance(part, t.RecordType) and part.keys is not None
                is_list = isinstance(part, t.ListType) and not part.is_tuple
                if isinstance(part, t.MapType | t.JsonType) or is_list or is_dict:
                    yield (
                        f"Python cannot put a {t.keyword(part)} in a set or in the key of a map",
                        "use a tuple there, or a list around it",
                    )

    def cannot_run(self, snippet: Operation) -> Iterator[tuple[str, str]]:
        return snippets.problems(snippet)

    def source_text(self, data: bytes, name: str) -> str:
        # Told to hand in a .py file, some students rename their notebook.
        if self.is_notebook(name) or (data.startswith(b"{") and b'"nbformat":' in data):
            return self.notebooks.code(decode_text(data, name), name)
        if b"coding" not in data.replace(b"\0", b""):
            return decode_text(data, name)
        declared = re.match(rb"(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+)", data)
        text = decode_text(data, name, declared[1].decode() if declared else "cp1252")
        # The staged copy is UTF-8, whatever the file said of itself.
        return re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)


LANGUAGE = Python()
