import json
import os
import pty
import subprocess

import pytest

from courses import COMMAND

MIXED = "def first(n): return n\ndef second(n):\n    print('é' * 600)\n    return 1\n"


def test_text_is_a_checklist_with_the_first_failure_in_full(trio):
    out = trio.check(MIXED.replace("'é' * 600", "'\\x1b[2J', n")).out
    assert [" ".join(line.split()) for line in out.splitlines() if line] == [
        "Kata",
        "✓ 1. first",
        "✗ 2. second kata.py:2",
        "case 2",
        "second(2)",
        "expected 2",
        "got 1",
        "^ the result is one too small",
        "printed:",
        "\\x1b[2J 2",
        "✗ 3. third there is no `third`",
        "1 of 3 tasks passed. Score: 1 / 3",
    ]


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_is_refused(trio, no_color, coloured):
    ours, theirs = pty.openpty()
    with open(ours, "rb", 0) as screen, open(theirs, "wb") as terminal:
        env = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
        subprocess.run([*COMMAND, "check"], cwd=trio.folder, stdout=terminal, env=env, timeout=60)
        terminal.write(b"END")
        terminal.flush()
        shown = b""
        while not shown.endswith(b"END"):
            shown += screen.read(4096)
    assert b"Score" in shown
    assert (b"\x1b[" in shown) == coloured


def exercism(kata, solution):
    return json.loads(kata.check(solution, "--format", "exercism").out)


def test_exercism_results_follow_the_interface(trio):
    results = exercism(trio, MIXED)
    tests = results.pop("tests")
    assert results == {"version": 3, "status": "fail"}
    assert [x["task_id"] for x in tests] == [1, 1, 1, 2, 2, 2, 3, 3, 3]
    assert [x["status"] for x in tests] == ["pass"] * 4 + ["fail"] * 2 + ["error"] * 3
    assert [x["test_code"] for x in tests[:3]] == ["first(1)", "first(2)", "first(3)"]
    for test in tests:
        assert test.keys() <= {"name", "status", "message", "output", "test_code", "task_id"}
        assert ("message" in test) == (test["status"] != "pass")
        assert len(test.get("output", "")) == (500 if test["task_id"] == 2 else 0)


def test_exercism_has_a_message_for_a_solution_that_does_not_load(trio):
    results = exercism(trio, "def first(")
    assert results["status"] == "error"
    assert "SyntaxError" in results["message"]


def test_exercism_counts_the_probes_of_a_task_as_one_test(pantry):
    results = exercism(pantry, pantry.example)
    assert results["status"] == "pass"
    assert [x["task_id"] for x in results["tests"]] == [1, 1, 1, 1, 2, 2, 2]
    assert all(x["name"] and x["test_code"] for x in results["tests"])


LOOP = "for at in range(200): print('row', at)\n"


@pytest.mark.parametrize(
    "source", [f"def first(n):\n    {LOOP}", f"{LOOP}1 / 0\n"], ids=["a call", "the top level"]
)
def test_text_leaves_out_the_middle_of_many_printed_lines(trio, source):
    lines = [line.strip() for line in trio.check(source).out.splitlines()]
    rows = [f"row {at}" for at in range(200)]
    assert lines[lines.index("printed:") + 1 :][:31] == [
        *rows[:20],
        "[170 more lines]",
        *rows[-10:],
    ]
    assert "row 100" in trio.check(source, "--format", "json").out
