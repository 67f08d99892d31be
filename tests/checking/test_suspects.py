"""`--locate` and `--trace`."""

import json
from textwrap import dedent

import pytest

from courses import Kata, case, exercise, polykata, task, write
from polykata import api

ABOVE = task(
    "above",
    {"marks": "list[int]", "bar": "int"},
    "list[int]",
    case([5, 9], marks=[1, 5, 3, 9], bar=3),
    case([], marks=[2], bar=7),
    case([4, 6], marks=[4, 0, 6], bar=0),
    case([], marks=[], bar=1),
)
LOWEST = task(
    "lowest",
    {"marks": "list[int]"},
    "int",
    case(2, marks=[4, 2, 7]),
    case(3, marks=[3, 8]),
    case(1, marks=[6, 5, 1]),
    case(0, marks=[]),
    case(-777, hidden=True, marks=[-777, 4]),
    timeout=0.3,
)
RIGHT = """\
def above(marks, bar):
    kept = []
    for at in range(len(marks)):
        if marks[at] > bar:
            kept.append(marks[at])
    return kept


def lowest(marks):
    if not marks:
        return 0
    least, at = marks[0], 0
    while at < len(marks):
        least = min(least, marks[at])
        at += 1
    return least
"""
WRONG = RIGHT.replace("> bar", ">= bar")
LOOK = "Look at line 4: a small change there makes this task pass."


@pytest.fixture(scope="module")
def kata(tmp_path_factory):
    return Kata.written(tmp_path_factory.mktemp("marks"), exercise(ABOVE, LOWEST), RIGHT)


def suspect(kata, source, function, *options):
    return kata.judged(source, "--locate", *options).failure(function).get("suspect")


@pytest.mark.parametrize(
    ("old", "new", "line", "change"),
    [
        ("> bar", ">= bar", 4, "the comparison"),
        ("range(len(marks))", "range(len(marks) - 1)", 3, "the loop's bound"),
        ("append(marks[at])", "append(marks[bar])", 5, "which variable is used"),
        ("append(marks[at])", "append(at)", 5, "whether you need an item or its"),
        ("marks[at] > bar", "marks(at) > bar", 4, "the brackets"),
        ("kept.append", "kept = kept.append", 5, "whether a method gives back `None`"),
        ("kept.append", "kpet.append", 5, "the spelling of a name"),
        ("    return kept", "        return kept", 6, "whether the `return` comes too early"),
        ("return kept", "print(kept)", 6, "whether you need `print` or `return`"),
        ("    return kept\n", "", 5, "whether a `return` is missing"),
        ("min(", "max(", 14, "which function or method is called"),
        ("        at += 1", "    at += 1", 15, "the indentation"),
        ("    if not marks:\n        return 0\n", "", 10, "whether an empty input needs"),
        ("return kept", "raise kept", 6, "whether you need `raise` or `return`"),
        ("return kept", "print('kept', kept)", 6, "whether you need `print` or `return`"),
        ("at += 1", "at += 1\n        return least", 16, "whether the `return` comes too early"),
    ],
)
def test_names_the_line_and_then_the_kind_of_change(kata, old, new, line, change):
    judged = kata.judged(RIGHT.replace(old, new), "--locate", "--locate")
    found = judged.failure(*judged.failed)["suspect"]
    assert (found["line"], found["change"][: len(change)]) == (line, change)
    assert "also" not in found


def test_says_where_and_not_what_and_changes_nothing_else(kata):
    plain, located = kata.judged(WRONG), kata.judged(WRONG, "--locate")
    assert located.failure("above").pop("suspect") == {"file": "kata.py", "line": 4}
    assert located.data == plain.data


def test_the_text_gives_the_verdict_first(kata):
    plain, located = kata.check(WRONG).out, kata.check(WRONG, "--locate").out
    assert located.startswith(plain)
    assert LOOK in located.removeprefix(plain)
    assert "comparison" not in located


def test_two_changes_are_both_named(kata):
    source = WRONG.replace("kept.append", "kept = kept.append")
    also = {"file": "kata.py", "line": 5}
    assert suspect(kata, source, "above") == {"file": "kata.py", "line": 4, "also": also}
    assert "Look at line 4 and line 5: a small change in each" in kata.check(source, "--locate").out


def test_says_nothing_without_proof(kata):
    source = RIGHT.replace("return kept", "return [len(marks)] * 7").replace(
        "kept = []", "kept = 3"
    )
    assert kata.check(source, "--locate") == kata.check(source)


def test_uses_no_hidden_case(kata):
    only_hidden = RIGHT.replace("return least", "return max(least, 0)")
    assert suspect(kata, only_hidden, "lowest") is None
    assert suspect(kata, only_hidden.replace("min(", "max("), "lowest")["line"] == 14
    assert "777" not in kata.check(only_hidden, "--trace").out


def test_an_edit_must_pass_the_probes_too(kata_of):
    small = {"type": "int", "min": 0, "max": 50}
    double = task("double", {"n": small}, "int", case(4, n=2), probes=20)
    kata = kata_of(exercise(double), "def double(n): return n * 2").generated()
    # With a 2 for the 1 it would pass the written case.
    assert suspect(kata, "def double(n):\n    return 2 + len([0]) * 1\n", "double") is None


def test_an_edit_must_keep_the_rules(kata_of):
    largest = task("largest", {"marks": "list[int]"}, "int", case(7, marks=[3, 7]), forbid=["max"])
    kata = kata_of(exercise(largest), "def largest(marks): return sorted(marks)[-1]")
    assert suspect(kata, "def largest(marks):\n    return min(marks)\n", "largest") is None


def test_a_validator_decides_what_passes(kata_of):
    kata = kata_of(exercise(task("even", {"n": "int"}, "int", case(4, n=2), case(6, n=3))))
    validator = "def even(input, expected, got):\n    return 'it is odd' if got % 2 else None\n"
    write(kata.root / "canonical-data/validators/kata.py", validator)
    assert suspect(kata, "def even(n):\n    return 101\n", "even")["line"] == 2


def test_a_line_that_was_passed_over_is_not_in_the_way(kata):
    assert suspect(kata, "print(1 / 0)\n" + WRONG + "print(above(1))\n", "above")["line"] == 5


@pytest.mark.parametrize(
    "top_level",
    ["import time; time.sleep(0.4)", "for n in range(300_000): pass"],
)
def test_a_slow_top_level_is_not_in_the_way(kata, top_level):
    assert suspect(kata, f"{WRONG}{top_level}\n", "above")["line"] == 4


def test_a_long_top_level_is_not_in_the_way_of_a_second_edit(kata):
    source = WRONG.replace("range(len(marks))", "range(1, size(marks))")
    found = suspect(kata, f"for n in range(9000): pass\nsize = len\n{source}", "above")
    assert (found["line"], found["also"]["line"]) == (5, 6)


def test_an_exercise_can_switch_it_off(kata_of):
    kata = kata_of(exercise(ABOVE, locate=False), RIGHT)
    done = kata.check(WRONG, "--locate")
    assert (done.out, done.status) == (kata.check(WRONG).out, 1)
    assert "switched off" in done.err


PROGRAM = """
format: 1
exercise: kata
title: Kata
tasks:
  - title: Add up
    program: add_up
    cases:
      - {description: two, stdin: "2\\n", files: {a.txt: "1\\n2\\n"}, prints: "6", writes: {log: x}}
      - {description: five, stdin: "5\\n", files: {a.txt: "4\\n"}, prints: "20", writes: {log: x}}
"""
ADD_UP = """\
factor = int(input("Times? "))
total = 0
for line in open("a.txt"):
    total += int(line)
open("log", "a").write("x")
print(total * factor)
"""


def test_a_program_with_input_and_files(kata_of):
    kata = kata_of(PROGRAM, ADD_UP)
    assert suspect(kata, ADD_UP.replace("total += ", "total = "), "add_up")["line"] == 4
    out = kata.check(ADD_UP.replace("total = 0", "total = 1"), "--trace").out
    assert "4      total += int(line)" in out
    assert "[total = 4]" in out


def test_a_program_whose_endless_loop_prints(kata_of):
    verse = "{} bottles stand on the old garden wall, and one of them is about to fall\n"
    texts = {n: "".join(map(verse.format, range(n, 0, -1))) for n in (1, 3)}
    cases = [{"description": f"from {n}", "stdin": f"{n}\n", "prints": x} for n, x in texts.items()]
    kata = kata_of(exercise({"title": "Count", "program": "count", "cases": cases}))
    source = f"n = int(input())\nwhile n > 0:\n    print({verse[:-1]!r}.format(n))\nn -= 1\n"
    failure = kata.judged(source, "--locate", "--trace").failure("count")
    assert failure["message"].startswith("stopped after printing")
    assert (failure["suspect"]["line"], failure["panels"][-1]["kind"]) == (4, "trace")


def test_a_trace_shows_calls_in_order_and_what_earlier_calls_left(kata, monkeypatch):
    monkeypatch.setenv("LINES", "50")
    source = """\
        seen = []
        def one(mark):
            seen.append(mark)
            return mark
        def lowest(marks):
            first = one(min(marks))
            return min(seen)
    """
    judged = kata.judged(source, "--trace", "--task", "2")
    rows = [row["actual"] for row in judged.failure("lowest")["panels"][-1]["rows"]]
    assert [(" ".join(row[0][1].split()), *(x for _, x in row[1:])) for row in rows] == [
        ("5 def lowest(marks):", "seen = [2], marks = [3, 8]"),
        ("6 first = one(min(marks))",),
        ("2 │ def one(mark):", "seen = [2], mark = 3"),
        ("3 │ seen.append(mark)", "seen = [2, 3]"),
        ("4 │ return mark", "returns 3"),
        ("6 first = one(min(marks))", "seen = [2, 3], first = 3"),
        ("7 return min(seen)", "returns 2"),
    ]


OBJECT = """
format: 1
exercise: kata
title: Kata
tasks:
  - title: Jar
    object: Jar
    parameters: {size: int}
    methods: {fill: {parameters: {amount: int}, returns: int}}
    cases:
      - description: filled twice
        input: {size: 9}
        steps:
          - {call: fill, input: {amount: 2}, expected: 7}
          - {call: fill, input: {amount: 3}, expected: 4}
          - {call: fill, input: {amount: 1}, expected: 3}
"""
JAR = """\
class Jar:
    def __init__(self, size):
        self.size = self.room = size

    def fill(self, amount):
        self.room = self.size - amount
        return self.room
"""


def test_an_object(kata_of):
    kata = kata_of(OBJECT)
    judged = kata.judged(JAR, "--locate", "--trace")
    failure = judged.failure(*judged.failed)
    assert failure["suspect"]["line"] == 6
    notes = [row["actual"][-1][1] for row in failure["panels"][-1]["rows"]]
    assert notes[-2:] == ["self.room = 6", "returns 6"]  # It ends with the step that went wrong.


def test_a_notebook_is_told_its_cell(kata, tmp_path):
    cells = [{"cell_type": "code", "source": text} for text in WRONG.split("\n\n\n")[::-1]]
    path = write(tmp_path / "kata.ipynb", json.dumps({"nbformat": 4, "cells": cells}))
    assert suspect(kata, path, "above") == {"file": "kata.ipynb", "cell": 2, "line": 4}


def test_the_api_locates(kata, tmp_path):
    verdict = api.check(write(tmp_path / "kata.py", WRONG), course=kata.root, locate=True)
    assert LOOK in api.report(verdict)


def test_in_a_workspace_asking_again_tells_the_kind(kata, tmp_path, monkeypatch):
    assert kata.run("init", tmp_path / "katas").status == 0
    monkeypatch.chdir(write(tmp_path / "katas/kata/kata.py", WRONG).parent)
    assert "check --locate" in polykata("hint").out
    first, second = (polykata("check", "--locate").out for _ in range(2))
    assert (LOOK in first, "the comparison" in first, "the comparison" in second) == (1, 0, 1)
    write(tmp_path / "katas/kata/kata.py", WRONG + "# another try\n")
    assert "the comparison" not in polykata("check", "--locate").out


def test_grade_adds_the_line_only_when_asked(kata, tmp_path):
    write(tmp_path / "class/s1001/kata.py", WRONG)
    write(tmp_path / "class/s1002/kata.py", RIGHT)

    def graded(*options):
        assert (
            kata.run("grade", tmp_path / "class", "--out", tmp_path / "out", *options).status == 0
        )
        grades = json.loads((tmp_path / "out/grades.json").read_text())["grades"]
        feedback = (tmp_path / "out" / grades[0]["feedback"]).read_text()
        found = grades[0]["tasks"][0]["failure"].get("suspect")
        return [x["score"] for x in grades], found, LOOK in feedback

    assert graded("--locate") == ([1, 2], {"file": "kata.py", "line": 4}, True)
    assert graded() == ([1, 2], None, False)


def test_a_trace_shows_the_lines_and_what_changed(kata, monkeypatch):
    monkeypatch.setenv("LINES", "50")
    out = kata.check(RIGHT.replace("min(", "max("), "--trace", "--task", "2").out
    shown = """\
         9  def lowest(marks):                     [marks = [4, 2, 7]]
        10      if not marks:
        12      least, at = marks[0], 0            [least = 4, at = 0]
        13      while at < len(marks):
        14          least = max(least, marks[at])
        15          at += 1                        [at = 1]
    """
    assert [x.strip() for x in dedent(shown).splitlines()] == [
        x.strip() for x in out.partition("what each changed\n")[2].splitlines()[:6]
    ]
    assert "[least = 7]" in out
    assert "[returns 7]" in out


def test_the_trace_of_an_endless_loop_fits_the_screen(kata, monkeypatch):
    monkeypatch.setenv("LINES", "30")
    out = kata.check(RIGHT.replace("at += 1", "at += 0"), "--trace", "--task", "2").out
    assert len(out.splitlines()) <= 30
    assert "more lines]" in out
    assert "followed no further" in out


def test_a_trace_shows_an_exception_and_keeps_text_harmless(kata):
    source = "def above(marks, bar):\n    bell = '\x07'\n    return marks[9]\n"
    out = kata.check(source, "--trace").out
    assert "[raises IndexError]" in out
    assert "\x07" not in out
