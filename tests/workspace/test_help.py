"""The keys `h`, `w` and `t` in `watch`."""

from pathlib import Path

from courses import COMMAND, case, exercise, task, write
from terminals import Terminal

SOLUTION = Path("twice/twice.py")


def text(terminal):
    return "\n".join(line.rstrip() for line in terminal.screen.display)


def test_w_names_the_line_and_then_the_kind_until_the_next_save(workspace, right):
    wrong = right.replace("// 2", "// 3")
    write(SOLUTION, wrong)
    line = wrong[: wrong.index("// 3")].count("\n") + 1
    with Terminal(*COMMAND, "watch", "twice") as terminal:
        terminal.shows("w where")
        assert "Look at" not in text(terminal)
        terminal.press("w")
        terminal.shows(f"Look at line {line}: a small change there", "Press w again")
        assert ", check " not in text(terminal)
        terminal.press("w")
        terminal.shows(f"In line {line}, check")
        write(SOLUTION, right)
        terminal.shows("Well done")
        assert "Look at" not in text(terminal)


def test_w_says_when_it_has_nothing(workspace, right):
    write(SOLUTION, right.replace("n // 2", "str(None)"))
    with Terminal(*COMMAND, "watch", "twice") as terminal:
        terminal.shows("w where")
        terminal.press("w")
        terminal.shows("There is no line to point at")


def test_t_fits_a_long_trace_on_the_screen_and_goes_back(workspace, right):
    looping = "def count():\n    for at in range(500):\n        last = at\n    return last\n"
    write(SOLUTION, right.replace("n // 2", "count()") + looping)
    with Terminal(*COMMAND, "watch", "twice", size=(80, 24)) as terminal:
        terminal.shows("t trace")
        terminal.press("t")
        terminal.shows("[at = 0]", "more lines]", "[returns 499]", "t back")
        assert "↓ more" not in text(terminal)
        terminal.press("t")
        terminal.shows("t trace", "Round down.")


def test_long_hints_leave_the_failure_on_a_small_screen(kata_of, tmp_path, monkeypatch):
    hints = [f"Idea {number}: {'think hard ' * 18}" for number in range(1, 6)]
    only = task("same", {"n": "int"}, "int", case(1, n=1), hints=hints)
    kata = kata_of(exercise(only), "def same(n):\n    return n\n").generated()
    assert kata.run("init", tmp_path / "katas").status == 0
    monkeypatch.chdir(tmp_path / "katas")
    write(Path("kata/kata.py"), "def same(n):\n    return 7\n")
    with Terminal(*COMMAND, "watch", size=(80, 24)) as terminal:
        terminal.shows("got       7")
        terminal.press("h" * 5)
        terminal.shows("Idea 5", "got       7", "↓ more")
        terminal.press("j" * 10)
        terminal.shows("Idea 1", "Idea 4")
