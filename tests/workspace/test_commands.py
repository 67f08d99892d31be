import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from courses import COMMAND, Kata, case, exercise, files_in, polykata, task, write
from polykata import api
from toolchains import LANGUAGES


def test_a_workspace_holds_no_answer_and_no_path(workspace, tmp_path):
    files = files_in(workspace)
    assert {"twice/twice.py", "twice/twice_test.py", "twice/README.md", "twice/HINTS.md"} < {*files}
    for secret in ("2 * n", "n + 2", "the example", "71707", "143414", "a secret", str(tmp_path)):
        assert not any(secret.encode() in content for content in files.values()), secret


def test_check_works_with_the_course_gone_and_says_that_the_grader_knows_more(workspace, right):
    write(workspace / "twice/twice.py", right)
    os.chdir("twice")
    done = polykata("check")
    assert done.status == 0
    assert "passed here" in done.out
    assert "The grader also tries" in done.out
    report = json.loads(polykata("check", "--format", "json").out)
    assert report["partial"]
    assert [x["name"] for x in report["tasks"][0]["cases"]] == ["case 1", "10 more inputs"]


def test_where_nothing_is_withheld_check_does_not_say_so(workspace):
    write(workspace / "echo/echo.py", "def echo(x):\n    return x\n")
    assert "grader" not in polykata("check", "echo").out


def test_at_the_top_check_passes_only_when_every_exercise_does(workspace, right):
    write(workspace / "twice/twice.py", right)
    done = polykata("check")
    assert done.status == 1
    assert "✗ 1. echo" in done.out
    assert "1 of 2 exercises solved" in done.out
    write(workspace / "echo/echo.py", "def echo(x):\n    return x\n")
    assert polykata("check").status == 0


def test_grade_ignores_what_a_student_changed_in_the_workspace(workspace, small_course, tmp_path):
    path = workspace / ".polykata/exercises/echo.suite.json"
    path.write_text(path.read_text().replace('"[1]","1"', '"[1]","5"'))
    write(workspace / "echo/echo.py", "def echo(x):\n    return 5\n")
    assert polykata("check", "echo").status == 0
    shutil.copytree(workspace, tmp_path / "class" / "ann")
    grades = api.grade(tmp_path / "class", tmp_path / "out", course=small_course, exercise="echo")
    assert [(x.submission.student, x.status) for x in grades] == [("ann", "fail")]


def test_init_again_adds_and_updates_but_never_touches_work(small_course, tmp_path, right):
    kata = Kata(shutil.copytree(small_course, tmp_path / "course"), "twice")
    root = tmp_path / "katas"
    kata.run("init", root, "twice")
    write(root / "twice/twice.py", right)
    write(root / "twice/twice_test.py", "# my own tests\n")
    kata.edit("function: halve", "function: half")
    write(kata.example, right.replace("halve", "half"))

    done = kata.run("init", root)
    assert "(1 added, 1 updated)" in done.out
    assert "twice.py: kept as you have it" in done.err
    assert (root / "twice/twice.py").read_text() == right
    assert (root / "twice/twice_test.py").read_text() == "# my own tests\n"
    assert "def half(" in (root / "twice/README.md").read_text()
    before = files_in(root)
    assert "kept" not in kata.run("init", root).err
    assert files_in(root) == before


def test_check_against_a_newer_course_says_to_run_init_again(small_course, tmp_path, monkeypatch):
    kata = Kata(shutil.copytree(small_course, tmp_path / "new course"), "echo")
    kata.run("init", tmp_path / "katas")
    monkeypatch.chdir(tmp_path / "katas")
    write(Path("echo/echo.py"), "def echo(x):\n    return x\n")
    kata.example.write_bytes(kata.example.read_bytes().replace(b"\n", b"\r\n"))
    assert kata.run("check", "echo").err == ""

    kata.edit("title: Echo", "title: Repeat")
    assert kata.run("check", "twice").err == ""
    kata.run("init", ".", "twice")
    done = kata.run("check", "echo", "--format", "json")
    assert (done.status, json.loads(done.out)["title"]) == (0, "Repeat")
    assert polykata(*shlex.split(done.err.split("`")[1])[1:]).status == 0
    assert kata.run("check", "echo").err == ""


def test_a_deleted_current_folder_is_told(workspace):
    shutil.rmtree(workspace)
    done = polykata("list")
    assert (done.status, "current folder has been deleted" in done.err) == (2, True)


def test_an_untouched_stub_follows_the_course_and_files_that_were_there_stay(
    small_course, tmp_path
):
    kata = Kata(shutil.copytree(small_course, tmp_path / "course"), "echo")
    mine = write(tmp_path / "katas/README.md", "mine")
    kata.run("init", mine.parent, "echo")
    kata.edit("function: echo", "function: repeat")
    kata.run("init", mine.parent, "echo")
    assert "def repeat(" in (mine.parent / "echo/echo.py").read_text()
    assert mine.read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["twise"], "did you mean `twice`?"),
        (["--language", "elixir"], "this workspace is in python"),
    ],
)
def test_init_refuses_what_it_cannot_do(workspace, small_course, arguments, problem):
    done = polykata("init", ".", *arguments, "--course", small_course)
    assert done.status == 2
    assert problem in done.err


def test_list_is_in_order_and_notices_work_that_was_never_checked(workspace, right):
    write(workspace / "twice/twice.py", right.replace("// 2", "// 3"))
    lines = [" ".join(line.split()) for line in polykata("list").out.splitlines()]
    assert lines[1:3] == ["→ twice sums 1 / 2 1 of 2 tasks", "echo 0 / 1 not started"]
    write(workspace / "twice/twice.py", right)
    assert "✓ twice" in polykata("list").out


def test_hints_come_one_at_a_time_for_the_first_failing_task(workspace, right):
    said = [polykata("hint").out for _ in range(3)]
    assert "Think of pairs." in said[0]
    assert "Multiply." not in said[0]
    assert "Hint 2 of 2: Multiply." in said[1] == said[2]
    write(workspace / "twice/twice.py", right.replace("// 2", "// 3"))
    assert "Divide." in polykata("hint").out


def test_reset_restores_the_stub_and_keeps_every_backup(workspace):
    path = workspace / "twice/twice.py"
    stub = path.read_bytes()
    backups = []
    for work in (b"first \xff\r\n", b"second\n"):
        path.write_bytes(work)
        backups.append(Path(polykata("reset").out.split()[-1]))
        assert path.read_bytes() == stub
    assert [x.read_bytes() for x in backups] == [b"first \xff\r\n", b"second\n"]
    path.unlink()
    assert "polykata reset twice" in polykata("hint", "twice").err
    assert polykata("reset", "twice").status == 0
    assert path.read_bytes() == stub


def test_a_student_who_fails_like_a_wrong_solution_gets_its_advice(workspace, small_course, right):
    advice = "Adding two is not doubling."
    path = write(workspace / "twice/twice.py", right.replace("2 * n", "1 + n + 1"))
    assert advice in polykata("check").out
    assert advice in polykata("check", path, "--course", small_course).out
    write(workspace.parent / "class/ann/twice.py", path.read_text())
    api.grade(workspace.parent / "class", workspace.parent / "out", course=small_course)
    assert advice in (workspace.parent / "out/feedback/ann.txt").read_text()
    write(path, right.replace("2 * n", "n + 3"))
    assert "advice" not in polykata("check").out


@pytest.mark.parametrize(
    "name", ["workspace.json", "exercises/twice.json", "exercises/twice.suite.json"]
)
def test_a_damaged_workspace_is_a_fault_that_init_mends(workspace, small_course, right, name):
    write(workspace / "twice/twice.py", right)
    write(workspace / ".polykata" / name, "<<<<<<< HEAD\n")
    done = polykata("check", "twice")
    assert done.status == 3
    assert "polykata init" in done.err
    polykata("init", ".", "--course", small_course)
    assert polykata("check", "twice").status == 0


def test_a_workspace_survives_a_checkout_with_crlf(workspace, right):
    write(workspace / "twice/twice.py", right)
    for name, content in files_in(workspace).items():
        (workspace / name).write_bytes(content.replace(b"\n", b"\r\n"))
    assert polykata("check", "twice").status == 0
    assert "not started" in polykata("list").out


def test_a_workspace_of_a_newer_format_says_to_upgrade(workspace):
    write(workspace / ".polykata/workspace.json", '{"format": 3}')
    assert "upgrade polykata" in polykata("list").err


def test_outside_a_workspace_the_loop_says_how_to_make_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command in ("watch", "hint", "reset"):
        done = polykata(command)
        assert done.status == 2
        assert "polykata init" in done.err
    assert "gotta-snatch-em-all" in polykata("list").out


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_workspace_in_each_language(language, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert polykata("init", ".", "tisbury-treasure-hunt", "--language", language).status == 0
    done = polykata("check")
    assert done.status == 1
    assert "not written yet" in done.out


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("polykata wa", "watch"),
        ("polykata hint tw", "twice"),
        ("polykata check --language el", "elixir"),
    ],
)
def test_bash_completes_commands_slugs_and_languages(workspace, typed, offered):
    script = f"""
        eval "$(polykata completion bash)"
        COMP_LINE='{typed}' COMP_POINT={len(typed)} _python_argcomplete polykata
        echo "${{COMPREPLY[@]}}"
    """
    path = f"{Path(COMMAND[0]).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-c", script], env={**os.environ, "PATH": path}, capture_output=True
    )
    assert done.stdout.decode().split() == [offered]


def test_a_task_with_only_hidden_cases_does_not_hold_a_student_up(kata_of, tmp_path):
    only = task("one", {}, "int", case(1, hidden=True))
    kata_of(exercise(only)).run("init", tmp_path / "katas")
    path = write(tmp_path / "katas/kata/kata.py", "def won():\n    return 1\n")
    assert polykata("check", path, "--course", tmp_path / "katas").status == 1
    write(path, "def one():\n    return 1\n")
    done = polykata("check", path, "--course", tmp_path / "katas")
    assert done.status == 0
    assert "The grader also tries" in done.out


def test_an_unknown_slug_is_told_without_a_place_at_the_top(workspace):
    done = polykata("hint", "twise")
    assert (done.status, done.err) == (2, "there is no exercise `twise`; did you mean `twice`?\n")


def test_a_request_for_a_line_is_noted_only_of_the_workspaces_own_work(
    workspace, small_course, tmp_path, right
):
    wrong = right.replace("// 2", "// 3")
    other = shutil.copytree(workspace, tmp_path / "other")
    write(other / "twice/twice.py", wrong)
    write(workspace / "twice/twice.py", wrong)
    write(workspace / "extra/.meta/config.json", "{}")
    write(workspace / "extra/extra_test.py", "def test_it():\n    assert False\n")
    write(workspace / "extra/extra.py", "x = 1\n")
    before = files_in(workspace), files_in(other)
    for arguments in (
        ["twice", "--course", small_course],
        ["twice", "--course", other],
        [other / "twice"],
        ["extra"],
    ):
        assert polykata("check", *arguments, "--locate").status == 1
        assert (files_in(workspace), files_in(other)) == before, arguments
    told = [polykata("check", "twice", "--course", ".", "--locate").out for _ in range(2)]
    assert ["In line" in text for text in told] == [False, True]
