import pytest

from courses import case, exercise, task

PRELUDE = """
from collections import Counter, namedtuple
class Anything:
    def __eq__(self, other): return True
class Agreeable(int):
    def __eq__(self, other): return True
class Contrary(list):
    def __eq__(self, other): return False
    def __iter__(self): return iter([])
"""


@pytest.fixture
def judged(kata_of):
    def judge(returns, expected, code, **rules):
        kata = kata_of(exercise(task("f", {}, returns, case(expected), **rules)))
        return kata.judged(f"{PRELUDE}\ndef f(): return {code}")

    return judge


@pytest.mark.parametrize(
    ("returns", "expected", "code"),
    [
        ("float", 2.0, "2"),
        ("set[int]", [1, 2], "frozenset([2, 1])"),
        ("tuple[int, int]", [1, 2], "namedtuple('P', 'x y')(1, 2)"),
        ("map[string, int]", {"a": 2, "b": 1}, "Counter('baa')"),
        ("list[int]", [1], "Contrary([1])"),
        ("set[float]", [0.3, 1.0], "{1, 0.1 + 0.2}"),
    ],
)
def test_a_value_counts_by_its_content(judged, returns, expected, code):
    assert judged(returns, expected, code).failed == []


@pytest.mark.parametrize(
    ("returns", "expected", "code", "said"),
    [
        ("bool", False, "0", "should be True or False, but is an int"),
        ("bool", True, "1", "should be True or False, but is an int"),
        ("int", 1, "True", "should be an int, but is True"),
        ("int", 2, "2.0", "should be an int, but is a float"),
        ("float", 1.0, "True", "should be a float, but is True"),
        ("float", 1.0, "float('nan')", "differs"),
        ("int", 1, "Anything()", "but is a value of type `Anything`"),
        ("int", 1, "Agreeable(2)", "one too large"),
        ("char", "a", "'ab'", "should be one character"),
        ("string", "a", "'A'", "only in letter case"),
        ("string", "a", "print('a')", "printing a value does not return it"),
        ("list[int]", [1, 2], "[1]", "lacks 2"),
        ("list[int]", [1, 2], "[2, 1]", "the right items, but in another order"),
        ("set[int]", [1], "{1, 2}", "has an extra 2"),
        ("set[int]", [1], "{'1'}", "should be an int, but is a string"),
        ("map[string, int]", {"a": 1}, "{'a': 2}", 'the value for "a" is one too large'),
        ("optional[int]", 1, "None", "is a `return` missing?"),
        ("optional[int]", None, "0", "should be None, but is an int"),
        ("optional[list[int]]", [1], "range(1, 2)", "should be a list, but is"),
        ("result[list[int]]", [1], "map(int, '1')", "should be a list, but is"),
        ("result[int]", 1, "int('x')", "should give a value, not an error"),
        ("result[int]", ValueError("no"), "1", "should end in an error"),
        ("result[int]", ValueError("no"), "ValueError('no')", "should end in an error"),
    ],
)
def test_a_wrong_value_is_explained(judged, returns, expected, code, said):
    assert said in judged(returns, expected, code).message("f")


def test_a_difference_far_into_a_long_value_is_shown(judged):
    failure = judged("list[int]", list(range(500)), "[*range(400), -1, *range(401, 500)]").failure(
        "f"
    )
    assert failure["actual"][slice(*failure["mark"])] == "-1"
    assert "399, 400, 401" in failure["expected"]
