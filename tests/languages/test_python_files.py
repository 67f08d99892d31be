"""Generated Python agrees with the judge, and is already formatted."""

import sys

import pytest

from courses import ROOT, Kata, case, exercise, process, task

HARD = 'Say """hi""" \\N{x} {{ 1 }} `é` 日本 \\'
FIELDS = [f"a_rather_long_field_name_{n}" for n in range(4)]
WIDE = "tuple[map[string, list[tuple[int, int, string]]], map[string, list[float]], set[string]]"
WIDER = f"list[tuple[{WIDE}, {WIDE}]]"
TYPES = {
    "Colour": {"enum": ["red", "class"]},
    "Point": {"record": {"from": "float", "colour": "Colour"}},
    "Long": {"record": {**dict.fromkeys(FIELDS, "int"), "more": f"optional[{WIDER}]"}},
    "Deep": {"record": {"one": WIDE, "two": WIDER, "three": f"optional[{WIDE}]"}},
}
POINT = {"from": 0.3, "colour": "class"}
NUMBERS = {"xs": "list[int]"}
TASKS = [
    task("near", {}, "list[float]", case([1.0], HARD), tolerance=0.01, title=HARD),
    task("shuffled", {}, "result[list[int]]", case([1, 1, 2]), any_order=True),
    task("exact", {}, "result[int]", case(ValueError(HARD)), exact_errors=True),
    task("loose", {}, "result[int]", case(ValueError("any"))),
    task("drain", NUMBERS, "int", case(2, xs=[1, 2]), mutates=True),
    task("last", NUMBERS, "int", case(2, xs=[1, 2])),
    task("moved", {"p": "Point"}, "Point", case(POINT, p=POINT)),
    task("lambda", {"in": "Colour"}, "Colour", case("class", **{"in": "class"})),
    task("call", {"solution": "bool"}, "bool", case(True, solution=True)),
    task("long", {"x": "Long"}, WIDER, case([], x=dict.fromkeys(FIELDS, 1))),
    task("words", {}, "set[string]", case([f"word number {n}" for n in range(9)])),
    task("nothing", {"x": f"optional[{WIDER}]"}, f"optional[{WIDER}]", case(None, x=None)),
    task("floated", NUMBERS, "int", case(1, xs=[1])),
    task("deep", {"x": "list[Deep]"}, f"optional[{WIDE}]", case(None, x=[])),
    task("wide", {}, WIDE, case([{}, {}, []])),
]
RIGHT = f"""
def near(): return [1.005]
def shuffled(): return [2, 1, 1]
def exact(): raise ValueError({HARD!r})
def loose(): raise ValueError("other")
def drain(xs): return xs.pop()
def last(xs): return xs[-1]
def moved(p): return Point(0.1 + 0.2, p.colour)
def lambda_(in_): return in_
def call(solution): return solution
def long(x): return []
def words(): return frozenset(f"word number {{n}}" for n in range(9))
def nothing(x): return None
def floated(xs): return 1
def deep(x): return None
def wide(): return {{}}, {{}}, set()
"""
WRONG = """
def near(): return [1.02]
def shuffled(): return [2, 2, 1]
def exact(): raise ValueError("other")
def loose(): raise KeyError("any")
def drain(xs): return 2.0
def last(xs): return xs.pop()
def moved(p): return Point(0.3, Colour.RED)
def lambda_(in_): return "class"
def call(solution): return 1
def long(x): return ()
def words(): return [f"word number {n}" for n in range(9)]
def nothing(x): return []
def floated(xs): xs[0] /= 1; return 1
def deep(x): return False
def wide(): return {}, {}, {}
"""


@pytest.fixture(scope="module")
def kata(tmp_path_factory):
    text = exercise(*TASKS, types=TYPES, title=HARD)
    return Kata.written(tmp_path_factory.mktemp("native"), text).generated()


def by_judge(kata, source):
    return [x["status"] == "pass" for x in kata.judged(source).tasks.values()]


@pytest.mark.parametrize(
    ("code", "passes"), [(RIGHT, True), (WRONG, False), ("", False)], ids=["right", "wrong", "stub"]
)
def test_pytest_agrees_with_the_judge(kata, code, passes):
    source = kata.read("kata.py") + code
    assert kata.under_pytest(source) == by_judge(kata, source) == [passes] * len(TASKS)


def test_a_deleted_record_costs_only_the_tasks_that_use_it(kata):
    source = kata.read("kata.py") + RIGHT + "del Point\n"
    expected = [x["function"] != "moved" for x in TASKS]
    assert kata.under_pytest(source) == by_judge(kata, source) == expected


def test_ruff_leaves_generated_files_unchanged(kata):
    files = [*kata.folder.glob("*.py"), *(ROOT / "exercises" / "python").glob("*/*.py")]
    options = ("--isolated", "--no-cache", "--diff", "--line-length", 88)
    done = process(sys.executable, "-m", "ruff", "format", *options, *files)
    assert done.status == 0, done.out + done.err


@pytest.mark.parametrize("slug", ["class", "random"])
def test_a_slug_that_python_has_taken_still_works(kata_of, slug):
    kata = kata_of(exercise(task("f", {}, "int", case(1)), slug=slug), slug=slug).generated()
    source = "import random\ndef f(): return random.randint(1, 1)"
    assert kata.under_pytest(source) == by_judge(kata, source) == [True]
