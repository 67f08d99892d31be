"""The site's judge, in Chromium, against `check`."""

from textwrap import dedent

import pytest

from courses import ASSIGNMENTS, ROOT, Kata, case, exercise, task
from polykata.course import Course
from polykata.publishing.assets import PYTHON

START = """async ([app, runtime]) => {
  const { Judge } = await import(`./${app}/judge/judge.js`);
  globalThis.judge = new Judge(runtime, () => {});
  await judge.ready;
}"""
TASKS = (
    task("double", {"n": "int"}, "int", case(4, n=2), case(6, n=3), timeout=0.3),
    task("half", {"n": "int"}, "int", case(2, n=4), case(3, n=7)),
)
RIGHT = "def double(n):\n    return n * 2\n\n\ndef half(n):\n    return n // 2\n"
PROGRAM = {
    "title": "Count",
    "program": "count",
    "cases": [{"description": f"run {n}", "prints": "1 False"} for n in range(3)],
}


@pytest.fixture(scope="module")
def page(browser, bundled_site):
    """An empty page of the site, with a judge. It judges any exercise that it is handed."""
    page, runtime = browser.new_page(timezone_id="America/New_York"), bundled_site.course["runtime"]
    page.route(
        "**/empty", lambda route: route.fulfill(body="<!doctype html>", content_type="text/html")
    )
    page.goto(f"{bundled_site.url}empty")
    page.evaluate(START, [runtime["package"].partition("/")[0], runtime])
    yield page
    page.close()


@pytest.fixture(scope="module")
def sums(site_of, tmp_path_factory):
    return site_of(Kata.written(tmp_path_factory.mktemp("sums"), exercise(*TASKS)).root).exercise(
        "kata"
    )


def run(page, data, source):
    return page.evaluate("([data, source]) => judge.run(data, source)", [data, dedent(source)])


def failures(shown):
    return {x["number"]: x["failures"][0]["message"] for x in shown["tasks"] if not x["passed"]}


def failed_under_check(kata, source):
    return [
        task["number"] for task in kata.judged(source).tasks.values() if task["status"] != "pass"
    ]


@pytest.mark.parametrize("slug", Course(ROOT).described)
def test_the_example_passes_the_stub_fails_and_wrong_solutions_fail_alike(page, bundled_site, slug):
    kata, data = Kata(ROOT, slug), bundled_site.exercise(slug)
    assert run(page, data, kata.example.read_text())["status"] == "pass"
    assert run(page, data, data["stub"])["passed"] == 0
    first, *_, last = sorted((kata.folder / ".meta/wrong").glob("*.py"))
    for source in (first.read_text(), last.read_text()):
        assert [*failures(run(page, data, source))] == failed_under_check(kata, source) != []


def test_programs_files_snippets_rules_and_validators(page, site_of, tmp_path):
    kata = Kata(ASSIGNMENTS, "log-book").copied(tmp_path / "course").generated()
    site = site_of(kata.root)
    assert len(site.slugs) == 3
    for slug in site.slugs:
        example = Kata(ASSIGNMENTS, slug).example.read_text()
        assert failures(run(page, site.exercise(slug), example)) == {}
    data = site.exercise("log-book")
    crest = "def any_peak(heights):\n    return {}\n"
    last_peak = crest.format("len(heights) - 1 - heights[::-1].index(sorted(heights)[-1])")
    assert 7 not in failures(run(page, data, kata.example.read_text() + last_peak))
    source = kata.example.read_text() + crest.format(-1) + "highest = lambda waves: max(waves)\n"
    judged = kata.judged(source)
    told = {judged.tasks[key]["number"]: judged.message(key) for key in judged.failed}
    assert failures(run(page, data, source)) == told
    assert {judged.failure(key)["kind"] for key in judged.failed} == {"rule", "rejected"}


def test_a_loop_costs_one_task_and_leaves_the_page_free(page, sums):
    looping = RIGHT.replace("return n * 2", "print('here')\n    while True: pass")
    page.evaluate(
        "([data, source]) => { globalThis.asked = judge.run(data, source); }", [sums, looping]
    )
    assert (
        page.evaluate("Promise.race([asked, new Promise((x) => setTimeout(x, 300, 'free'))])")
        == "free"
    )
    shown = page.evaluate("asked")
    assert failures(shown) == {
        1: "stopped at the time limit of 0.3 seconds; look for a loop that never ends"
    }
    assert shown["tasks"][0]["failures"][0]["output"] == "here\n"


def test_a_later_run_ends_one_that_loops(page, sums):
    both = """async ([data, ...sources]) => {
      const first = judge.run(data, sources[0]);
      await new Promise((resolve) => setTimeout(resolve, 300));
      return Promise.all([first, judge.run(data, sources[1])]);
    }"""
    first, second = page.evaluate(both, [sums, "while True: pass", RIGHT])
    assert (first, second["status"]) == (None, "pass")


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return [0] * 2**28", "stopped at the memory limit"),
        ("return double(n)", "RecursionError"),
        ("import os; os._exit(3)", "exit code 3"),
        ("import turtle", "a browser has no packages"),
        ("return input()", "nobody is there to answer"),
    ],
)
def test_other_mishaps_cost_one_task(page, sums, body, told):
    ((number, message),) = failures(run(page, sums, RIGHT.replace("return n * 2", body))).items()
    assert (number, told in message) == (1, True)


def test_a_run_finds_nothing_of_the_one_before(page, sums):
    spoiling = "import builtins, math\nbuiltins.sum = math.pi = 3\nopen('left', 'w').write('x')\n"
    assert run(page, sums, spoiling + RIGHT)["status"] == "pass"
    looking = "import math, os\nprint(sum([1]), round(math.pi, 2), os.listdir())\n"
    assert run(page, sums, looking + RIGHT)["prints"][0]["lines"] == ["1 3.14 ['kata.py']"]


def test_what_the_top_level_sets_lasts_for_its_calls(page, sums):
    precise = "import decimal, sys\ndecimal.getcontext().prec = 2\nsys.setrecursionlimit(9000)\n"
    precise += "def deep(n): return deep(n - 1) if n else 0\n"
    source = precise + RIGHT.replace("n * 2", "n * decimal.getcontext().prec + deep(5000)")
    assert run(page, sums, source)["status"] == "pass"


def test_the_python_is_the_stated_one_and_its_time_zone_is_utc(page, sums):
    source = """\
        import datetime, sys, time
        print("{}.{}".format(*sys.version_info), datetime.datetime.fromtimestamp(0))
        print(time.mktime((1970, 1, 2, 0, 0, 0, 0, 0, -1)), time.timezone)
    """
    (printed,) = run(page, sums, dedent(source) + RIGHT)["prints"]
    assert printed["lines"] == [f"{PYTHON} 1970-01-01 00:00:00", "86400.0 0"]


def test_a_crash_of_python_itself_costs_one_task_and_shows_no_dump(page, sums):
    endless = "from functools import cache\n@cache\n" + RIGHT.replace("n * 2", "double(n + 1)")
    shown = run(page, sums, endless)
    assert [*failures(shown)] == [1]
    assert "recursion" in failures(shown)[1].lower()
    assert shown["tasks"][0]["failures"][0]["output"] == ""


def test_each_run_of_a_program_is_afresh(page, site_of, kata_of):
    kata = kata_of(exercise(PROGRAM))
    kata.folder.joinpath(".meta/provided").mkdir(parents=True)
    kata.folder.joinpath(".meta/provided/tally.py").write_text("runs = []\n")
    source = "import tally\ntally.runs.append(1)\nprint(len(tally.runs), 'old' in dir())\nold = 1\n"
    assert run(page, site_of(kata.root).exercise("kata"), source)["status"] == "pass"


def test_the_line_and_the_trace(page, sums):
    assert run(page, sums, RIGHT.replace("//", "%"))["can_locate"]
    where, kind = page.evaluate("judge.locate()"), page.evaluate("judge.locate()")
    assert where["sentences"] == ["Look at line 6: a small change there makes this task pass."]
    assert (where["lines"], kind["sentences"][1]) == ([6], "In line 6, check the operator.")
    assert page.evaluate("judge.trace()")["trace"]["rows"][-1]["actual"][-1] == [
        "note",
        "returns 0",
    ]
