import json
import os
import pty
import resource
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest

import harbour
from courses import COMMAND, ROOT, files_in, process, write
from polykata import api
from polykata.batch.grade import grade
from polykata.batch.gradebook.book import Terms
from polykata.course import find_course
from polykata.languages import language_named
from schools import HALF, RIGHT, SLOW, School, grandchildren, wait_until
from toolchains import LANGUAGES


def test_each_student_gets_a_row_and_the_scores_do_not_set_the_exit_status(school):
    school.hand_in(right=RIGHT, half=HALF, broken="def double(:\n")
    write(school.download / "absent" / "notes.md", "sorry")
    assert school.grade().status == 0
    assert school.rows() == {
        "absent": ("missing", "0"),
        "broken": ("error", "0"),
        "half": ("fail", "1"),
        "right": ("pass", "2"),
    }
    assert {"grades.json", "junit.xml", "report.html", "feedback/half.txt"} < {*school.reports()}


def test_one_endless_loop_among_300_loses_no_row(school):
    school.hand_in_many(299, RIGHT)
    school.hand_in(loops=RIGHT.replace("return 2 * n", "while True: pass"))
    assert school.grade().status == 0
    rows = school.rows()
    assert rows.pop("loops") == ("fail", "1")
    assert list(rows.values()) == [("pass", "2")] * 299


def test_no_report_tells_anything_of_a_hidden_case(school):
    school.hand_in(nosy=RIGHT.replace("return n // 2", "print(n); assert n < 9, n; return 1"))
    school.grade()
    assert school.rows() == {"nosy": ("fail", "1")}
    assert not any(b"71707" in data or b"35853" in data for data in files_in(school.out).values())


def test_nothing_passes_from_one_submission_to_the_next(school):
    taint = "import json, os\nassert not hasattr(json, 'x') and not os.path.exists('x')\n"
    school.hand_in_many(8, f"{taint}json.x = open('x', 'w')\n{RIGHT}")
    school.grade("--jobs", 1)
    assert set(school.rows().values()) == {("pass", "2")}


def test_reports_are_the_same_for_any_number_of_jobs_and_from_stored_verdicts(school, tmp_path):
    school.hand_in_many(10, HALF)
    school.hand_in(right=RIGHT, raises=RIGHT.replace("2 * n", "print('x') + n"), broken="(")
    school.grade("--jobs", 1)
    first = school.reports()
    assert "13 verdicts kept" in school.grade().out
    assert school.reports() == first
    other = School(school.kata, tmp_path)
    other.arguments[3] = other.out = tmp_path / "other"
    other.grade("--jobs", 5)
    assert other.reports() == first


def test_only_what_changed_is_graded_again(school):
    school.hand_in(ann=RIGHT, bob=HALF, cy=HALF + "# mine\n")
    school.grade()
    school.hand_in(bob=RIGHT + "# mended\n")
    (school.download / "cy.py").unlink()
    assert "1 verdict kept" in school.grade().out
    assert school.rows() == {"ann": ("pass", "2"), "bob": ("pass", "2")}
    assert "feedback/cy.txt" not in school.reports()

    school.kata.edit("expected: 6", "expected: 7")
    assert "kept" not in school.grade().out
    assert school.rows()["ann"] == ("fail", "1")


def test_another_version_of_polykata_grades_again(school, monkeypatch):
    school.hand_in(ann=RIGHT)
    school.grade()
    monkeypatch.setattr("polykata.batch.jobs.code_digest", lambda: "another")
    assert "kept" not in school.grade().out


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_the_same_command_finishes_what_was_interrupted(school, how):
    school.hand_in_many(24, SLOW)
    with school.start("--jobs", 2) as grading:
        wait_until(lambda: school.stored() >= 3)
        grading.send_signal(how)
        assert b"Traceback" not in grading.communicate()[1]
    stored = school.stored()
    assert 3 <= stored < 24
    assert f"{stored} verdicts kept" in school.grade("--jobs", 8).out
    assert list(school.rows().values()) == [("pass", "2")] * 24


def test_the_same_command_finishes_after_the_disk_was_full(school):
    """A limit on file size fails a write just as a full disk does, in the middle of a line."""
    school.hand_in_many(30, RIGHT)
    with school.start(
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, -1))
    ) as x:
        said = x.communicate()[1].decode()
    assert x.returncode == 3
    assert "results.log" in said
    assert "Traceback" not in said
    assert f"{school.stored()} verdicts kept" in school.grade().out
    assert list(school.rows().values()) == [("pass", "2")] * 30


def test_a_damaged_verdict_is_graded_again(school):
    school.hand_in(ann=HALF, bob=RIGHT)
    school.grade()
    log = school.out / ".polykata" / "results.log"
    log.write_bytes(log.read_bytes().replace(b'"passed":false', b'"passed":true ') + b"\xff\0")
    assert "1 verdict kept" in school.grade().out
    assert school.rows()["ann"] == ("fail", "1")


def test_two_graders_do_not_share_a_folder(school):
    school.hand_in_many(20, SLOW)
    with school.start("--jobs", 1) as first:
        wait_until(school.stored)
        second = school.grade()
        first.kill()
    assert second.status == 2
    assert "another `grade`" in second.err


def test_a_fault_of_the_exercise_leaves_scores_empty(own_pantry, tmp_path):
    school = School(own_pantry, tmp_path)
    school.hand_in(ann=own_pantry.example.read_text())
    write(own_pantry.example, "raise RuntimeError('sesame')\n")
    done = school.grade()
    assert done.status == 3
    assert "the example solution is at fault" in done.err
    assert "`polykata verify` says more" in done.err
    assert not any(b"sesame" in content for content in files_in(school.out).values())
    assert school.rows() == {"ann": ("fault", "")}


def test_without_a_sandbox_grade_refuses_unless_told(school, monkeypatch):
    monkeypatch.setenv("POLYKATA_ISOLATION", "none")
    school.hand_in(ann=RIGHT)
    refused = school.grade()
    assert refused.status == 3
    assert "--no-sandbox" in refused.err
    assert not school.out.exists()
    assert school.grade("--no-sandbox").status == 0
    assert school.rows() == {"ann": ("pass", "2")}


def test_progress_is_a_bar_on_a_terminal_and_plain_lines_elsewhere(school):
    school.hand_in(ann=RIGHT)
    assert school.grade("--no-sandbox").err == "Grading 0/1\nGrading 1/1\n"
    ours, theirs = pty.openpty()
    environment = {**os.environ, "CI": "", "TERM": "xterm"}
    subprocess.run(map(str, [*COMMAND, *school.arguments]), stderr=theirs, env=environment)
    assert "━" in os.read(ours, 2**16).decode(errors="replace")
    os.close(ours), os.close(theirs)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_is_graded(language, tmp_path):
    meta = ROOT / "exercises" / language / "tisbury-treasure-hunt" / ".meta"
    suffix = language_named(language).suffix
    write(tmp_path / "class" / f"ann{suffix}", (meta / f"example{suffix}").read_bytes())
    write(tmp_path / "class" / f"bob{suffix}", min(meta.glob("wrong/*")).read_bytes())
    grades = api.grade(tmp_path / "class", tmp_path / "out", exercise="tisbury-treasure-hunt")
    assert [(x.submission.student, x.status) for x in grades] == [("ann", "pass"), ("bob", "fail")]


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and two workers with a folder and a cache of their own."""
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    with ExitStack() as stack:

        def dask(*argv):
            loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
            started = subprocess.Popen(
                [sys.executable, "-m", "dask", *argv, *loopback, "--scheduler-file", "s.json"],
                cwd=elsewhere,
                env={**os.environ, "POLYKATA_CACHE": str(elsewhere), "TMPDIR": str(elsewhere)},
                stderr=subprocess.DEVNULL,
            )
            stack.enter_context(started)
            stack.callback(started.kill)
            return started

        dask("scheduler", "--port", "0")
        workers = [dask("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        note = elsewhere / "s.json"
        wait_until(lambda: note.exists() and note.read_text().strip().endswith("}"))
        yield json.loads(note.read_text())["address"], workers


def test_every_feature_is_graded_alike_here_and_on_a_cluster(every_feature, cluster, tmp_path):
    school = School(every_feature, tmp_path)
    handed_in = {
        "ann/harbour.py": harbour.RIGHT,
        "ann/tariff.ini": "[fees]\nboat = 99",
        "bob/harbour.py": harbour.WRONG,
        "cy/harbour.py": every_feature.stub.read_text(),
        "cy/harbour.ipynb": harbour.notebook(harbour.WRONG),
    }
    for name, text in handed_in.items():
        write(school.download / name, text)
    assert school.grade().status == 0
    assert school.rows() == {"ann": ("pass", "5"), "bob": ("fail", "2"), "cy": ("fail", "2")}
    here = school.reports()
    _, bob, cy = (x["tasks"] for x in json.loads(here["grades.json"])["grades"])
    assert [x["score"] for x in bob] == harbour.WRONG_SCORES
    assert [x.get("mistake") for x in bob] == [x.get("mistake") for x in cy]
    assert here["report.html"].count(b'"members":[1,2]') == 3
    for name in ("feedback/cy.txt", "report.html", "junit.xml"):
        assert [x for x in harbour.TOLD if x not in here[name].decode()] == []

    shutil.rmtree(school.out)
    done = process(*COMMAND, *school.arguments, "--scheduler", cluster[0])
    assert done.status == 0, done.err
    assert school.reports() == here


def test_a_dask_cluster_finishes_with_a_worker_killed_midway(school, cluster):
    address, workers = cluster
    school.hand_in_many(48, SLOW)
    school.hand_in(half=HALF)
    with school.start("--scheduler", address) as x:
        wait_until(lambda: school.stored() and grandchildren(workers[0].pid))
        workers[0].kill()
        assert school.stored() < 49
        said = x.communicate(timeout=120)[1].decode()
    assert x.returncode == 0, said
    rows = school.rows()
    assert rows.pop("half") == ("fail", "1")
    assert list(rows.values()) == [("pass", "2")] * 48


def test_an_address_that_is_none_is_bad_input(school):
    school.hand_in(ann=RIGHT)
    done = process(*COMMAND, *school.arguments, "--scheduler", "nonsense://127.0.0.1:1")
    assert done.status == 2
    assert "tcp://HOST:PORT" in done.err


def test_a_table_that_is_edited_during_the_search_for_lines_is_kept(pantry, tmp_path):
    write(tmp_path / "class/ann/pantry.py", pantry.example.read_text(encoding="utf-8"))
    out, notices = tmp_path / "out", []

    def edit_when_told(text):
        notices.append(text)
        if "Now searching" in text:
            write(out / "grades.csv", "by hand")

    course = find_course(pantry.root)
    grade(course, tmp_path / "class", out, Terms(), locate=True, notice=edit_when_told)
    (copy,) = out.glob("grades-edited-*.csv")
    assert copy.read_text() == "by hand" and copy.name in notices[-1]
