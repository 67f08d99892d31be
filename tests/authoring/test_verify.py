import re

import pytest

from courses import COMMAND, case, exercise, process, suite_of, task, write
from polykata.authoring.answers import disagreements
from polykata.authoring.trials import Subject
from polykata.course import Course
from polykata.execute.children.launcher import Launcher
from polykata.languages import language_named
from toolchains import sources

RIGHT = "def double(n):\n    return 2 * n\n"


@pytest.fixture
def kata(kata_of):
    cases = [case(0, n=0), case(4, n=2), case(-6, n=-3)]
    return kata_of(exercise(task("double", {"n": "int"}, "int", *cases)), RIGHT).generated()


def finding(kata):
    done = kata.run("verify")
    assert done.status == 1, done.out + done.err
    return done.out


def counts(said):
    """How many mutants there are, and are killed by the cases, and with the probes."""
    found = re.search(r"(\d+) mutants: (\d+) killed by the cases .*, (\d+) with the probes", said)
    return map(int, found.groups())


def test_the_sample_course_passes_and_reports_its_strength(pantry):
    done = pantry.run("verify")
    assert done.status == 0, done.out
    total, _, with_probes = counts(done.out)
    equivalent = re.findall("probably equivalent: .*", done.out)
    assert with_probes + len(equivalent) == total
    assert any("nobody to share withX" in line for line in equivalent)


def test_without_its_probes_and_its_error_case_the_sample_course_fails(own_pantry):
    own_pantry.edit("    probes: 100\n", "")
    text = own_pantry.description.read_text()
    write(own_pantry.description, text[: text.index("      - description: nobody is eating")])
    said = finding(own_pantry.generated())
    total, by_cases, with_probes = counts(said)
    assert by_cases == with_probes < total
    findings = re.split(r"\n    (?=\S)", said)
    [missed] = [x for x in findings if "error: nobody to share with" in x]
    assert "example.py:6:" in missed
    assert "`portion`" in missed
    assert "people: 0" in missed


def test_generated_files_must_be_current(kata):
    kata.edit("title: Kata", "title: Other")
    assert "README.md: this is not up to date; run `polykata generate kata`" in finding(kata)


def test_the_example_must_exist_and_pass(kata):
    write(kata.example, RIGHT.replace("2 * n", "n + 2"))
    assert "example.py:1: the example fails task 1" in finding(kata)
    kata.example.unlink()
    assert "example.py" in finding(kata)


@pytest.mark.parametrize(("hidden", "probes"), [("no", 0), ("yes", 0), ("yes", 3)])
def test_the_case_that_the_example_fails_is_named_with_its_line(kata_of, hidden, probes):
    text = f"""\
format: 1
exercise: kata
title: Kata
tasks:
  - title: Double
    function: double
    parameters: {{n: int}}
    returns: int
    probes: {probes}
    cases:
      - {{description: one, input: {{n: 1}}, expected: 2}}
      - {{description: two, input: {{n: 2}}, expected: 5, hidden: {hidden}}}
"""
    said = finding(kata_of(text, RIGHT).generated())
    assert "the example fails task 1, in the case `two` at " in said
    assert "kata.yaml:12; mend it or the case" in said
    assert "double(2)" in said


def test_the_example_must_answer_every_probe(own_pantry):
    source = own_pantry.example.read_text()
    write(own_pantry.example, source.replace("divmod(total,", "divmod(total + 0 // (people - 1),"))
    assert "ZeroDivisionError" in finding(own_pantry)


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("list(set(words))", "under another hash seed"),
        ("__import__('random').SystemRandom().sample(words, len(words))", "alike on every run"),
    ],
)
def test_the_example_must_answer_alike_every_time(kata_of, body, problem):
    only = task("pick", {"words": "list[string]"}, "list[string]", case([], words=[]), probes=30)
    kata = kata_of(exercise(only), f"def pick(words):\n    return {body}\n").generated()
    assert problem in finding(kata)


def test_the_stub_must_load_and_pass_no_task(kata):
    write(kata.stub, RIGHT)
    assert "kata.py:1: the stub passes task 1" in finding(kata)
    write(kata.stub, "def double(:\n")
    assert "kata.py:1: this does not load" in finding(kata)


@pytest.mark.parametrize(
    ("path", "source", "problem"),
    [
        ("right/a.py", RIGHT.replace("2 * n", "abs(2 * n)"), "this right solution fails task 1"),
        ("wrong/a.py", "# fails: double\n" + RIGHT, "this wrong solution passes task 1"),
        ("wrong/a.py", "# fails: 1\n" + RIGHT, "this wrong solution passes task 1"),
        ("wrong/a.py", RIGHT, "this wrong solution passes every task"),
        ("wrong/a.py", "# fails: duble\ndef double(n): ...\n", "did you mean `double`?"),
        ("wrong/a.py", "# fails: double\n(", "this does not load"),
        ("wrong/a.py", b"\0\1\2\0\0", "not a text file"),
    ],
)
def test_sample_solutions_must_be_what_they_say(kata, path, source, problem):
    write(kata.example.parent / path, source)
    said = finding(kata)
    assert path in said
    assert problem in said


def test_the_native_tests_must_agree_with_the_judge(kata):
    two_faced = (
        "import sys\ndef double(n):\n    return 2 * n + (n == 2 and 'pytest' in sys.modules)\n"
    )
    write(kata.example, two_faced)
    assert "but the native tests fail it" in finding(kata)


@pytest.mark.parametrize(
    ("path", "natively", "problem"),
    [
        ("right/b.py", "0", "the judge passes {} here, but the native tests fail it"),
        ("wrong/b.py", "2 * n", "the judge fails {} here, but the native tests pass it"),
        ("right/b.py", "os._exit(0)", "{}: the native tests do not run with this solution"),
    ],
)
def test_they_must_agree_on_every_python_solution(kata, path, natively, problem):
    write(kata.example.parent / "wrong/a.py", "def double(n):\n    return n\n")
    write(kata.example.parent / "right/c.py", RIGHT + "print('loaded')\n")
    judged = "2 * n" if path.startswith("right") else "n"
    body = f"{natively} if os.path.exists('kata_test.py') else {judged}"
    two_faced = write(kata.example.parent / path, f"import os\ndef double(n): return {body}\n")
    said = finding(kata)
    assert problem.format(two_faced) in said
    assert "a.py" not in said
    assert "c.py" not in said


def test_each_stage_of_progress_keeps_its_total(kata):
    lines = [line.rsplit(" ", 1) for line in kata.run("verify").err.splitlines()]
    for stage, total in {"Judging solutions": 2, "Mutating the examples": 1}.items():
        counts = [count for doing, count in lines if doing == stage]
        assert (counts[0], counts[-1]) == (f"0/{total}", f"{total}/{total}")


def test_an_exact_message_must_be_one_that_the_readme_lists(kata_of):
    cases = [case(1, n=1), case(ValueError("bad: -1"), n=-1)]
    text = exercise(task("f", {"n": "int"}, "result[int]", *cases, exact_errors=True, probes=20))
    example = "def f(n):\n    if n < 0:\n        raise ValueError(f'bad: {n}')\n    return n\n"
    assert "which no case has" in finding(kata_of(text, example).generated())


@pytest.mark.toolchain("elixir")
def test_the_examples_of_all_languages_must_agree(kata_of):
    only = task("half", {"n": "int"}, "int", case(1, n=2), case(2, n=5), probes=20)
    text = exercise(only, languages=["python", "elixir"])
    kata_of(text, "def half(n):\n    return n // 2\n")
    kata = kata_of(text, language="elixir").generated()
    write(kata.example, sources("elixir").solution(kata.stub.read_text(), ["div(n, 2)"]))
    said = finding(kata)
    assert "the examples in Python and Elixir disagree on task 1" in said
    assert "half(-" in said


@pytest.mark.toolchain("elixir")
def test_examples_agree_where_each_raises_the_class_named_for_its_language(kata_of):
    raises = {"python": "KeyError", "elixir": "ArgumentError"}
    refused = {"description": "below zero", "input": {"n": -1}, "raises": raises}
    only = task("same", {"n": "int"}, "int", case(0, n=0), refused, probes=20)
    text = exercise(only, languages=["python", "elixir"])
    kata_of(text, "def same(n):\n    if n < 0:\n        raise KeyError(n)\n    return n\n")
    kata = kata_of(text, language="elixir").generated()
    course = Course(kata.root)

    def disagreeing(refused):
        body = f"if({refused}, do: raise(ArgumentError), else: n)"
        write(kata.example, f"defmodule Kata do\n  def same(n), do: {body}\nend\n")
        subjects = (
            Subject(course.exercise("kata"), x, suite_of(course, "kata", x), kata.folder)
            for x in map(language_named, raises)
        )
        with Launcher([kata.root]) as launcher:
            return [finding.detail for finding in disagreements(*subjects, launcher)]

    assert disagreeing("n < 0") == []
    (detail,) = disagreeing("n == -1")
    assert "same(-" in detail and "KeyError" in detail


def test_a_missing_toolchain_is_a_fault_and_no_finding(kata_of):
    text = exercise(task("one", {}, "int", case(1)), languages=["elixir"])
    kata = kata_of(text, "", language="elixir").generated()
    done = process(*COMMAND, "verify", cwd=kata.root, PATH="")
    assert done.status == 3
    assert "is not on PATH" in done.out


def test_a_mistake_in_the_yaml_is_bad_input(kata):
    kata.edit("returns: int", "returns: integer")
    assert kata.run("verify").status == 2


JAR = """
format: 1
exercise: kata
title: Jar
tasks:
  - title: Fill it
    object: Jar
    methods:
      add: {parameters: {count: {type: int, min: 0, max: 900}}, returns: "result[none]"}
    properties: {held: int}
    exact_errors: true
    cases:
      - description: it adds up
        steps:
          - {call: add, input: {count: 2}}
          - {call: add, input: {count: 3}}
          - {get: held, expected: 5}
          - {call: add, input: {count: 900}, error: too many}
  - title: Empty it
    object: Jar
    methods: {empty: {}}
    probes: 10
    cases:
      - description: nothing is left
        steps: [{call: add, input: {count: 2}}, {call: empty}, {get: held, expected: 0}]
"""
JAR_EXAMPLE = """
class Jar:
    def __init__(self):
        self.held = 0

    def add(self, count):
        if count > 437:
            raise ValueError("too many")
        self.held += count

    def empty(self):
        self.held = 0
"""


def test_an_object_is_verified_and_a_suggested_sequence_kills_its_mutant(kata_of):
    kata = kata_of(JAR, JAR_EXAMPLE).generated()
    said = finding(kata)
    assert "which no case has" not in said
    assert "count: 437" in said
    assert "count: 438" in said
    edges = "[{call: add, input: {count: 437}}, {call: add, input: {count: 438}, error: too many}]"
    kata.edit(
        "  - title: Empty it",
        f"      - {{description: edges, steps: {edges}}}\n  - title: Empty it",
    )
    assert kata.generated().run("verify").status == 0
