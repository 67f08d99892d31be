"""Each common slip is said in a sentence."""

import pytest

from courses import case, exercise, task

LONG = list(range(500))
SLIPS = {
    "printed": ("int", 3, "print(3)", "printing a value does not return it"),
    "no_return": ("int", 3, "3", "is a `return` missing?"),
    "order": ("list[int]", [1, 2], "return [2, 1]", "right items, but in another order"),
    "swapped": ("tuple[int, string]", [1, "C"], "return 'C', 1", "they are swapped"),
    "pairs": ("list[tuple[int, int]]", [[1, 2], [3, 4]], "return [(2, 1), (4, 3)]", "swapped"),
    "as_text": ("tuple[int, string]", [2, "A"], "return '2', 'A'", "as text; convert it to an int"),
    "as_number": ("string", "7", "return 7", "should be text"),
    "other_text": ("int", 2, "return '3'", "should be an int, but is a string"),
    "spaces": ("string", "a b", "return 'a  b '", "only in spaces"),
    "letter_case": ("string", "Ab", "return 'ab'", "only in letter case"),
    "nested": ("list[list[int]]", [[1], [2]], "return [[1], [3]]", "in the second item, the first"),
    "changed": ("int", 1, "items.append(0); return 1", "changed its argument `items`"),
    "long": ("list[int]", LONG, "return [*range(400), -1, *range(401, 500)]", "item number 401"),
    "large": ("int", 3, "return 7", "the result is too large"),
    "small": ("float", 3.0, "return 2.0", "the result is too small"),
    "sign": ("int", 3, "return -3", "has the wrong sign"),
    "opposite": ("bool", True, "return False", "is the opposite of what it should be"),
    "shifted": ("list[int]", [1, 3], "return [0, 2]", "each item is one too small"),
    "late": ("list[int]", [1, 2, 3], "return [2, 3]", "lacks 1 at its start, so it has one item"),
    "further": (
        "list[int]",
        [1],
        "return [1, 2]",
        "extra 2 at its end, so it has one item too many",
    ),
    "kept": (
        "list[int]",
        [1, 2],
        "return [1, 1, 2, 2]",
        "extra 1; it should have 2 items, but has 4",
    ),
    "other": ("list[int]", [1, 2], "return [7, 8, 9]", "should have 2 items, but has 3"),
    "cut": ("string", "abc", "return 'ab'", 'lacks "c" at its end'),
    "padded": ("string", "abc", "return '-abc'", 'has an extra "-" at its start'),
    "raised": ("int", 3, "raise 1 + 2", "write `return` in place of `raise`, which"),
    "wrapped": ("int", 3, "raise NotImplementedError(1 + 2)", "write `return` in place of"),
    "explained": ("int", 3, "raise NotImplementedError('task 1')", "is not written yet"),
    "returned": ("int", 3, "return NotImplementedError", "is only the placeholder"),
    "capital": ("int", 3, "Return(3)", "letter case matters, so did you mean `return`?"),
    "constant": ("bool", True, "return true", "did you mean `True`?"),
    "builtin": ("int", 3, "Print(3)", "did you mean `print`?"),
    "variable": ("int", 3, "return len(Items)", "did you mean `items`?"),
}


@pytest.fixture
def judged(kata_of):
    tasks = [
        task(name, {"items": "list[int]"}, returns, case(expected, items=[]))
        for name, (returns, expected, _, _) in SLIPS.items()
    ]
    tasks.append(task("counted", {"a": "int", "b": "int"}, "int", case(1, a=1, b=0)))
    source = "".join(f"def {name}(items):\n    {row[2]}\n" for name, row in SLIPS.items())
    return kata_of(exercise(*tasks)).judged(source + "def counted(a):\n    return a\n")


def test_each_slip_is_named(judged):
    for name, (*_, sentence) in SLIPS.items():
        assert sentence in judged.message(name), name
    assert "should take 2 parameters (`a` and `b`), but takes 1" in judged.message("counted")


def test_a_long_value_shows_its_differing_part(judged):
    failure = judged.failure("long")
    assert "399, 400, 401" in failure["expected"]
    assert "399, -1, 401" in failure["actual"]
    assert failure["actual"][slice(*failure["mark"])] == "-1"
    assert len(failure["actual"]) < 200


def test_code_below_the_placeholder_is_not_called_unwritten(trio):
    stub = trio.stub.read_text()
    judged = trio.judged(
        stub.replace("NotImplementedError", "NotImplementedError\n    return n", 1)
    )
    assert "before your code is reached; delete it" in judged.message("first")
    assert judged.message("second") == "this function is not written yet"


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("__init__", "_init_", "two underscores on each side"),
        ("plus(self, n)", "plus(n)", "takes `self` before"),
        ("return self.start", "return start", "did you mean `self.start`?"),
    ],
)
def test_the_slips_of_a_first_class_are_named(kata_of, old, new, sentence):
    steps = [{"call": "plus", "input": {"n": 2}, "expected": 3}]
    only = {
        "title": "Count",
        "object": "Tally",
        "parameters": {"start": "int"},
        "methods": {"plus": {"parameters": {"n": "int"}, "returns": "int"}},
        "cases": [{"description": "adds", "input": {"start": 1}, "steps": steps}],
    }
    source = """
        class Tally:
            def __init__(self, start):
                self.start = start
            def plus(self, n):
                return self.start + n
    """
    assert sentence in kata_of(exercise(only)).judged(source.replace(old, new)).message("Tally")


def test_a_record_that_is_a_dict_is_shown_as_one(kata_of):
    types = {"Score": {"dict": True, "record": {"points": "int"}}}
    kata = kata_of(exercise(task("score", {}, "Score", case({"points": 1})), types=types))
    failure = kata.judged("def score():\n    return {'points': 2}\n").failure("score")
    assert (failure["expected"], failure["actual"]) == ('{"points": 1}', '{"points": 2}')
    assert failure["message"] == 'the value for "points" is one too large'


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("Return n", "letter case matters, so write `return`, not `Return`"),
        ("RETURN n + 1", "write `return`, not `RETURN`"),
        ("If n AND n: return 1", "write `if`, not `If`"),
        ("if n: return 1\n    Else:\n        return 2", "write `else`, not `Else`"),
        ("raise return n", "delete `raise`, and give the answer with `return`"),
        ("raise NotImplementedError n", "delete `raise NotImplementedError`, and give"),
        ("Class = 'If' +", "SyntaxError: invalid syntax (the judge runs"),
    ],
)
def test_a_syntax_error_blames_a_word_only_if_that_is_its_cause(trio, code, sentence):
    assert sentence in trio.check(f"def first(n):\n    {code}\n").out
