"""Faults that users have met in other harnesses."""

import pytest

from courses import ROOT, Kata, case, exercise, task

CARDS = Kata(ROOT, "gotta-snatch-em-all")
HEAD = """\
format: 1
exercise: kata
title: Kata
tasks:
  - title: Solve
    function: f
    parameters: {n: int}
    returns: string
    cases:
      - description: one
        input: {n: 010}
        expected: 010
"""


def cards_with(code):
    return CARDS.judged(CARDS.example.read_text(encoding="utf-8") + "\n" + code)


@pytest.fixture
def returning(kata_of):
    def judge(returns, expected, code):
        kata = kata_of(exercise(task("f", {}, returns, case(expected))))
        return kata.judged(f"def f(): {code}")

    return judge


@pytest.mark.parametrize(
    ("more", "first"),
    [
        ("      - {description: one, input: {n: 1}, expected: a}\n", 10),
        ("        expected: b\n", 12),
    ],
    ids=["description", "key"],
)
def test_a_repeat_is_refused_with_both_lines(kata_of, more, first):
    done = kata_of(HEAD + more).run("generate")
    assert done.status == 2
    assert "kata.yaml:13:" in done.err
    assert f"line {first}" in done.err


def test_descriptions_that_differ_in_punctuation_are_separate_tests(kata_of):
    cases = [case(1, text) for text in ("a b", "a, b!", "a b 2", "?", "!")]
    kata = kata_of(exercise(task("f", {}, "int", *cases))).generated()
    assert kata.under_pytest("def f(): return 1") == [True] * 5


def test_a_leading_zero_is_read_by_the_declared_type(kata_of):
    assert kata_of(HEAD).judged("def f(n): return '010' if n == 10 else ''").failed == []


def test_a_list_is_not_a_tuple(returning):
    message = returning("tuple[int, string]", [1, "C"], "return [1, 'C']").message("f")
    assert message == "the result should be a tuple, but is a list"


def test_none_is_not_false(returning):
    assert "`return` missing" in returning("bool", False, "pass").message("f")


def test_tolerance_reaches_nested_floats(returning):
    judged = returning("list[tuple[float, float]]", [[0.3, 1.0]], "return [(0.1 + 0.2, 1.0)]")
    assert judged.failed == []


def test_a_changed_argument_is_named_and_shown_as_it_was():
    judged = cards_with("def add_card(c, s):\n    had = c in s\n    s.add(c)\n    return had, s")
    assert judged.failed == ["add_card"]
    assert "changed its argument `collection`" in judged.message("add_card")
    assert judged.failure("add_card")["call"] == 'add_card("Scientuna", {"Newthree"})'


def test_an_unwritten_function_leaves_the_others_judged():
    assert cards_with("del split_shiny_cards").failed == ["split_shiny_cards"]


def test_a_renamed_function_changes_in_every_file(kata_of):
    kata = kata_of(exercise(task("old_name", {}, "int", case(1), title="Solve"))).generated()
    kata.edit("old_name", "new_name")
    for text in map(kata.generated().read, ["kata.py", "kata_test.py", "README.md"]):
        assert "new_name" in text
        assert "old_name" not in text


def test_an_example_in_the_readme_follows_its_case(own_pantry):
    own_pantry.edit("[166, 2]", "[165, 5]")
    assert "portion(500, 3)\n# => (165, 5)" in own_pantry.generated().read("README.md")


@pytest.mark.parametrize(("prefix", "failed"), [("Shiny", []), ("Shiny ", ["split_shiny_cards"])])
def test_a_shiny_card_needs_no_space(prefix, failed):
    code = f"""def split_shiny_cards(cards):
        shiny = {{card for card in cards if card.startswith({prefix!r})}}
        return sorted(shiny), sorted(cards - shiny)"""
    assert cards_with(code).failed == failed


def test_a_stub_passes_no_task_even_one_that_expects_nothing_or_an_error(kata_of):
    tasks = (
        task("f", {}, "optional[int]", case(None)),
        task("g", {}, "result[int]", case(OSError())),
    )
    kata = kata_of(exercise(*tasks)).generated()
    assert kata.judged(kata.stub).failed == ["f", "g"]


def test_an_endless_loop_fails_only_its_task(trio):
    source = "def first(n):\n    while True: pass\nsecond = third = lambda n: n"
    assert trio.judged(source).failed == ["first"]


def test_prints_stay_with_their_case(trio):
    cases = trio.judged("def first(n): print(n, end='')").tasks["first"]["cases"]
    assert [x["output"] for x in cases] == ["1", "2", "3"]


def test_a_trailing_line_break_is_visible(returning):
    failure = returning("string", "A", "return 'A\\n'").failure("f")
    assert failure["actual"][slice(*failure["mark"])] == "\\n"


def test_passing_the_visible_cases_is_not_called_a_pass(kata_of):
    cases = case(1, n=1), case(2, hidden=True, n=2)
    kata = kata_of(exercise(task("f", {"n": "int"}, "int", *cases))).generated()
    assert "0 of 1 task passed" in kata.check("def f(n): return 1").out
    assert "not the whole story" in kata.read("kata_test.py")


def test_seven_of_eight_tasks_earn_their_exact_share():
    assert cards_with("del add_card").data["score"] == 8.75


def test_a_misspelt_slug_gets_the_nearest_one(pantry):
    done = pantry.run("generate", "--check", "pantri")
    assert done.status == 2
    assert "did you mean `pantry`?" in done.err


def test_an_empty_set_is_not_a_map(returning):
    assert returning("set[int]", [], "return set()").failed == []
    assert "should be a set, but is a dict" in returning("set[int]", [], "return {}").message("f")
