"""`watch` in a real pseudo-terminal, read through a terminal emulator."""

import os
import shlex
import shutil
import signal
import subprocess
import termios
import time
from pathlib import Path

import pytest

import harbour
from courses import COMMAND, Kata, exercise, polykata, write
from polykata.execute.children.footprint import family
from terminals import Terminal


@pytest.fixture
def terminal(workspace):
    with Terminal(*COMMAND, "watch") as started:
        started.shows("Task 1. double", "Give twice the number.", "not written yet", "q quit")
        yield started


@pytest.fixture
def shell(workspace):
    """With `watch` as the job of a bash that tells at once when a job stops or ends."""
    with Terminal("bash", "--norc", "-ib") as started:
        started.shows("ready>")
        started.press(shlex.join([*map(str, COMMAND), "watch"]) + "\n")
        started.shows("not written yet", "q quit")
        yield started


def state(pid):
    """As `ps` has it: R for running, T for stopped, Z for ended."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0]
    except OSError:
        return "Z"


def looping(terminal, solution, right):
    """Saves an endless loop, and returns the process that runs it."""
    loop = "\n    ".join(["open('looping', 'w').close()", "while True: pass"])
    write(solution, right.replace("return 2 * n", loop))
    found = []

    def has_begun():
        pids = family(terminal.process.pid)
        found.extend(pid for pid in pids if os.path.exists(f"/proc/{pid}/cwd/looping"))
        return found

    terminal.until(has_begun)
    return found[0]


def suspended(shell):
    """Presses Ctrl-Z, and returns the pid of `watch`."""
    shell.screen.reset()
    shell.press("\x1a")
    shell.shows("Stopped", "ready>")
    shell.screen.reset()
    return family(shell.process.pid)[1]


@pytest.fixture
def solution(workspace):
    return workspace / "twice" / "twice.py"


def test_the_death_of_the_host_does_not_break_watch(terminal, solution, right):
    looping(terminal, solution, right)
    os.kill(family(terminal.process.pid)[1], signal.SIGKILL)
    write(solution, right)
    terminal.shows("Well done")


def test_each_save_is_judged_and_the_next_exercise_is_offered(terminal, solution, right):
    write(solution, right.replace("// 2", "// 3"))
    terminal.shows("Task 2. halve", "Round down.", "got       0")
    write(solution, right)
    terminal.shows("Press n for the next exercise, Echo")
    terminal.press("n")
    terminal.shows("exercise 2 of 2", "echo/echo.py")


def test_keys_give_hints_and_the_list(terminal):
    terminal.press("h")
    terminal.shows("Hint 1 of 2. Think of pairs.")
    terminal.press("h")
    terminal.shows("Hint 1 of 2. Think of pairs.", "Hint 2 of 2. Multiply.")
    terminal.press("l")
    terminal.shows("→ twice", "0 of 2 exercises solved")
    terminal.press("l")
    terminal.shows("Task 1. double")


def test_hints_that_were_given_are_there_at_the_start_until_the_task_passes(solution, right):
    assert polykata("hint").status == 0
    with Terminal(*COMMAND, "watch") as terminal:
        terminal.shows("Hint 1 of 2. Think of pairs.", "q quit")
        assert b"Multiply" not in terminal.raw
        write(solution, right.replace("// 2", "// 3"))
        terminal.shows("Task 2. halve")
        assert "Hint" not in "".join(terminal.screen.display)


def test_a_leftover_line_is_shown_and_costs_nothing(terminal, solution, right):
    write(solution, right + "input()\n")
    terminal.shows("warning  twice.py:7  input()", "this line was passed over", "Well done!")


def test_a_save_by_rename_is_seen_every_time(terminal, solution, right):
    for divisor, got in ((3, 0), (1, 2)):
        write(solution.with_name(".draft"), right.replace("// 2", f"// {divisor}")).replace(
            solution
        )
        terminal.shows(f"got       {got}")


def test_a_save_during_a_run_is_judged_without_waiting_for_an_endless_loop(
    terminal, solution, right
):
    """The task's limit of 30 seconds is longer than this test waits."""
    write(solution, right.replace("return 2 * n", "while True: pass"))
    terminal.shows("judging…")
    write(solution, right)
    terminal.shows("Well done")


def test_a_deleted_file_is_told_and_may_come_back(terminal, solution, right):
    solution.unlink()
    terminal.shows("is gone")
    write(solution, right)
    terminal.shows("Well done")


def test_a_change_to_a_helper_is_seen_though_its_size_and_time_stay(terminal, solution, right):
    helper = write(solution.with_name("factor.py"), "TWO = 3\n")
    write(solution, "from factor import TWO\n" + right.replace("2 * n", "TWO * n"))
    terminal.shows("got       6")
    before = helper.stat()
    write(helper, "TWO = 2\n")
    os.utime(helper, ns=(before.st_atime_ns, before.st_mtime_ns))
    terminal.shows("Well done")


def test_saving_another_exercise_moves_there(terminal, workspace):
    write(workspace / "echo" / "echo.py", "def echo(x):\n    print('\\x1b[2J')\n")
    terminal.shows("exercise 2 of 2", "\\x1b[2J")


def test_a_resize_lays_the_screen_out_again_and_it_scrolls(terminal):
    terminal.resize(50, 9)
    terminal.until(lambda: "↓ more" in terminal.screen.display[-1])
    terminal.press("\x1b[B" * 20)
    terminal.shows("Give twice the number.")
    terminal.press("\x1b[A" * 9)
    terminal.shows("exercise 1 of 2")


@pytest.mark.parametrize("way", ["q", "\x03", signal.SIGQUIT, signal.SIGTERM])
def test_the_terminal_is_left_as_it_was(terminal, solution, right, way):
    write(solution, right.replace("return 2 * n", "while True: pass"))
    terminal.shows("judging…")
    assert termios.tcgetattr(terminal.theirs) != terminal.settings
    (terminal.press if isinstance(way, str) else terminal.process.send_signal)(way)
    terminal.is_handed_back()
    assert terminal.process.wait(20) == (0 if isinstance(way, str) else 128 + way)


def test_ctrl_z_hands_the_terminal_back_until_the_job_goes_on(terminal, solution, right):
    for _ in range(3):
        terminal.press("\x1a")
        terminal.is_handed_back()
        os.waitpid(terminal.process.pid, os.WUNTRACED)
        time.sleep(0.1)  # Long enough that the wait which was interrupted has run out.
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.shows("Task 1. double", "q quit")
    write(solution, right)
    terminal.shows("Well done")


def test_ctrl_z_leaves_no_loop_running_and_fg_judges_it_again(shell, solution, right):
    first = looping(shell, solution, right)
    suspended(shell)
    shell.until(lambda: state(first) == "Z")
    shell.press("fg\n")
    assert looping(shell, solution, right) != first


def test_bg_and_then_fg_keep_the_keys_and_the_terminals_settings(shell):
    suspended(shell)
    shell.press("bg\n")
    shell.shows("Stopped")
    shell.press("fg; echo status $?; read\n")
    shell.shows("Task 1. double", "q quit")
    shell.press("h")
    shell.shows("Hint 1 of 2")
    shell.press("q")
    shell.shows("status 0")
    assert termios.tcgetattr(shell.theirs) == shell.settings


def test_a_suspended_job_can_be_killed(shell):
    watch = suspended(shell)
    shell.press("kill %1\n")
    shell.until(lambda: state(watch) == "Z")


@pytest.mark.parametrize("is_suspended", [False, True])
def test_closing_the_terminal_leaves_nothing_running(shell, solution, right, is_suspended):
    looping(shell, solution, right)
    started = family(shell.process.pid)
    if is_suspended:
        suspended(shell)
    shell.hang_up()
    shell.until(lambda: {*map(state, started)} == {"Z"})


def test_ctrl_s_in_the_wrong_window_does_not_freeze_it(terminal):
    terminal.press("\x13h")
    terminal.shows("Hint 1 of 2")


def test_a_workspace_that_is_moved_is_told_and_may_come_back(terminal, workspace, solution, right):
    moved = workspace.rename(workspace.with_name("moved"))
    terminal.press("h")
    terminal.shows("was moved or deleted")
    assert not workspace.exists()
    moved.rename(workspace)
    write(solution, right)
    terminal.shows("Well done")


def test_reset_in_another_terminal_is_followed(terminal, solution, right):
    write(solution, right)
    terminal.shows("Well done")
    polykata("reset", "twice")
    terminal.shows("Task 1. double", "not written yet")


def test_init_in_another_terminal_is_followed(terminal, small_course, tmp_path, solution, right):
    write(solution, right.replace("// 2", "// 3"))
    terminal.shows("Round down.")
    kata = Kata(shutil.copytree(small_course, tmp_path / "newer"), "twice")
    kata.edit("Round down.", "Drop the rest.")
    kata.edit("title: Twice", "title: Doubles")
    assert kata.run("init", ".").status == 0
    terminal.shows("Doubles", "Drop the rest.")
    terminal.press("h")
    terminal.shows("Hint 1 of 1. Divide.")


def test_without_a_terminal_each_verdict_is_printed(solution, right):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "watch"], encoding="utf-8", **pipes) as watch:
        assert any("not written yet" in line for line in watch.stdout)
        write(solution, right)
        assert any("Well done" in line for line in watch.stdout)
        assert "\x1b" not in watch.communicate("q")[0]
    assert watch.returncode == 0


def test_a_failed_program_fits_a_wide_and_a_narrow_window(tmp_path, monkeypatch):
    run = {"description": "a name", "stdin": "Ada\n", "prints": "Good morning, Ada!"}
    text = exercise({"title": "Greet", "program": "greet", "cases": [run]})
    kata = Kata.written(tmp_path / "course", text, "print(f'Good morning, {input()}!')").generated()
    assert polykata("init", tmp_path / "katas", "--course", kata.root).status == 0
    write(tmp_path / "katas/kata/kata.py", "print('Good morning,', input('Name? '), '!')")
    monkeypatch.chdir(tmp_path / "katas")
    with Terminal(*COMMAND, "watch") as terminal:
        terminal.shows("Name? ‹Ada›", "Good morning, Ada·!             │ Good morning, Ada!")
        terminal.resize(40, 30)
        terminal.shows("\n    expected   ", "      Good morning, Ada!   ")
        lines = terminal.screen.display
        assert [lines[at - 1][x.index("^")] for at, x in enumerate(lines) if "^" in x] == ["·", "!"]


def test_every_feature_works_once_the_course_is_gone(every_feature, tmp_path, monkeypatch):
    kata = every_feature.copied(tmp_path / "course")
    assert kata.run("init", tmp_path / "katas").status == 0
    shutil.rmtree(kata.root)
    monkeypatch.chdir(tmp_path / "katas")
    notebook = Path("harbour/harbour.ipynb")
    with Terminal(*COMMAND, "watch") as terminal:
        terminal.shows("Task 1. Count the entries", "0 / 5")
        write(notebook, harbour.notebook(harbour.WRONG))
        terminal.shows("✗1 ✓2 ✗3 ✗4", "2 / 5", "rain")
        write(notebook, harbour.notebook(harbour.WRONG.replace(".splitlines()", ".split()")))
        terminal.shows("must not use a loop", "cell 2")
        notebook.unlink()
        write(notebook.with_suffix(".py"), harbour.RIGHT.replace(" + 1", ""))
        terminal.shows("berth 2 is taken", "4 / 5")
        write(notebook.with_suffix(".py"), harbour.RIGHT)
        terminal.shows("✓1 ✓2 ✓3 ✓4")
