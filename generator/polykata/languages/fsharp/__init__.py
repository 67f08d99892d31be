"""F#, compiled by the .NET SDK's compiler without MSBuild, and bound by reflection."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from polykata.languages.contract import parameters as p
from polykata.languages.contract.language import Command, Language, Passing
from polykata.languages.contract.parameters import Parameter
from polykata.languages.contract.spelling import pascal_case
from polykata.languages.contract.toolchain import Tool
from polykata.languages.fsharp import snippets
from polykata.languages.fsharp.diagnostics import errors
from polykata.languages.fsharp.mutation import MUTATION
from polykata.languages.fsharp.sdk import Sdk, find_sdk
from polykata.languages.fsharp.sources import drop_entry_point, opened, prepared
from polykata.languages.fsharp.spelling import FSharpSpelling, cases_of
from polykata.languages.fsharp.top_level import opening, stepwise_copy
from polykata.model import types as t
from polykata.model.errors import Place
from polykata.model.operation import Operation
from polykata.model.outcome import Raised, Stopped
from polykata.model.suite import Suite
from polykata.model.values import Value

_DOTNET = Tool(
    "dotnet",
    minimum=(8,),
    version_arguments=("--list-sdks",),
    version_pattern=r"(?s).*(?<![^\n])(\d+\.\d+\.\d+)",
    website="https://dotnet.microsoft.com/download",
)
_BRACKETS = ("()", "[]", "{}", "<>")
_TEST_STEM = r"Tests?$|(?i:(^|[_. -])tests?$|^testrunner$)"


class FSharp(Language):
    name = "fsharp"
    title = "F#"
    suffix = ".fs"
    comment = "//"
    mutation = MUTATION
    spelling: FSharpSpelling = FSharpSpelling()
    tools = (_DOTNET,)
    keys = frozenset({"call", "default", "prints", "stdin", "raises", "files", "writes"})
    compiles = True
    built_files = ("Solution.dll", "Solution.pdb")
    seeds_random_numbers = False
    definition = r"[ \t]*+(?:(?:let|and|rec|inline|public)[ \t]++)++(\w+)"
    module_head = r"module[ \t]++(?:rec[ \t]++)?+([\w.]++)(?![ \t]*=)"
    tiny_solution = "module Tiny\nlet same (flag: bool) = flag\n"
    import_words = ("open",)
    build_folders = ("bin", "obj")

    def solution_path(self, slug: str) -> str:
        return f"{self.spelling.module(slug)}.fs"

    def project_files(self, slug: str) -> dict[str, str]:
        module = self.spelling.module(slug)
        return {
            f"{module}Tests.fs": "tests",
            f"{module}.fsproj": "project",
            "TestRunner.fs": "runner",
            "nuget.config": "nuget",
            ".gitignore": "gitignore",
        }

    def cannot_hold(self, type_: t.Type) -> Iterator[tuple[str, str]]:
        if isinstance(type_, t.EnumType | t.UnionType):
            cases = {pascal_case(member): member for member in cases_of(type_)}
            for case, member in cases.items():
                if other := cases.get(f"Is{case}"):
                    yield f"F# keeps the name of `{other}` to test for `{member}`", "rename it"

    def cannot_write(self, scalar: Value, type_: t.Type) -> Iterator[tuple[str, str]]:
        if isinstance(type_, t.CharType) and isinstance(scalar, str) and scalar > "\uffff":
            yield (
                f"an F# char is one UTF-16 unit, and U+{ord(scalar):X} takes two",
                "declare a string, or use another character",
            )

    def cannot_run(self, snippet: Operation) -> Iterator[tuple[str, str]]:
        return snippets.problems(snippet, self.spelling)

    def is_helper(self, path: PurePosixPath) -> bool:
        if path.parts[0].lower() in self.build_folders:
            return False
        suffix = path.suffix.lower()
        return suffix == ".fsproj" or (suffix == ".fs" and not re.search(_TEST_STEM, path.stem))

    def build(self, suite: Suite, folder: Path) -> Sequence[Command]:
        return [self._compiler(suite, folder, None)]

    def stepwise_build(self, suite: Suite, folder: Path, passing: Passing) -> Sequence[Command]:
        return [self._compiler(suite, folder, passing)]

    def _compiler(self, suite: Suite, folder: Path, passing: Passing | None) -> Command:
        main, module = self.solution_path(suite.stem), self.spelling.module(suite.stem)
        sources = [folder / name for name in prepared(folder, main, dict(suite.provided))]
        has_snippets = any(case.steps[0].operation.code for x in suite.tasks for case in x.cases)
        if has_snippets or passing:
            drop_entry_point(sources[-1])
        if passing:
            sources = [stepwise_copy(path, folder, passing) for path in sources]
        if has_snippets:
            sources += snippets.written(suite, folder, opened(folder / main, module), self.spelling)
        # A tail call erases the student's line from a trace, so only code that recurses gets them.
        recurses = any(re.search(rb"\brec\b", path.read_bytes()) for path in sources)
        flags = ("--target:library", "--out:Solution.dll", "--debug:portable", "--optimize-")
        tail_calls = "--tailcalls+" if recurses else "--tailcalls-"
        return _sdk().compiler(*flags, "--warn:0", tail_calls, *map(str, sources))

    def set_aside(self, output: str, folder: Path) -> bool:
        found = list(errors(output, folder))
        is_solution_sound = all(map(snippets.is_snippet, found))
        return is_solution_sound and snippets.set_aside(found, folder, self.spelling)

    def warm_compiler(self) -> Command:
        return _sdk().warm_compiler(self.folder / "driver" / "Compiler.fs")

    def compile_error(self, output: str, folder: Path) -> Raised | None:
        # Later errors often follow from the first.
        own = (Raised(*x) for x in errors(output, folder) if not snippets.is_snippet(x))
        return next(own, None)

    def dispensable(self, error: Raised, folder: Path) -> Place | None:
        is_unknown = re.match(r"The namespace (or module )?'.*' is not defined", error.message)
        return opening(error.place, folder) if is_unknown and error.place else None

    def driver(self, suite: Suite, folder: Path) -> Command:
        sdk = _sdk()
        built = sdk.driver(self.folder / "driver")
        return Command(
            (str(sdk.dotnet), str(built / "Driver.dll")),
            sdk.environment(heap_bytes=suite.limits.memory_bytes),
            reads=(*sdk.reads, built),
            runtime_bytes=sdk.RUNTIME_BYTES,
            streams="apart",
        )

    def crash(self, last_words: str) -> Stopped | None:
        if "Stack overflow." in last_words:
            return Stopped("exit", "stack overflow: does the recursion reach its base case?")
        if "Out of memory." in last_words or "OutOfMemoryException" in last_words:
            return Stopped("memory")
        return None

    def parameters(self, function: str, source: str, line: int) -> list[Parameter]:
        tokens = p.tokens_after(function, source, line, self.comment)
        found = []
        for token in tokens:
            if token != "(" and not token.isidentifier():
                break
            pieces = p.between_commas(tokens, _BRACKETS) if token == "(" else [[token]]
            found.append(Parameter(p.name_before(":", pieces[0]) if len(pieces) == 1 else None))
        return found

    def native_tests(self, folder: Path) -> Command:
        return Command(
            (str(_sdk().dotnet), "test", "--disable-build-servers", "--tl:off"),
            {
                "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
                "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "true",
                "DOTNET_CLI_UI_LANGUAGE": "en",
                "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
                "DOTNET_NOLOGO": "1",
                "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
                "MSBUILDDISABLENODEREUSE": "1",
            },
        )

    def failed_tests(self, output: str) -> set[tuple[int, str]]:
        found = re.findall(r"(?m)^(?:.*?: error : |\s*)FAILED task (\d+), (\w+):", output)
        return {(int(number), identifier) for number, identifier in found}


def _sdk() -> Sdk:
    return find_sdk(_DOTNET, _DOTNET.path)


LANGUAGE = FSharp()
