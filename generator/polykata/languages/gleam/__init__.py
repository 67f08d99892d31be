"""Gleam. Its compiler writes Erlang, which the node compiles as it loads the solution."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from polykata.host.streams import LOG
from polykata.languages._beam import ERLANG, BeamLanguage
from polykata.languages.contract import parameters as p
from polykata.languages.contract.language import Command
from polykata.languages.contract.parameters import Parameter
from polykata.languages.contract.toolchain import with_libraries
from polykata.languages.gleam import library, snippets, source
from polykata.languages.gleam.library import GLEAM
from polykata.languages.gleam.mutation import MUTATION
from polykata.languages.gleam.package import error_reports, gather, mistake
from polykata.languages.gleam.spelling import GleamSpelling
from polykata.model import types as t
from polykata.model.errors import Fault
from polykata.model.operation import Operation
from polykata.model.outcome import Raised
from polykata.model.suite import Suite


class Gleam(BeamLanguage):
    name = "gleam"
    title = "Gleam"
    suffix = ".gleam"
    comment = "//"
    spelling = GleamSpelling()
    mutation = MUTATION
    tools = (GLEAM, ERLANG)
    keys = frozenset({"call", "default", "prints"})
    compiles = True
    definition = r"[ \t]*+(?:pub[ \t]++)?(?:fn|const)[ \t]++(\w+)"
    tiny_solution = "pub fn same(flag: Bool) -> Bool { flag }\n"
    import_words = ("import",)
    build_folders = ("build",)

    def solution_path(self, slug: str) -> str:
        return f"src/{self.spelling.module(slug)}.gleam"

    def project_files(self, slug: str) -> dict[str, str]:
        return {
            "gleam.toml": "project",
            ".gitignore": "gitignore",
            f"test/{self.spelling.module(slug)}_test.gleam": "tests",
            "test/polykata_tests.erl": "runner",
            "test/polykata_inspect.erl": "inspect",
        }

    def project(self, module: str) -> str:
        return library.project(module, library.VERSIONS)

    def test_imports(self, module: str, tests: str, codes: Sequence[str]) -> list[str]:
        return source.import_lines(module, tests, codes)

    def cannot_run(self, snippet: Operation) -> Iterator[tuple[str, str]]:
        return snippets.problems(snippet.code)

    def cannot_combine(self, first: t.Type, second: t.Type) -> Iterator[tuple[str, str]]:
        for name in sorted(self.spelling.constructors(first) & self.spelling.constructors(second)):
            both = f"`{t.keyword(first)}` and `{t.keyword(second)}`"
            yield f"{both} would both have the constructor `{name}` in Gleam", "rename one of them"

    def is_helper(self, path: PurePosixPath) -> bool:
        return path.suffix.lower() == self.suffix and not path.stem.lower().endswith("_test")

    def build(self, suite: Suite, folder: Path) -> Sequence[Command]:
        module, used = self.spelling.module(suite.stem), _operations(suite)
        functions = [self.spelling.operation(x) for x in used if not x.code]
        calls = snippets.modules(module, (x for x in used if x.code))
        needed = gather(module, folder, functions, calls)
        (folder / "gleam.toml").write_text(library.project("solution", '"1.0.0"' if needed else ""))
        (folder / "build" / "lib").mkdir(parents=True, exist_ok=True)
        libraries = library.compiled() if needed else folder / "build" / "lib"
        compiler = (*library.compiling(str(libraries), "build/out"), "--no-beam")
        reads = (*with_libraries(GLEAM.path.resolve()), *[libraries] * needed)
        # Errors come after any amount of warnings, and only the start of a pipe is kept.
        return [Command(compiler, {"NO_COLOR": "1"}, reads, streams="logged")]

    def set_aside(self, output: str, folder: Path) -> bool:
        return snippets.set_aside(error_reports(_log(folder)), folder)

    def compile_error(self, output: str, folder: Path) -> Raised | None:
        said = _log(folder)
        error = mistake(said, folder)
        if said and not error:
            raise Fault("the Gleam compiler failed; run `polykata doctor`", said[-2000:].strip())
        return error

    def driver(self, suite: Suite, folder: Path) -> Command:
        project = folder / "gleam.toml"
        needed = project.is_file() and library.NAME.encode() in project.read_bytes()
        code = [library.compiled() / library.NAME / "ebin"] if needed else []
        return self.node("polykata_gleam", code)

    def prepare(self) -> None:
        library.compiled()

    def notes(self) -> Sequence[str]:
        return [f"standard library: {library.whereabouts()}"]

    def parameters(self, function: str, source: str, line: int) -> list[Parameter]:
        tokens = p.tokens_after(function, source, line, self.comment)
        pieces = p.between_commas(tokens, ("()",)) if next(tokens, "") == "(" else []
        return [Parameter(p.name_before(":", piece)) for piece in pieces]

    def native_tests(self, folder: Path) -> Command:
        """Points the copy's gleam.toml at the library that `check` uses, so Hex is not asked."""
        files = [*folder.glob("src/**/*.gleam"), *folder.glob("test/**/*.gleam")]
        requirement = ""
        if any(source.imports_library(path.read_text("utf-8", "replace")) for path in files):
            requirement = f"{{ path = {json.dumps(str(library.location()), ensure_ascii=False)} }}"
        project = folder / "gleam.toml"
        text = re.sub(
            rf"(?m)^{library.NAME} = .*",
            lambda _: requirement and f"{library.NAME} = {requirement}",
            project.read_text("utf-8"),
        )
        project.write_text(text, "utf-8")
        (folder / "manifest.toml").unlink(missing_ok=True)
        search = f"{ERLANG.path.parent}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
        return Command((str(GLEAM.path), "test"), {"PATH": search, "LANG": "C.UTF-8"})

    def failed_tests(self, output: str) -> set[tuple[int, str]]:
        found = re.findall(r"^FAILED task_(\d+)_(\w+)_test$", output, re.MULTILINE)
        return {(int(number), identifier) for number, identifier in found}


def _operations(suite: Suite) -> list[Operation]:
    stepped = (case.steps[0].operation for task in suite.tasks for case in task.cases)
    return [*dict.fromkeys([*(task.operations[0] for task in suite.tasks), *stepped])]


def _log(folder: Path) -> str:
    log = folder / LOG
    return log.read_text("utf-8", "replace") if log.is_file() else ""


LANGUAGE = Gleam()
