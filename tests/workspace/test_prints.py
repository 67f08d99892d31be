"""What `watch` shows of a student's own prints."""

from pathlib import Path

import pytest

from courses import COMMAND, Kata, case, exercise, polykata, task, write
from terminals import Terminal

SOLUTION = Path("twice/twice.py")


def text(terminal):
    return "\n".join(line.rstrip() for line in terminal.screen.display)


def entered(kata, monkeypatch):
    done = kata.generated().run("init", kata.root / "katas", "--language", kata.language.name)
    assert done.status == 0, done.err
    monkeypatch.chdir(kata.root / "katas")
    return Path(kata.slug, kata.language.solution_path(kata.slug))


def test_the_top_level_and_passing_calls_are_shown_but_no_hidden_case(workspace, right):
    source = right.replace("return 2 * n", "print('n is', n); return 2 * n")
    write(SOLUTION, f"{source}print('before\\x1b[2J')\n1 / 0\nprint('after')\n")
    with Terminal(*COMMAND, "watch", "twice") as terminal:
        terminal.shows("Well done", "q quit")
        assert (
            "The top level printed:\n    before\\x1b[2J\n    after\n"
            "double(2) passed, and printed:\n    n is 2\n\n"
        ) in text(terminal)
        assert b"71707" not in terminal.raw
    assert "after" not in polykata("check", "twice", "--format", "json").out


def test_a_flood_is_cut_and_leaves_the_failure_on_a_small_screen(workspace, right):
    write(SOLUTION, right.replace("// 2", "// 3") + "for n in range(10**4): print('row', n)\n")
    with Terminal(*COMMAND, "watch", size=(80, 20)) as terminal:
        terminal.shows("got       0", "row 0", "↓ more")
        terminal.press("j" * 20)
        terminal.shows("row 19", "[and more]", "Round down.")
        assert "row 20" not in text(terminal)


def test_a_print_in_one_task_does_not_crowd_out_that_of_another(tmp_path, monkeypatch):
    cases = [case(n, n=n) for n in range(6)]
    tasks = (task(name, {"n": "int"}, "int", *cases) for name in ("first", "second"))
    source = "def first(n):\n    return n\ndef second(n):\n    return n\n"
    solution = entered(Kata.written(tmp_path, exercise(*tasks), source), monkeypatch)
    write(solution, source.replace("return", "print(n); return"))
    with Terminal(*COMMAND, "watch") as terminal:
        terminal.shows("first(1) passed", "second(1) passed", "8 more passing cases printed too.")


def test_a_programs_answer_is_not_repeated_but_its_standard_error_is_shown(tmp_path, monkeypatch):
    run = {"description": "a name", "stdin": "Ada\n", "prints": "Hello Ada\n"}
    greet = {"title": "Greet", "program": "greet", "cases": [run]}
    source = "import sys\nname = input()\nprint('Hello', name)\n"
    solution = entered(Kata.written(tmp_path, exercise(greet), source), monkeypatch)
    write(solution, source + "print('length', len(name), file=sys.stderr)\n")
    with Terminal(*COMMAND, "watch") as terminal:
        terminal.shows("Well done", "passed, and printed:", "length 3", "q quit")
        assert "Hello" not in text(terminal)


def compiled(language, source, *texts):
    return pytest.param(language, source, texts, marks=pytest.mark.toolchain(language), id=language)


@pytest.mark.parametrize(
    ("language", "source", "texts"),
    [
        compiled("gleam", 'pub fn same(n: Int) -> Int {\n echo "inside"\n n\n}\n'),
        compiled(
            "elixir",
            'defmodule Kata do\n def same(n) do\n IO.puts("inside")\n n\n end\nend\n'
            'IO.puts("outside")\n',
            "The top level printed:\n    outside\n",
        ),
        compiled(
            "fsharp",
            'module Kata\nlet same (n: int) : int =\n    printfn "inside"\n    n\n'
            'printfn "outside"\n',
            "The top level printed:\n    outside\n",
        ),
    ],
)
def test_prints_are_shown_in_other_languages(language, source, texts, tmp_path, monkeypatch):
    about = exercise(task("same", {"n": "int"}, "int", case(1, n=1)), languages=[language])
    write(entered(Kata.written(tmp_path, about, source, language=language), monkeypatch), source)
    with Terminal(*COMMAND, "watch", patience=40) as terminal:
        terminal.shows("Well done", "q quit")
        above, _, below = text(terminal).partition("passed, and printed:\n")
        assert "inside" in below
        assert all(expected in above for expected in texts)
