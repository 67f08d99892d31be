"""Elixir. It runs a solution's code while it compiles, so the driver compiles on `load`."""

import os
import re
from pathlib import Path, PurePosixPath

from polykata.languages._beam import ERLANG, BeamLanguage
from polykata.languages.contract import parameters as p
from polykata.languages.contract.language import Command
from polykata.languages.contract.parameters import Parameter
from polykata.languages.contract.toolchain import Tool, built_once, output_of, search_path
from polykata.languages.elixir.mutation import MUTATION
from polykata.languages.elixir.spelling import ElixirSpelling, file_stem
from polykata.model.suite import Suite

ELIXIR = Tool(
    "elixir", (1, 18), ("--version",), r"Elixir (\d+(?:\.\d+)+)", "https://elixir-lang.org/install"
)
_BRACKETS = ("()", "[]", "{}", "<>")
_SURVEY = """
    File.write!("home", Path.expand("..", :code.lib_dir(:elixir)))
    files = for name <- ["compiler.app", "elixir.app"], do: :code.where_is_file(to_charlist(name))
    applications = for file <- files, do: hd(elem(:file.consult(file), 1))
    File.write!("polykata_applications", :erlang.term_to_binary(applications))
"""


class Elixir(BeamLanguage):
    name = "elixir"
    title = "Elixir"
    suffix = ".ex"
    comment = "#"
    spelling = ElixirSpelling()
    mutation = MUTATION
    tools = (ERLANG, ELIXIR)
    features = frozenset({"json"})
    keys = frozenset({"call", "default", "prints", "stdin", "raises", "files", "writes"})
    definition = r"[ \t]*+def(?:delegate)?[ \t]++(\w+)"
    module_head = r"defmodule[ \t]++([\w.]+)"
    tiny_solution = "defmodule Tiny, do: def(same(flag), do: flag)\n"
    import_words = ("import", "alias", "require", "use")
    build_folders = ("_build",)

    def solution_path(self, slug: str) -> str:
        return f"lib/{file_stem(slug)}.ex"

    def project_files(self, slug: str) -> dict[str, str]:
        return {
            f"test/{file_stem(slug)}_test.exs": "tests",
            "test/test_helper.exs": "assertions",
            "mix.exs": "mix",
            ".formatter.exs": "formatter",
            ".gitignore": "gitignore",
        }

    def is_helper(self, path: PurePosixPath) -> bool:
        is_apart = path.parts[0].lower() in ("test", "deps", *self.build_folders)
        is_test = path.stem.lower().endswith("_test")
        return path.suffix.lower() == self.suffix and not is_apart and not is_test

    def driver(self, suite: Suite, folder: Path) -> Command:
        ERLANG.find()  # Without it, `elixir` would be blamed for not running.
        survey = _survey()
        libraries = Path((survey / "home").read_text(encoding="utf-8"))
        code = [libraries / name / "ebin" for name in ("elixir", "logger", "eex")]
        return self.node("polykata_elixir", runtime=[*code, survey])

    def parameters(self, function: str, source: str, line: int) -> list[Parameter]:
        tokens = p.tokens_after(function, source, line, self.comment)
        pieces = p.between_commas(tokens, _BRACKETS) if next(tokens, "") == "(" else []
        names = (
            None if x[0] in ("true", "false", "nil") else p.name_before("\\", x) for x in pieces
        )
        return [Parameter(name, "\\" in x) for name, x in zip(names, pieces, strict=True)]

    def native_tests(self, folder: Path) -> Command:
        ERLANG.find()
        argv = (str(ELIXIR.path.with_name("mix")), "test", "--no-color", "--seed", "0")
        environment = {"PATH": search_path(), "LANG": "C.UTF-8", "MIX_OS_CONCURRENCY_LOCK": "0"}
        return Command(argv, environment)

    def failed_tests(self, output: str) -> set[tuple[int, str]]:
        found = re.findall(r"^ *\d+\) test task (\d+): ([a-z0-9 ]+) \(", output, re.MULTILINE)
        return {(int(number), words.replace(" ", "_")) for number, words in found}


def _survey() -> Path:
    """Asked of Elixir itself, since what is on PATH may be a wrapper."""
    tools = [(os.path.realpath(tool.path), tool.find()[1]) for tool in (ERLANG, ELIXIR)]
    return built_once(
        "elixir-home",
        [repr(tools), _SURVEY],
        lambda folder: output_of([str(ELIXIR.path), "-e", _SURVEY], folder),
    )


LANGUAGE = Elixir()
