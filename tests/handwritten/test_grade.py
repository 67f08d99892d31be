import json

import pytest

from courses import polykata, write


def graded(shop, tmp_path, *options):
    out = tmp_path / "out"
    done = polykata("grade", tmp_path / "class", "--out", out, "--course", shop.root, *options)
    grades = json.loads((out / "grades.json").read_text())["grades"]
    return done, {x["student"]: (x["status"], x["score"], x["max_score"]) for x in grades}


def hand_in(tmp_path, student, files):
    for name, content in files.items():
        write(tmp_path / "class" / student / name, content)


def test_only_the_instructors_tests_count_and_a_second_run_resumes(shop, tmp_path):
    shop.write("till_data.py", "FOUR = 4")
    tests = (shop.folder / "till_test.py").read_text().replace("half(4)", "half(FOUR)")
    shop.write("till_test.py", f"from till_data import FOUR\n{tests}")
    hand_in(tmp_path, "ann", {"till.py": shop.source()})
    ignored = ["conftest.py", "till_test.py", "pytest.py", "unittest.py", "__init__.py"]
    ignored += ["till_data.py", "till_data/__init__.py", "till_test/__init__.py", "pyproject.toml"]
    hand_in(tmp_path, "bob", {"till.py": shop.source("pass"), **dict.fromkeys(ignored, "1 / 0")})
    hand_in(tmp_path, "cy", {"till.py": "def ("})
    hand_in(tmp_path, "dee", {"till_test.py": tests, "till_data.py": ""})
    done, rows = graded(shop, tmp_path)
    expected = {"ann": ("pass", 2, 2), "bob": ("fail", 1, 2), "cy": ("error", 0, 2)}
    assert rows == {**expected, "dee": ("missing", 0, 2)}
    assert "A weaker verdict" in done.out
    assert "A weaker verdict" in (tmp_path / "out" / "feedback" / "bob.txt").read_text()
    again, same = graded(shop, tmp_path)
    assert (same, "3 verdicts kept" in again.out) == (rows, True)
    shop.write("till_data.py", "FOUR = 6")
    assert graded(shop, tmp_path)[1]["ann"] == ("fail", 1, 2)


def test_several_solution_files(shop, tmp_path):
    shop.configure(solution=["till.py", "coins.py"])
    shop.write("coins.py", "TWO = None")
    till = shop.source("return TWO * n", top="from coins import TWO")
    hand_in(tmp_path, "ann", {"work/till.py": till, "work/Coins.PY": "TWO = 2"})
    hand_in(tmp_path, "bob", {"till.py": till, "coins.py": "TWO = 3"})
    hand_in(tmp_path, "cy", {"till.py": till})
    rows = {"ann": ("pass", 2, 2), "bob": ("fail", 1, 2), "cy": ("error", 0, 2)}
    assert graded(shop, tmp_path)[1] == rows


def test_broken_tests_give_nobody_a_zero(shop, tmp_path):
    shop.write("till_test.py", "def (")
    hand_in(tmp_path, "ann", {"till.py": shop.source()})
    done, rows = graded(shop, tmp_path)
    assert (done.status, rows["ann"][:2]) == (3, ("fault", None))


def test_a_dask_cluster_gives_the_same_grades(shop, tmp_path):
    distributed = pytest.importorskip("distributed", reason="Dask is not installed")
    hand_in(tmp_path, "ann", {"till.py": shop.source()})
    hand_in(tmp_path, "bob", {"till.py": shop.source("pass")})
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
    with distributed.LocalCluster(n_workers=1, processes=False, **local) as cluster:
        rows = graded(shop, tmp_path, "--scheduler", cluster.scheduler_address)[1]
    assert rows == {"ann": ("pass", 2, 2), "bob": ("fail", 1, 2)}
