"""What polykata asks of a language. docs/languages.md walks through it."""

import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from polykata.files import decode_text
from polykata.languages.contract.drafts import Draft
from polykata.languages.contract.mutant import Mutant, Variant
from polykata.languages.contract.mutation_rules import MutationRules
from polykata.languages.contract.notebooks import Notebooks
from polykata.languages.contract.parameters import Parameter
from polykata.languages.contract.spelling import Spelling
from polykata.languages.contract.toolchain import Tool
from polykata.model.errors import Place
from polykata.model.operation import Operation
from polykata.model.outcome import Raised, Stopped
from polykata.model.packages import Package
from polykata.model.solution import Solution
from polykata.model.source_rules import Review
from polykata.model.suite import Suite
from polykata.model.types import Type
from polykata.model.values import Value

Feature = Literal["json", "signatures"]


class Command(NamedTuple):
    """Runs in the solution's scratch folder, which is also its HOME and its TMPDIR."""

    argv: tuple[str, ...]
    environment: dict[str, str]
    """All of it: nothing is inherited."""
    reads: tuple[Path, ...] = ()
    """All that it needs outside that folder and the system's own programs and libraries."""
    runtime_bytes: int = 0
    """Memory that the runtime needs for itself, on top of the solution's limit."""
    is_script: bool = False
    """`argv` is one Python file. A warm interpreter may fork and call its `main()`, having called
    `prepare(arguments)` if it has any, and `warm_up()` if more children are likely."""
    packages: str = ""
    """For a script: where those lie that it may import, as `host.packages` reads it."""
    streams: Literal["usual", "apart", "logged"] = "usual"
    """`apart`: requests come on descriptor 3 and replies go to 4, out of a solution's way.
    `logged`: all output goes to the file `host.streams.LOG`."""


class Passing(NamedTuple):
    """Which top-level statements to pass over, once a solution has failed to load as it is."""

    skip: Sequence[Place]
    hurries: bool
    """After the last of those, only what the functions may need is run."""


class Language(ABC):
    name: str
    title: str
    suffix: str
    comment: str
    """What begins a comment that runs to the end of the line."""
    spelling: Spelling
    tools: tuple[Tool, ...] = ()
    features: frozenset[Feature] = frozenset()
    """The optional parts of the data format that it takes. The others are refused."""
    keys: frozenset[str] = frozenset()
    """The same for the keys of tasks and cases, such as `object` and `prints`."""
    definition: str
    """A pattern for the start of a line that defines a function. Its one group is the name."""
    module_head = ""
    """The same for a module."""
    tiny_solution: str
    """Of the exercise `tiny`, whose function `same` returns its one argument, a bool."""
    import_words: tuple[str, ...]
    """What begins a line that brings in another module."""
    build_folders: tuple[str, ...] = ()
    """What its tools make in a project's folder."""
    project_sources: tuple[str, ...] = ()
    """The stems of sources that belong to any project, and so are never a solution."""
    notebooks: Notebooks | None = None
    compiles: bool = False
    """`build` compiles the solution and the suite's snippets. It is not given those of hidden
    cases until their turn comes, in a second build and a new folder."""
    built_files: tuple[str, ...] = ()
    """What `build` makes that a case with a folder of its own needs there too."""
    seeds_random_numbers: bool = True
    has_fixed_hash_seed: bool = False
    """polykata sets the seed that orders its sets, so `verify` tries another."""
    has_drafts: bool = False
    """It has `draft`, and its driver takes `redo` and `trace`."""
    mutation: MutationRules | None = None
    """With these, `mutants` changes tokens, and only the compiler knows which changes are valid."""

    @property
    def folder(self) -> Path:
        return Path(str(sys.modules[type(self).__module__].__file__)).parent

    # Generating

    @abstractmethod
    def solution_path(self, slug: str) -> str:
        """Where the stub lies in the exercise's folder. It comes from the template `stub`."""

    @abstractmethod
    def project_files(self, slug: str) -> dict[str, str]:
        """The native tests and the project's files: path, then the name of its template."""

    def cannot_hold(self, type_: Type) -> Iterator[tuple[str, str]]:
        """A problem and its remedy, if the language has no form for this type itself."""
        return iter(())

    def cannot_write(self, scalar: Value, type_: Type) -> Iterator[tuple[str, str]]:
        """The same for a number, a character or a string."""
        return iter(())

    def cannot_combine(self, first: Type, second: Type) -> Iterator[tuple[str, str]]:
        """The same for two of an exercise's records and enums, which share a module."""
        return iter(())

    def cannot_run(self, snippet: Operation) -> Iterator[tuple[str, str]]:
        """The same for the code of a `call`."""
        return iter(())

    # Judging

    @abstractmethod
    def is_helper(self, path: PurePosixPath) -> bool:
        """Whether a file in a solution's folder goes with it. Tests must not: they hold answers."""

    def is_notebook(self, file_name: str) -> bool:
        return bool(self.notebooks and self.notebooks.stem_of(file_name))

    def source_text(self, data: bytes, name: str) -> str:
        return decode_text(data, name)

    def build(self, suite: Suite, folder: Path) -> Sequence[Command]:
        """What compiles the solution staged in `folder`, once. It may put files there first."""
        return ()

    def stepwise_build(self, suite: Suite, folder: Path, passing: Passing) -> Sequence[Command]:
        """For a language whose driver cannot pass over a statement unless the source is changed."""
        return self.build(suite, folder)

    def set_aside(self, output: str, folder: Path) -> bool:
        """After a failed build: takes out the snippets that did not compile, so that each costs
        only its own task. If it took any out, the same command is run again."""
        return False

    def warm_compiler(self) -> Command | None:
        """A process that does the work of `build`'s commands for one solution after another.

        It must run none of a solution's code, and keep nothing that could change a later result.
        """
        return None

    def compile_error(self, output: str, folder: Path) -> Raised | None:
        """The student's mistake in the output of a failed build. None blames the toolchain."""
        return None

    def dispensable(self, error: Raised, folder: Path) -> Place | None:
        """The top-level statement that a compile error lies in, if the rest may do without it."""
        return None

    @abstractmethod
    def driver(self, suite: Suite, folder: Path) -> Command:
        """The process that loads the solution and answers requests; again after each crash."""

    def is_placeholder_in_the_way(self, line: str, below: Sequence[str]) -> bool:
        """Whether the line that raised the stub's exception has more code under it in its block."""
        code = (x for x in below if x.strip() and not x.lstrip().startswith(self.comment))
        indents = [len(x) - len(x.lstrip()) for x in (line, next(code, ""))]
        # After a definition or an arm of a `match` that fits on one line, the next one may follow.
        return indents[0] == indents[1] > 0 and not line.lstrip().startswith(("def ", "|"))

    def crash(self, last_words: str) -> Stopped | None:
        """Why the driver died, if what the runtime wrote tells."""
        return None

    def toolchain(self) -> str:
        """Its versions. A stored verdict holds only while they stay. Raises Fault."""
        return ", ".join(f"{tool.program} {tool.find()[1]}" for tool in self.tools)

    def versions(self, packages: tuple[Package, ...]) -> tuple[str, ...]:
        """Of each, as it is installed. Raises Fault, with the command, for one that is not."""
        return ()

    def prepare(self) -> None:  # noqa: B027
        """Fetches now what a solution might need later, on a machine that will be offline."""

    def notes(self) -> Sequence[str]:
        """For `doctor`: what else the language needs, and whether it is there."""
        return ()

    # Reading a source without running it

    def defined_names(self, source: str) -> set[str]:
        return set(re.findall(f"(?m)^{self.definition}", source))

    def module_names(self, source: str) -> list[str]:
        """The outermost, in a language whose sources name their modules."""
        return re.findall(f"(?m)^{self.module_head}", source) if self.module_head else []

    def imported_names(self, source: str) -> set[str]:
        """Every word on the lines that import: modules, and what is taken from them."""
        lines = re.findall(rf"(?m)^[ \t]*+(?:{'|'.join(self.import_words)})[ \t](.*)", source)
        return {x for line in lines for x in re.findall(r"\w+", line.partition(self.comment)[0])}

    def draft(self, source: str, without: Collection[int]) -> Draft | None:
        """For editing, without the top-level statements that begin on these lines."""
        return None

    def uncalled(self, source: str) -> tuple[str, int] | None:
        """If a program calls none of its functions: the one to call, and its line."""
        return None

    def is_private(self, name: str) -> bool:
        return name.startswith("_")

    def is_type_name(self, name: str) -> bool:
        return name[:1].isupper()

    def parameters(self, function: str, source: str, line: int) -> Sequence[Parameter]:
        """Of the definition that begins at `line` of a source that loads. Empty if unknown."""
        return ()

    def cannot_review(self, word: str) -> Iterator[tuple[str, str]]:
        """A problem and its remedy, if a word under `forbid` or `require` is surely a slip."""
        return iter(())

    def reviews(self, suite: Suite, solution: Solution) -> Sequence[Review]:
        """How a source that loads keeps each task's `forbid` and `require`, if `keys` has those."""
        return [Review()] * len(suite.tasks)

    # Verifying

    def mutants(self, source: str, is_program: bool = False) -> Sequence[Mutant]:
        """The source with one small change each, always in the same order. May raise Unmutable.

        `is_program`: some task runs the file as its user would.
        """
        from polykata.languages.contract.token_mutants import mutants

        return mutants(source, self.mutation) if self.mutation else ()

    def variants(self, source: str, is_program: bool, given: frozenset[str]) -> Sequence[Variant]:
        """The source with one accidental choice made otherwise in each. May raise Unmutable.

        `given` has the keyword of each kind of value that it is called with, such as `set`.
        """
        from polykata.languages.contract.token_mutants import variants

        return variants(source, self.mutation) if self.mutation else ()

    # Native tests

    @abstractmethod
    def native_tests(self, folder: Path) -> Command:
        """What a student runs in a copy of the exercise's folder. Its environment adds to ours."""

    def native_tests_in_turn(self, slug: str) -> Command | None:
        """A quicker way to run them with many solutions, in one copy of the exercise's folder.

        It reads a JSON list of sources, and for each writes a line of JSON: whether the tests
        passed, and their output.
        """
        return None

    @abstractmethod
    def failed_tests(self, output: str) -> set[tuple[int, str]]:
        """From the tests' output: the task's number and the case's identifier."""
