import json
import re

from courses import case, exercise, task, write

HALF = """
def first(n): return n
def second(n):
    print("````\\n# <b>big</b>\\x1b[2J\\r")
    return 0
def third(n): return n
"""


def test_gradescope_gets_one_scored_test_a_task_as_text(trio):
    done = trio.check(HALF, "--format", "gradescope")
    results = json.loads(done.out)
    assert (done.status, results["score"]) == (1, 2)
    assert [(x["number"], x["score"], x["max_score"], x["status"]) for x in results["tests"]] == [
        ("1", 1, 1, "passed"),
        ("2", 0, 1, "failed"),
        ("3", 1, 1, "passed"),
    ]
    assert "second(1)" in results["tests"][1]["output"]
    assert results["output_format"] == results["test_output_format"] == "text"


def test_gradescope_says_why_a_solution_did_not_load(trio):
    results = json.loads(trio.check("def first(:", "--format", "gradescope").out)
    assert [x["score"] for x in results["tests"]] == [0, 0, 0]
    assert "SyntaxError" in results["output"]


def test_markdown_keeps_prints_inside_a_longer_fence(trio):
    out = trio.check(HALF, "--format", "markdown").out
    before, inside, after = re.split(r"^`{5}(?:text)?$", out, flags=re.M)
    assert "| ❌ | 2. second | 0 / 1 |" in before
    assert "<b>big</b>" in inside
    assert "<b>" not in before + after
    assert not re.search("[\x1b\r]", out)


def test_titles_stay_text_and_hidden_cases_stay_hidden(kata_of):
    cases = case(1, n=1), case(4242, hidden=True, n=4242)
    kata = kata_of(exercise(task("f", {"n": "int"}, "int", *cases, title="a | <i>")))
    source = "def f(n):\n    print(n)\n    return 1"
    markdown = kata.check(source, "--format", "markdown").out
    assert r"| ❌ | 1. a \| \<i\> | 0 / 1 |" in markdown
    assert "4242" not in markdown + kata.check(source, "--format", "gradescope").out


def test_the_summary_is_appended_whatever_the_format(trio, tmp_path):
    summary = write(tmp_path / "summary.md", "Earlier")
    assert trio.judged(HALF, "--summary", summary).failed == ["second"]
    markdown = trio.check(HALF, "--format", "markdown").out
    assert summary.read_text() == f"Earlier\n\n{markdown}"


def test_the_summary_says_why_nothing_was_judged(trio, tmp_path):
    summary = tmp_path / "new" / "summary.md"
    assert trio.check(tmp_path / "absent.py", "--summary", summary).status == 2
    assert "no such file" in summary.read_text()
    assert "fault" not in summary.read_text()
