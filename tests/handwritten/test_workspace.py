import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from courses import COMMAND, files_in, polykata, process, write
from polykata import api

INSTRUCTIONS = (
    "# Instructions\n\n## 1. Double it\n\nTwice as much.\n\n## 2. Halve it\n\nRound down.\n"
)
HINTS = """\
# Hints

## General

- Try it on paper.

## 2. Halve it

- Python has [two kinds][division]
  of division.
  - One has two slashes.
* Use `//`.

[division]: https://example.org/division
[unused]: https://example.org/unused
"""
TILL = Path("corner-shop/till.py")


@pytest.fixture
def enter(shop, tmp_path, monkeypatch):
    """Makes a workspace the current folder, and takes the course away."""

    def entered():
        done = polykata("init", tmp_path / "katas", "--course", shop.root)
        assert done.status == 0, done.err
        shop.root.rename(tmp_path / "away")
        monkeypatch.chdir(tmp_path / "katas")

    shop.write(".docs/instructions.md", INSTRUCTIONS)
    shop.write(".docs/hints.md", HINTS)
    shop.write(".meta/example.py", shop.source() + "# the example\n")
    return entered


def progress():
    return " ".join(polykata("list").out.splitlines()[1].split()[2:])


def test_it_can_be_solved_and_reset_with_no_course(shop, enter):
    shop.write("logo.png", b"\x89PNG\0\r\n")
    enter()
    files = files_in(TILL.parent)
    pages = {"README.md", "HINTS.md", ".polykata.json"}
    assert set(files) == {"till.py", "till_test.py", "logo.png", *pages}
    assert (files["logo.png"], files["README.md"]) == (b"\x89PNG\0\r\n", INSTRUCTIONS.encode())
    assert not any(b"the example" in data for data in files_in(Path()).values())
    assert progress() == "0 / 2 not started"
    write(TILL, shop.source(half="pass"))
    assert progress() == "1 / 2 1 of 2 tasks"
    write(TILL, shop.source())
    assert process(sys.executable, "-m", "pytest", cwd=TILL.parent).status == 0
    write(TILL.with_name("till_test.py"), "1 / 0")
    assert (api.check().status, api.check().partial) == ("pass", False)
    assert polykata("reset").status == 0
    assert TILL.read_bytes() == files["till.py"]
    assert Path(".polykata/local/backups/corner-shop/till.1.py").read_text() == shop.source()


def test_hints_are_the_tasks_bullets_and_then_the_general_ones(shop, enter):
    enter()
    assert "task 1: Double it\n\nHint 1 of 1: Try it on paper.\n" in polykata("hint").out
    write(TILL, shop.source(half="pass"))
    first, second, third = (polykata("hint").out for _ in range(3))
    bullet = "Python has [two kinds][division]\n  of division.\n  - One has two slashes."
    assert f"Hint 1 of 3: {bullet}\n\n[division]: https://example.org/division\n\n`" in first
    assert "Hint 2 of 3: Use `//`.\n" in second
    assert "Hint 3 of 3: Try it on paper.\n" in third


def test_a_stub_that_does_not_load_still_gets_its_first_hint(shop, enter):
    shop.write("till.py", "# Write both functions.\n")
    enter()
    assert "Hint 1 of 1: Try it on paper." in polykata("hint").out
    write(TILL, "def (")
    assert "Mend that first" in polykata("hint").out


def test_watch_follows_the_saves(shop, enter):
    enter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, "watch"], **pipes) as watch:

        def shows(text):
            assert any(text in line for line in watch.stdout)

        try:
            shows("Edit corner-shop/till.py")
            shows("Twice as much.")
            write(TILL, shop.source(half="return 1"))
            shows("AssertionError: 1 != 2")
            shows("Round down.")
            watch.stdin.write("h")
            watch.stdin.flush()
            shows("Hint 1 of 3")
            write(TILL, shop.source(half="print('n is', n); return n // 2", top="print('up here')"))
            shows("Well done!")
            shows("The top level printed:")
            shows("up here")
            shows("halves passed, and printed:")
            shows("n is 4")
        finally:
            watch.stdin.write("q")


def test_nothing_hidden_enters_it_and_its_verdict_is_partial(shop, enter, tmp_path):
    shop.hide_tests()
    enter()
    found = [x for x, data in files_in(Path()).items() if b"secret" in (x.encode() + data).lower()]
    assert found == []
    write(TILL, shop.source(half="return -(-n // 2)"))
    here, graded = api.check(), api.check(TILL.parent, course=tmp_path / "away")
    assert (here.score, here.max_score, here.partial) == (3.5, 3.5, True)
    assert (graded.score, graded.max_score, graded.partial) == (2, 4.5, False)


def test_several_solution_files_are_all_the_students(shop, enter):
    shop.configure(solution=["till.py", "money/coins.py"])
    shop.write("money/coins.py", "TWO = None")
    enter()
    coins = write(TILL.parent / "money/coins.py", "TWO = 2")
    assert progress() == "0 / 2 0 of 2 tasks"
    write(TILL, shop.source("return TWO * n", top="from money.coins import TWO"))
    assert api.check().status == api.check(TILL).status == "pass"
    assert polykata("reset").out.count("is kept in") == 2
    assert (coins.read_text(), progress()) == ("TWO = None", "0 / 2 not started")


def test_init_again_brings_new_tests_and_keeps_the_work(shop, enter, tmp_path):
    enter()
    write(TILL, shop.source())
    shutil.copytree(tmp_path / "away", shop.root)
    assert "0 updated" in polykata("init", ".", "--course", shop.root).out
    assert polykata("check", TILL, "--course", shop.root).err == ""
    shop.write("till_test.py", "import till\ndef test_new(): assert till.half(9) == 4\n")
    assert "polykata init" in polykata("check", TILL, "--course", shop.root).err
    assert "1 updated" in polykata("init", ".", "--course", shop.root).out
    assert (TILL.read_text(), progress()) == (shop.source(), "1 / 1 1 of 1 tasks")


def test_init_never_writes_into_the_course(shop):
    before = files_in(shop.root)
    for folder in (shop.root, shop.folder.parent):
        assert polykata("init", folder, "--course", shop.root).status == 2
    assert files_in(shop.root) == before


@pytest.mark.parametrize(
    ("name", "key", "outside"),
    [
        ("corner-shop.json", "stubs", "../outside.py"),
        ("corner-shop.json", "stubs", "inner/.git/config"),
        ("corner-shop.suite.json", "given", "../outside.py"),
        ("corner-shop.suite.json", "given", "C:outside.py"),
    ],
)
def test_a_stored_path_cannot_lead_out_of_its_folder(enter, name, key, outside):
    enter()
    data = json.loads((path := Path(".polykata/exercises", name)).read_text())
    data[key][outside] = ""
    path.write_text(json.dumps(data))
    done = polykata("check", "corner-shop")
    assert (done.status, "damaged" in done.err) == (3, True)


def test_each_solution_file_is_shown_beside_its_example(shop, enter):
    shop.configure(solution=["till.py", "coins.py"], example=[".meta/example.py", ".meta/coins.py"])
    shop.write("coins.py", "TWO = None")
    shop.write(".meta/coins.py", "TWO = 2")
    shop.write(".meta/example.md", "Name your numbers.")
    write(shop.root / "canonical-data/course.toml", "format = 1\nshow_examples = true\n")
    enter()
    assert polykata("solution").status == 1
    write(TILL.with_name("coins.py"), "TWO = 1 + 1")
    write(TILL, shop.source("return TWO * n", top="from coins import TWO"))
    shown = polykata("solution").out
    for text in ("Your till.py", "# the example", "TWO = 1 + 1   │ TWO = 2", "Name your numbers."):
        assert text in shown
