import json

import pytest

from courses import polykata, write
from polykata.handwritten import libraries, session


def cases(verdict):
    return [case for task in verdict["tasks"] for case in task["cases"]]


def statuses(verdict):
    return [case["status"] for case in cases(verdict)]


def test_markers_make_tasks_and_a_skipped_test_neither_fails_nor_scores(shop):
    shop.write(".docs/instructions.md", "## 1. Double it\n\n## 2. Halve it\n")
    verdict = shop.check()
    assert (verdict["status"], verdict["score"], verdict["max_score"]) == ("pass", 2, 2)
    assert [task["title"] for task in verdict["tasks"]] == ["Double it", "Halve it"]
    names = ["Till > doubles", "Till > halves", "Till > a half of nothing"]
    assert [case["name"] for case in cases(verdict)] == names
    assert verdict["shared_process"] is True
    assert "A weaker verdict" in polykata("check", shop.folder).out


def test_a_failed_subtest_fails_its_test_and_prints_stay_with_it(shop):
    first, second, _ = cases(shop.check("print('at', n); return 2"))
    message = "AssertionError: 2 != 4\nfailed in the subtest n is 2, and 1 other"
    assert first["failure"]["message"] == message
    assert (first["output"], second["output"]) == ("at 1\nat 2\nat 3\n", "")


def test_a_forged_count_of_failures_is_no_crash(shop):
    forged = "{'message': 'no', 'subtest': 'one', 'failures': 10**400}"
    verdict = shop.check(f"import sys; sys.stdout.buffer.send('done', {forged})")
    assert "failed in the subtest one, and 999" in cases(verdict)[0]["failure"]["message"]


def test_without_markers_each_test_is_a_task(shop):
    shop.write("conftest.py", "import pytest\n@pytest.fixture\ndef four():\n    return 4\n")
    tests = """\
        import pytest
        from till import *
        @pytest.mark.parametrize("n", [0, 1])
        def test_doubles(n): assert double(n) == 2 * n
        def test_fixtures(four, capsys, tmp_path):
            print(half(four))
            (tmp_path / "note").write_text("x")
            assert capsys.readouterr().out == "2\\n"
        def test_not_today(): pytest.skip("later")
    """
    shop.write("till_test.py", tests.rstrip())
    verdict = shop.check("return 0", top="def test_of_my_own(): pass")
    assert statuses(verdict) == ["pass", "fail", "pass"]
    assert (verdict["score"], verdict["max_score"]) == (2, 3)
    assert cases(verdict)[1]["failure"]["message"].startswith("AssertionError: assert 0 == (2 * 1)")


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "import os; os._exit(0)",
        "raise SystemExit(0)",
        "raise KeyboardInterrupt",
        "import pytest; pytest.exit('done', 0)",
        "import pytest; pytest.skip('no')",
        "import pytest; pytest.xfail('no')",
        "import unittest; raise unittest.SkipTest('no')",
        "return input()",
        "open('till_test.py', 'w').close(); import os; os._exit(1)",
    ],
)
def test_a_test_that_hangs_exits_or_is_skipped_costs_that_test(shop, monkeypatch, body):
    if "while True" in body:
        monkeypatch.setattr(session, "_TEST_SECONDS", (0.5, 15))
    assert statuses(shop.check(body)) == ["fail", "pass", "pass"]


def test_a_skip_in_one_subtest_is_no_pass(shop):
    body = "import unittest\n    if n == 2: raise unittest.SkipTest\n    return 2 * n"
    assert statuses(shop.check(body)) == ["fail", "pass", "pass"]


@pytest.mark.parametrize(
    "line",
    [
        "import nothing_here",
        "def (",
        "raise SystemExit",
        "import pytest; pytest.skip(allow_module_level=True)",
        "import unittest; raise unittest.SkipTest",
    ],
)
def test_a_solution_that_does_not_load_is_an_error_at_its_line(shop, line):
    verdict = shop.check(top=f"# Mine\n{line}")
    assert (verdict["status"], verdict["max_score"]) == ("error", 2)
    assert (verdict["error"]["place"]["line"], verdict["error"]["source"]) == (2, line)


@pytest.mark.parametrize("tests", ["def (", "import till, nothing_here", "import till", "oops"])
def test_broken_or_empty_tests_are_our_fault(shop, tests):
    shop.write("till_test.py", tests)
    assert polykata("check", shop.folder).status == 3


def test_missing_pytest_is_our_fault(shop, monkeypatch):
    monkeypatch.setattr(libraries, "NAMES", ())
    monkeypatch.setattr(session, "_command", session._command.__wrapped__)
    done = polykata("check", shop.folder)
    assert (done.status, "pytest did not start" in done.err) == (3, True)


def test_tests_that_depend_on_the_solution_are_listed_by_the_example(shop):
    tests = "import pytest, till\n@pytest.mark.parametrize('n', till.COINS)\n"
    shop.write("till_test.py", tests + "def test_coin(n): assert n < 5\n")
    shop.write(".meta/example.py", "COINS = [1, 2]")
    assert statuses(shop.check(top="COINS = [1]")) == ["pass", "fail"]
    assert statuses(shop.check(top="COINS = [1, 2, 9]")) == ["pass", "fail"]
    assert statuses(shop.check(top="COINS = []")) == ["fail", "fail"]


def test_the_child_reads_neither_the_example_nor_polykata(shop):
    for path in (shop.write(".meta/example.py", shop.source()), session.__file__):
        verdict = shop.check(top=f"open({str(path)!r})")
        if verdict["isolation"] != "sandbox":
            pytest.skip("there is no sandbox here")
        assert verdict["error"]["message"].startswith("PermissionError")


def test_a_track_is_a_course_and_a_file_tells_its_exercise(shop, tmp_path):
    (shop.root / "exercises" / "python").rename(shop.root / "exercises" / "concept")
    mine = write(tmp_path / "Till.PY", shop.source().encode("utf-16"))
    done = polykata("check", mine, "--course", shop.root, "--task", 2, "--format", "json")
    assert (done.status, json.loads(done.out)["max_score"]) == (0, 1)


def test_list_shows_it_after_those_with_yaml(shop, own_pantry):
    alone = polykata("list", "--course", shop.root).out
    assert alone.splitlines()[1].split() == ["corner-shop", "python"]
    assert "polykata init" in alone
    shop.folder.rename(own_pantry.root / "exercises" / "python" / "corner-shop")
    mixed = polykata("list", "--course", own_pantry.root).out
    assert [line.split()[0] for line in mixed.splitlines()[1:3]] == ["pantry", "corner-shop"]


def test_generate_passes_over_it(shop, own_pantry):
    assert "no <slug>.yaml" in polykata("generate", "--course", shop.root).err
    shop.folder.rename(own_pantry.root / "exercises" / "python" / "corner-shop")
    assert polykata("generate", "--check", "--course", own_pantry.root).status == 0
    done = polykata("generate", "corner-shop", "--course", own_pantry.root)
    assert (done.status, "hand-written" in done.err) == (2, True)


def test_it_is_only_in_python(shop, tmp_path):
    mine = write(tmp_path / "till.gleam", "")
    done = polykata("check", mine, "--course", shop.root)
    assert (done.status, "not offered in Gleam" in done.err) == (2, True)


def test_a_known_wrong_solution_gives_its_advice(shop):
    header = "# fails: 2\n# advice: Use two slashes.\n"
    shop.write(".meta/wrong/floats.py", header + shop.source(half="return n / 3"))
    assert cases(shop.check(half="return n / 3.0"))[1]["failure"]["advice"] == "Use two slashes."
    assert cases(shop.check(half="return n"))[1]["failure"]["advice"] == ""
