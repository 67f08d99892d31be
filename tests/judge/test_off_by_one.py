"""An index or a count that is off by one is named, as far as that is known."""

from courses import case, exercise, task, write

CLAIM = "all failing calls are off by one"
UNKNOWN = "index out of range; indexes go from 0 to one less than the length"
INDEXES = {
    "past": ("xs[len(xs)]", "index 2 is one past the end: `xs` has 2 items, so the last is at 1"),
    "looped": ("[xs[i + 1] for i in range(2)]", "index 2 is one past the end"),
    "far": ("'é' and xs[5]", "index 5 is past the end"),
    "before": ("xs[-3]", "index -3 is before the start"),
    "empty": ("''[0]", "it is empty, so there is nothing at index 0"),
    "called": ("xs[max(xs)]", UNKNOWN),
    "changed": ("changed_later([1], 1)", UNKNOWN),
}
CHANGED_LATER = """
def changed_later(xs, at):
    try:
        return xs[at]
    finally:
        at += 1
"""


def test_an_index_error_has_the_index_and_the_length_only_if_they_are_sure(kata_of):
    tasks = [task(name, {"xs": "list[int]"}, "int", case(9, xs=[8, 9])) for name in INDEXES]
    source = "".join(f"def {name}(xs): return {code}\n" for name, (code, _) in INDEXES.items())
    judged = kata_of(exercise(*tasks)).judged(source + CHANGED_LATER)
    for name, (_, sentence) in INDEXES.items():
        assert sentence in judged.message(name), name


def test_a_mistake_is_off_by_one_only_if_several_calls_fail_and_all_agree(kata_of):
    rows = {
        "always": ("int", [2, 4], "n - 1", True),
        "by_chance": ("int", [2, 4], "n // 2", False),
        "once": ("int", [2, 4], "max(n, 3)", False),
        "both_ways": ("int", [2, 4], "3", False),
        "short": ("list[int]", [[1, 2], [1, 2, 3, 4]], "list(range(1, n))", True),
        "sliced": ("string", ["ab", "abcd"], "'abcd'[: n - 1]", True),
        "unstopped": ("string", ["2.", "4."], "str(n)", False),
    }
    tasks = [
        task(name, {"n": "int"}, returns, case(answers[0], n=2), case(answers[1], n=4))
        for name, (returns, answers, _, _) in rows.items()
    ]
    source = "".join(f"def {name}(n): return {row[2]}\n" for name, row in rows.items())
    judged = kata_of(exercise(*tasks)).judged(source)
    assert {x: CLAIM in judged.message(x) for x in rows} == {x: rows[x][3] for x in rows}
    assert judged.message("by_chance") == "the result is one too small"


def test_a_grade_that_comes_from_the_log_still_says_one_away(kata_of, tmp_path):
    kata = kata_of(exercise(task("same", {"n": "int"}, "int", case(2, n=2), case(4, n=4))))
    write(tmp_path / "class/s1001/kata.py", "def same(n): return n - 1\n")
    for _ in range(2):
        assert kata.run("grade", tmp_path / "class", "--out", tmp_path / "out").status == 0
        assert f"one too small; {CLAIM}" in (tmp_path / "out/grades.json").read_text()
