from textwrap import indent

import pytest
import yaml

from courses import case, exercise, suite_of, task, write
from polykata.authoring.mutation import measure_strength
from polykata.authoring.trials import Subject
from polykata.course import Course
from polykata.execute.children.launcher import Launcher


def strength(kata):
    course = Course(kata.root)
    suite = suite_of(course, kata.slug, kata.language)
    subject = Subject(course.exercise(kata.slug), kata.language, suite, kata.folder)
    with Launcher([kata.root]) as launcher:
        return measure_strength(course, subject, launcher, 2)


def inputs(measured):
    return [yaml.safe_load(finding.detail)[0]["input"] for finding in measured.findings]


def paste(kata, findings):
    """Under the first task, of a file that `exercise` wrote."""
    cases = "".join(indent(finding.detail, "  ") + "\n" for finding in findings)
    kata.edit("  cases:\n", f"  cases:\n{cases}")


def test_pasting_the_cases_kills_the_mutants_at_a_boundary_and_a_special_string(kata_of):
    fee = task(
        "fee",
        {"grams": "int", "code": "string"},
        "int",
        case(5, grams=1, code="a"),
        case(9, grams=9000, code="a"),
    )
    example = """
        HEAVY = 4000
        def fee(grams, code):
            if code.startswith("no: #1"):
                return 0
            return 9 if grams > HEAVY else 5
    """
    kata = kata_of(exercise(fee), example)
    before = strength(kata)
    assert {4000, 4001} <= {given["grams"] for given in inputs(before)}
    assert any("also kills" in finding.detail for finding in before.findings)
    assert any("'no: #1' in code" in str(finding) for finding in before.findings)
    assert strength(kata) == before

    paste(kata, before.findings)
    after = strength(kata.generated())
    assert kata.judged(kata.example).failed == []
    assert after.findings == []
    assert after.killed_by_cases == after.total - len(before.equivalent)


def test_a_boundary_outside_the_bounds_is_no_finding(kata_of):
    small = {"type": "int", "min": 0, "max": 100}
    heavy = task("heavy", {"n": small}, "bool", case(False, n=1))
    measured = strength(kata_of(exercise(heavy), "def heavy(n): return n > 4000"))
    assert measured.findings == []
    assert any(line.endswith("`n > 4000` changed to `n >= 4000`") for line in measured.equivalent)


def test_a_boundary_that_is_worked_out_from_two_constants_is_found(kata_of):
    wide = task("wide", {"x": "float"}, "bool", case(False, x=1.0), case(True, x=900.0))
    measured = strength(kata_of(exercise(wide), "def wide(x): return x * 4 >= 700.5"))
    assert {"x": 175.125} in inputs(measured)


def test_a_strategy_keeps_its_precondition(kata_of):
    heavy = task("heavy", {"n": "int"}, "bool", case(False, n=1), case(True, n=9001))
    kata = kata_of(exercise(heavy), "def heavy(n): return n > 4000")
    strategy = """
        from hypothesis import strategies as st
        def heavy(): return st.tuples(st.integers(0, 9) | st.integers(9000, 9009))
    """
    write(kata.probes.with_suffix(".py"), strategy)
    measured = strength(kata)
    assert measured.findings == []
    assert measured.equivalent


@pytest.mark.parametrize("exact", [False, True])
def test_a_message_counts_only_under_exact_errors(kata_of, exact):
    bit = {"type": "int", "min": 0, "max": 2}
    cases = case(ValueError("zero"), n=0), case(1, n=1)
    example = """
        def check(n):
            if n == 0:
                raise ValueError("zero")
            if n == 2:
                raise ValueError("two")
            return n
    """
    check = task("check", {"n": bit}, "result[int]", *cases, exact_errors=exact)
    measured = strength(kata_of(exercise(check), example))
    assert inputs(measured) == [{"n": 2}]
    assert ("'twoX'" in str(measured.findings[0])) is exact


@pytest.mark.parametrize("refusal", ["raise KeyError(n)", "while True: pass"])
def test_inputs_that_the_example_does_not_answer_are_skipped(kata_of, refusal):
    digit = {"type": "int", "min": 0, "max": 3}
    double = task("double", {"n": digit}, "int", case(4, n=2), timeout=0.4)
    example = f"def double(n):\n    if n == 0:\n        {refusal}\n    return n * 2\n"
    found = inputs(strength(kata_of(exercise(double), example)))
    assert {"n": 1} in found
    assert {"n": 0} not in found


def test_a_mutant_that_loops_is_killed_and_never_a_finding(kata_of):
    count = {"type": "int", "min": -3, "max": 5}
    steps = task("steps", {"n": count}, "int", case(3, n=3), case(0, n=0), timeout=1)
    example = """
        def steps(n):
            done = 0
            while n > 0:
                n -= 1
                done += 1
            return done
    """
    measured = strength(kata_of(exercise(steps), example))
    assert (measured.findings, measured.equivalent) == ([], [])
    [line] = measured.unexamined
    assert "`n != 0` (it ran out of time" in line


def test_probes_are_counted_apart_from_cases(kata_of):
    size = task("size", {"n": "int"}, "int", case(3, n=3), probes=20)
    measured = strength(kata_of(exercise(size), "def size(n): return abs(n)").generated())
    assert (measured.total, measured.killed_by_cases, measured.killed_with_probes) == (1, 0, 1)


def test_a_case_for_a_json_value_can_be_pasted(kata_of):
    example = """
        class Marks:
            def is_secret(self, value):
                return value == "007"
        def secret(value): return Marks().is_secret(value)
    """
    kata = kata_of(
        exercise(task("secret", {"value": "json"}, "bool", case(False, value="a"))), example
    )
    before = strength(kata)
    assert {"value": "007"} in inputs(before)
    paste(kata, before.findings)
    assert strength(kata).findings == []


def test_an_example_that_cannot_be_mutated_is_a_finding(kata_of):
    many = task("many", {"n": "int"}, "int", case(900, n=1))
    kata = kata_of(exercise(many), f"def many(n): return {' + '.join('n' * 900)}")
    [finding] = strength(kata).findings
    assert "example.py: this cannot be mutated, since an expression is too long" in str(finding)
