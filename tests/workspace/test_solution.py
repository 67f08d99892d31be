"""The example beside a student's solution: `solution`, the key `s`, and a course's opt-in."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from courses import COMMAND, Kata, case, exercise, files_in, polykata, task, write
from polykata.model.wording import width
from terminals import Terminal

OPT_IN = "format = 1\nshow_examples = true\n"
ADDRESS = f"https://example.org/{'long/' * 20}floor_(division)"
NOTE = f"Two slashes [round `down`]({ADDRESS}), unlike `x[0](https://a)`.\n"
OWN = "def double(n):\n    return n + n  # mine\n\n\ndef halve(n):\n    return n >> 1\n"
SOLUTION = Path("twice/twice.py")


@pytest.fixture
def course(small_course, tmp_path):
    root = shutil.copytree(small_course, tmp_path / "course")
    write(root / "exercises/python/twice/.meta/example.md", NOTE)
    write(root / "canonical-data/course.toml", f'\ufeff{OPT_IN}title = "Sums"\n')
    return root


@pytest.fixture
def opened(course, tmp_path, monkeypatch):
    """A workspace of a course that shows its examples, as the current folder."""
    assert polykata("init", tmp_path / "katas", "--course", course).status == 0
    monkeypatch.chdir(tmp_path / "katas")
    monkeypatch.setenv("COLUMNS", "80")


def test_after_passing_the_example_stands_beside_the_solution_above_its_note(opened):
    write(SOLUTION, OWN)
    assert "`polykata solution twice` shows" in polykata("check", "twice").out
    assert "polykata solution" not in polykata("check", "twice", "--task", 1).out
    done = polykata("solution")
    assert done.status == 0
    assert done.out.splitlines()[:4] == [
        "Your twice.py            │ The example",
        "                         │",
        "def double(n):           │ def double(n):",
        "    return n + n  # mine │     return 2 * n",
    ]
    assert done.out.endswith(
        f"Two slashes round `down` [1], unlike `x[0](https://a)`.\n\n[1] {ADDRESS}\n"
    )
    assert Path("README.md").read_text().startswith("# Sums: exercises in Python\n")


def test_what_is_too_wide_is_stacked_and_stays_text(opened, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    remark = f"# [bold]\x1b[2J{'wide ' * 20}end"
    write(SOLUTION, f"{OWN}{remark}\n")
    spelt = remark.replace("\x1b", "\\x1b")
    assert f"\n{spelt}\n\nThe example\n\ndef double(n):\n" in polykata("solution", "twice").out


def test_a_wide_window_folds_a_long_line_to_keep_both_side_by_side(opened, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    write(SOLUTION, f"# {'広い ' * 25}end\n{OWN}")
    lines = polykata("solution").out.partition("\n\n")[0].splitlines()
    assert len({width(line.partition("│")[0]) for line in lines}) == 1
    assert max(map(width, lines)) <= 100
    assert re.match(r"  ↪ (広い )+end +│", lines[3])


@pytest.mark.parametrize(
    ("change", "said"), [((">> 1", ">> 2"), "task 2 does not yet"), (("):", ")"), "does not load")]
)
def test_the_present_file_must_pass_whatever_the_notes_say(opened, change, said):
    write(SOLUTION, OWN.replace(*change))
    assert "polykata solution" not in polykata("check", "twice").out
    notes = Path(".polykata/local/twice.json")
    write(notes, json.dumps(json.loads(notes.read_text()) | {"passed": 2, "score": 2}))
    done = polykata("solution", "twice")
    assert (done.status, said in done.out, "polykata watch twice" in done.out) == (1, True, True)
    assert "2 * n" not in done.out


def test_with_no_name_it_is_the_exercise_here_or_else_the_one_saved_last(opened, monkeypatch):
    assert polykata("solution").out.startswith("twice: The example is shown once")
    os.utime(write(SOLUTION, OWN), (0, 0))
    write(Path("echo/echo.py"), "def echo(y):\n    return y\n")
    shown = polykata("solution").out
    assert shown.startswith("Your echo.py")
    assert "About the example" not in shown
    monkeypatch.chdir("twice")
    assert polykata("solution").out.startswith("Your twice.py")


def test_no_search_finds_the_example_or_its_note(opened):
    everything = b"".join(files_in(Path()).values())
    assert [x for x in (b"2 * n", b"# the example", b"slashes") if x in everything] == []


def test_opting_out_removes_every_example_though_one_exercise_is_named(opened, course):
    write(SOLUTION, OWN)
    write(course / "canonical-data/course.toml", OPT_IN.replace("true", "false"))
    assert "2 updated" in polykata("init", ".", "echo", "--course", course).out
    assert not any(b'"example"' in x for x in files_in(Path(".polykata")).values())
    done = polykata("solution", "twice")
    assert (done.status, "holds no example" in done.out) == (1, True)
    assert "0 updated" in polykata("init", ".", "--course", course).out


def test_a_course_that_says_nothing_shows_nothing(workspace):
    write(SOLUTION, OWN)
    assert "polykata solution" not in polykata("check", "twice").out
    done = polykata("solution")
    assert (done.status, "holds no example" in done.out) == (1, True)


def test_a_damaged_example_is_told(opened):
    guide = Path(".polykata/exercises/twice.json")
    write(guide, json.dumps(json.loads(guide.read_text()) | {"example": "?"}))
    done = polykata("solution", "twice")
    assert (done.status, "twice.json: is missing or damaged" in done.err) == (3, True)


def test_the_key_shows_it_only_while_the_saved_file_passes(opened):
    with Terminal(*COMMAND, "watch", NO_COLOR="") as terminal:
        terminal.shows("Task 1. double")
        terminal.press("s")
        terminal.shows("shown once every task passes", "Task 1. double")
        assert b"# the example" not in terminal.raw
        write(SOLUTION, OWN)
        terminal.shows("Well done", "Press s to see the example", "s solution")
        terminal.press("s")
        terminal.shows("# mine │     return 2 * n", "Two slashes", "s back")
        assert terminal.screen.buffer[4][0].fg != "default"
        terminal.press("s")
        terminal.shows("Well done")
        terminal.press("s")
        terminal.shows("s back")
        write(SOLUTION, OWN.replace(">> 1", ">> 2"))
        terminal.shows("Task 2. halve", "h hint")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("format = 1\nshow_example = true", ":2: there is no key `show_example`; did you mean"),
        ('format = 1\n\nshow_examples = "no"', ":3: `show_examples` wants true or false"),
        ("format = 1\n[title]\nx = 1", ":2: `title` wants text in quotes"),
        ("format = true", ":1: `format` wants a whole number"),
        ("format = 0", ":1: there is no format 0"),
        ("novel = 1\nformat = 2", ":2: format 2 is for a newer polykata; upgrade"),
        ("show_examples = true", ":1: `format` is missing; write `format = 1`"),
        ("format = 1\nshow_examples = True\n", ":2:17: this is not TOML"),
        ('format = 1\ntitle = "Sums', ":2: this is not TOML"),
    ],
)
def test_a_mistake_in_the_settings_is_located(course, tmp_path, text, said):
    write(course / "canonical-data/course.toml", text)
    for command in (["init", tmp_path / "katas"], ["verify"]):
        done = polykata(*command, "--course", course)
        assert (done.status, done.err.count("\n")) == (2, 1)
        assert f"course.toml{said}" in done.err
    assert not (tmp_path / "katas").exists()


SOURCES = {
    "gleam": "pub fn same(n: Int) -> Int {\n  n + 0\n}\n",
    "elixir": "defmodule Kata do\n  def same(n), do: n + 0\nend\n",
    "fsharp": "module Kata\nlet same (n: int) : int = n + 0\n",
}


@pytest.mark.parametrize("name", [pytest.param(x, marks=pytest.mark.toolchain(x)) for x in SOURCES])
def test_other_languages_have_their_examples(name, tmp_path, monkeypatch):
    about = exercise(task("same", {"n": "int"}, "int", case(1, n=1)), languages=[name])
    kata = Kata.written(tmp_path, about, SOURCES[name], language=name)
    write(tmp_path / "canonical-data/course.toml", OPT_IN)
    assert kata.run("init", tmp_path / "katas", "--language", name).status == 0
    monkeypatch.chdir(tmp_path / "katas")
    write(Path("kata", kata.language.solution_path("kata")), SOURCES[name].replace("+ 0", "* 1"))
    with Terminal(*COMMAND, "solution", patience=60, NO_COLOR="") as terminal:
        terminal.shows("│ The example", "n * 1", "n + 0")
        assert terminal.screen.buffer[2][0].fg != "default"
