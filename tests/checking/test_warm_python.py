"""A host that has imported modules gives the verdicts of one that has not."""

import sys

import pytest

from courses import ROOT, case, exercise, process, suite_of, task
from polykata.checking.kinds import Checker
from polykata.checking.solutions import solution_in_file
from polykata.course import Course
from polykata.execute.children.launcher import Launcher
from polykata.host.start import python_running
from polykata.languages import language_named
from polykata.model.solution import Solution
from polykata.model.suite import Suite

COURSE, PYTHON = Course(ROOT), language_named("python")


def cold(suite, solution):
    with Launcher() as launcher:
        return Checker(suite, launcher).check(solution)


def warm(suite, solutions):
    with Launcher() as launcher:
        checker = Checker(suite, launcher)
        return [checker.check(solution) for solution in [solutions[0]] * 4 + solutions][4:]


def test_what_one_solution_does_to_its_inputs_reaches_no_other(kata_of):
    cases = [case(2, words=["ab", "ab"]), case(2, "the same again", words=["ab", "ab"])]
    kata = kata_of(exercise(task("count", {"words": "list[string]"}, "int", *cases)))
    suite = suite_of(Course(kata.root), "kata", PYTHON)
    bodies = ["return len([words.pop(), words.pop()])", "return len(words)"]
    bodies += ["return 1 + (words[0] is words[1])"]
    solutions = [Solution("kata.py", f"def count(words): {body}") for body in bodies]
    helper = {"typing.py": b"count = len\n"}
    solutions.append(Solution("kata.py", "from typing import count", helper))
    verdicts = warm(suite, solutions)
    assert [verdict.status for verdict in verdicts] == ["fail", "pass", "fail", "pass"]
    assert verdicts == [cold(suite, solution) for solution in solutions]


COUNT = "def count(words): return len(words)"
BY_ADDRESS = "seen = {}\ndef count(words): return seen.setdefault(id(words), len(words))"


@pytest.mark.parametrize("item", ["string", "int"])
@pytest.mark.parametrize(
    ("source", "helpers", "status"),
    [
        ("from ast.mine import count", {"ast/__init__.py": "", "ast/mine.py": COUNT}, "pass"),
        (f"import dataclasses\n{COUNT}", {"token.py": ""}, "warned"),
        (f"import dataclasses, keyword\n{COUNT}", {"copy/data.txt": ""}, "pass"),
        (f"import importlib\nimportlib.machinery\n{COUNT}", {}, "pass"),
        (BY_ADDRESS, {}, "fail"),
        ("import sys\ndef count(words): return sys.stdout.close() or len(words)", {}, "pass"),
    ],
)
def test_the_third_in_a_class_is_judged_as_the_first(kata_of, item, source, helpers, status):
    cases = [case(n, words=[{"string": "a", "int": 1}[item]] * n) for n in range(40)]
    kata = kata_of(exercise(task("count", {"words": f"list[{item}]"}, "int", *cases)))
    suite = suite_of(Course(kata.root), "kata", PYTHON)
    solution = Solution("kata.py", source, {name: text.encode() for name, text in helpers.items()})
    verdicts = [cold(suite, solution), *warm(suite, [solution])]
    assert ["warned" if x.warnings else x.status for x in verdicts] == [status] * 2


def test_warming_up_adds_nothing_to_the_modules_that_every_solution_finds_loaded():
    code = """if True:
        import polykata.host.server
        driver = it.load(sys.argv[1])
        loaded = set(sys.modules)
        driver.warm_up()
        print([x for x in sys.modules.keys() - loaded if x.rpartition(".")[0] in loaded])
    """
    python = python_running("scripts", f"exec({code!r})")
    driver = PYTHON.driver(Suite("kata", "Kata", "python", ()), None)
    assert process(*python, *driver.argv).out == "[]\n"


def test_two_suites_can_take_turns_on_one_host():
    slugs = ("gotta-snatch-em-all", "helter-skelter")
    examples = [solution_in_file(COURSE.example_path(slug, PYTHON), PYTHON) for slug in slugs]
    with Launcher() as launcher:
        checkers = [Checker(suite_of(COURSE, slug, PYTHON), launcher) for slug in slugs]
        for _ in range(5):
            assert [x.status for x in map(Checker.check, checkers, examples)] == ["pass", "pass"]


def test_a_crash_in_a_warm_host_costs_one_task(kata_of):
    tasks = [task(name, {"n": "int"}, "int", case(1, n=1), case(2, "two", n=2)) for name in "abc"]
    suite = suite_of(Course(kata_of(exercise(*tasks)).root), "kata", PYTHON)
    source = (
        "import os\na = c = abs\ndef b(n):\n    print(n)\n    return n if n < 2 else os._exit(0)"
    )
    (verdict,) = warm(suite, [Solution("kata.py", source)])
    assert [each.passed for each in verdict.tasks] == [True, False, True]
    assert verdict == cold(suite, Solution("kata.py", source))


def test_check_needs_nothing_that_only_linux_has():
    elsewhere = """if True:
        import os, select, subprocess, sys
        sys.platform = "other"
        del os.posix_spawn, os.fork, os.sched_getaffinity, select.poll
        sys.modules.update(dict.fromkeys(["ctypes", "fcntl", "resource", "termios"]))
        from polykata.cli import main
        sys.exit(main())
    """
    arguments = ["check", "examples/gotta_snatch_em_all.py", "--format", "json"]
    done = process(sys.executable, "-c", elsewhere, *arguments, cwd=ROOT)
    assert done.status == 1, done.err
    assert '"score": 8.75' in done.out
    assert '"isolation": "none"' in done.out


def test_a_warm_check_imports_no_third_party_package():
    example = ROOT / "exercises/python/gotta-snatch-em-all/.meta/example.py"
    for _ in range(2):
        done = process(sys.executable, "-X", "importtime", "-m", "polykata", "check", example)
    imported = {line.split("|")[-1].strip().partition(".")[0] for line in done.err.splitlines()}
    assert "polykata" in imported
    assert not imported & {"yaml", "jinja2", "hypothesis", "rich", "pytest"}
    assert sys.platform != "linux" or "subprocess" not in imported
