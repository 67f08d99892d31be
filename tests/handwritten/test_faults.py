"""What no solution could pass costs no student a point, and what pytest passes, passes."""

import json
from textwrap import dedent

import pytest

from courses import polykata, write

HEAD = "import pytest\nfrom till import *\ndef test_doubles(): assert double(2) == 4\n"


def rows_of(shop, tmp_path, **solutions):
    for student, source in solutions.items():
        write(tmp_path / "class" / student / "till.py", source)
    polykata("grade", tmp_path / "class", "--out", tmp_path / "out", "--course", shop.root)
    grades = json.loads((tmp_path / "out" / "grades.json").read_text())["grades"]
    return {x["student"]: (x["status"], x["score"]) for x in grades}


@pytest.mark.parametrize(
    ("test", "said"),
    [
        ("def test_it(mocker): pass", "there is no fixture `mocker`"),
        ("def test_it(): import numpy", "till_test.py:4: the tests cannot be run"),
        ("async def test_it(): pass", "no pytest plugin is loaded"),
    ],
)
def test_a_test_that_lacks_a_package_is_a_fault(shop, tmp_path, test, said):
    shop.write("till_test.py", HEAD + test)
    done = polykata("check", shop.folder)
    assert (done.status, said in done.err) == (3, True)
    assert rows_of(shop, tmp_path, ann=shop.source()) == {"ann": ("fault", None)}


def test_a_package_that_the_solution_lacks_is_its_own_failure(shop):
    assert shop.check("import numpy")["score"] == 1


@pytest.mark.parametrize("body", ["open('answr.txt')", "assert half(4) == 3"])
def test_failing_just_as_the_example_does_is_a_fault(shop, tmp_path, body):
    shop.write("till_test.py", f"{HEAD}def test_it(): {body}")
    shop.write(".meta/example.py", shop.source())
    shop.write("till.py", shop.source("return n + n"))
    done = polykata("check", shop.folder)
    assert done.status == 3
    assert "test_it fails in the same way with the example" in done.err
    assert rows_of(shop, tmp_path, ann=shop.source()) == {"ann": ("fault", None)}


def test_an_example_that_fails_in_another_way_withholds_no_grade(shop, tmp_path):
    shop.write(".meta/example.py", shop.source(half="return 7"))
    assert shop.check(half="return 8")["score"] == 1
    rows = rows_of(shop, tmp_path, ann=shop.source(), bob=shop.source(half="return 8"))
    assert rows == {"ann": ("pass", 2), "bob": ("fail", 1)}


@pytest.mark.parametrize("importer", ["till.py", ".meta/example.py"])
def test_a_module_that_nobody_is_given_is_a_fault_until_it_is_listed(shop, tmp_path, importer):
    source = shop.source(top="import prices")
    shop.write("prices.py", "")
    shop.write(importer, source)
    rows = rows_of(shop, tmp_path, ann=source, bob=shop.source(top="import other"))
    assert rows == {"ann": ("fault", None), "bob": ("error", 0)}
    assert "`files.editor`" in (tmp_path / "out" / "grades.csv").read_text()
    shop.configure(editor=["prices.py"])
    assert rows_of(shop, tmp_path)["ann"] == ("pass", 2)


def test_what_plain_pytest_offers_is_there(shop):
    tests = """
        @pytest.mark.parametrize("leave", ["exit()", "quit()"])
        def test_leaves(leave):
            with pytest.raises(SystemExit):
                exec(leave)
        def test_records(record_property):
            record_property("key", 1)
        def test_touches(tmp_path):
            (tmp_path / "note").touch()
            assert (tmp_path / "note").exists()
    """
    shop.write("till_test.py", HEAD + dedent(tests))
    verdict = shop.check()
    assert (verdict["status"], verdict["score"]) == ("pass", 5)
