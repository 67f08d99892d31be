import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from courses import Kata, files_in, polykata, write
from polykata.authoring.importing import yaml_text
from polykata.course import Course
from polykata.languages import language_named
from polykata.model import types as t
from polykata.model import values as v
from polykata.spec import read_exercise


def case(uuid, expected, property="doubleIt", more=None, **given):
    entry = {"uuid": uuid, "description": f"about {uuid}", "property": property}
    return {**entry, "input": given, "expected": expected, **(more or {})}


class Importer(Kata):
    def __init__(self, folder):
        super().__init__(folder / "course")
        self.data = folder / "data" / "canonical-data.json"

    def imports(self, *cases, options=(), status=0):
        write(self.data, json.dumps({"exercise": "kata", "cases": cases}))
        done = self.run("import", self.data, *options)
        assert done.status == status, done.err
        return done

    @property
    def exercise(self):
        return Course(self.root).exercise("kata")

    @property
    def cases(self):
        return {x.uuid: x for task in self.exercise.tasks for x in task.cases}

    @property
    def types(self):
        return [*map(t.notation, self.exercise.tasks[0].types())]


@pytest.fixture
def kata(tmp_path):
    return Importer(tmp_path)


A, B, C = case("a", 2, theNumber=1), case("b", 4, theNumber=2), case("c", 6, theNumber=3)


def test_an_import_starts_a_course_that_checks_with_no_example(kata):
    group = {"description": "small", "cases": [A, {**B, "description": "about a"}]}
    assert kata.imports(group).err == ""
    assert [(x.description, x.in_readme) for x in kata.cases.values()] == [
        ("small: about a", True),
        ("small: about a (2)", False),
    ]
    assert kata.run("generate", "--check").status == 0
    assert kata.check("def double_it(n): return 2 * n").status == 0
    assert kata.check("def double_it(n): return 2").status == 1


@pytest.mark.parametrize(
    ("answers", "returns"),
    [
        ([1, 2.5], "float"),
        ([10**40, 2.5], "json"),
        ([1, True], "json"),
        ([1, None], "optional[int]"),
        ([[], []], "list[string]"),
        ([[], [[1]]], "list[list[int]]"),
        ([{"a": 1}, {"a": 1, "b": 2}], "map[string, int]"),
        ([{"1": "a"}, {}], "map[int, string]"),
        ([{"01": "a"}], "map[string, string]"),
        ([{"aB": 1}, {"aB": 2}], "DoubleItResult"),
        ([{"error": "no"}, 1], "result[int]"),
        ([{"error": "no", "at": 3}, {"error": True}], "result[string]"),
    ],
)
def test_the_type_is_the_narrowest_that_fits(kata, answers, returns):
    kata.imports(*(case(f"u{n}", x) for n, x in enumerate(answers)))
    assert kata.types == [returns]


def test_objects_are_plain_dicts_in_python(kata):
    tree = {"nodeValue": 1, "next": {"nodeValue": 2, "next": None}}
    kata.imports(case("a", tree["next"], tree=tree))
    assert kata.check("def double_it(tree): return tree['next']").status == 0
    assert kata.check("def double_it(tree): return tree").status == 1


def test_awkward_names_and_uneven_inputs_are_imported(kata):
    done = kata.imports(
        case("a", 1, "2ndTry", aB=1, a_b=2, **{"class": 3}),
        case("b", 1, "2ndTry", a_b=2, extra=0, **{"class": 3}, aB=1),
        case("c", 1, "2nd try", more={"input": [1]}),
    )
    assert [(x.key, *x.operations[0].parameters) for x in kata.exercise.tasks] == [
        ("task_2nd_try", "a_b_2", "a_b", "extra", "class"),
        ("task_2nd_try_2", "input"),
    ]
    assert kata.cases["b"].steps[0].values == (1, 2, 0, 3)
    assert "`extra` is absent from 1 case" in done.err


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("NaN", "not a finite number"),
        ("1e999", "not a finite number"),
        ('"\\ud800"', "lone surrogate"),
        ("9" * 5000, "over 4,000 digits"),
        ('{"k": 1, "k": 2}', "`k` has two values"),
        ("[" * 95 + "]" * 95, "over 90 levels"),
    ],
    ids=range(6),
)
def test_a_case_that_cannot_be_expressed_is_a_warning(kata, text, reason):
    data = json.dumps({"exercise": "kata", "cases": [A, case("b", "HERE")]})
    done = kata.run("import", write(kata.data, data.replace('"HERE"', text).encode("utf-16")))
    assert (done.status, list(kata.cases)) == (0, ["a"])
    assert "`about b` (b) is left out" in done.err
    assert reason in done.err


@pytest.mark.parametrize(
    "bad",
    ["{", "[]", "[" * 10**5, " " * 2**22, json.dumps({"exercise": "../x", "cases": [A]})],
    ids=range(5),
)
def test_a_bad_file_does_not_stop_the_rest(kata, tmp_path, bad):
    good = write(kata.data, json.dumps({"exercise": "kata", "cases": [A]}))
    done = kata.run("import", write(tmp_path / "bad.json", bad.encode()), good)
    assert (done.status, list(kata.cases)) == (2, ["a"])
    assert "bad.json" in done.err


def test_chains_and_tests_toml_decide_what_is_live(kata):
    chain = [A, {**B, "reimplements": "a"}, {**C, "reimplements": "b"}]
    toml = write(kata.data.parent / ".meta" / "tests.toml", "[b]\ninclude = false\n")
    kata.imports(*chain)
    assert list(kata.cases) == ["c"]
    write(toml, "[b]\ninclude = false\n[c]\ninclude = false\n")
    kata.imports(*chain)
    assert [(x.uuid, x.in_readme) for x in kata.cases.values()] == [("a", True)]


def test_cases_that_reimplement_each_other_all_stay(kata):
    kata.imports({**A, "reimplements": "b"}, {**B, "reimplements": "a"}, C)
    assert list(kata.cases) == ["a", "b", "c"]


def test_the_prose_beside_the_file_is_taken(kata):
    write(kata.data.with_name("introduction.md"), "# Introduction\n\nOnce.  \nTwice.\n")
    write(kata.data.with_name("instructions.md"), "# Instructions\n\nDouble it.\n")
    write(kata.data.with_name("metadata.toml"), 'title = "Twice: Over"\nblurb = "Short."\n')
    kata.imports(A)
    assert kata.exercise.introduction == "Once.  \nTwice.\n\nDouble it.\n"
    assert (kata.exercise.title, kata.exercise.blurb) == ("Twice: Over", "Short.")
    assert "MIT" in kata.exercise.source


def test_a_language_that_cannot_hold_a_task_is_left_out(kata):
    options = ("--language", "gleam", "--language", "elixir")
    done = kata.imports(A, case("b", [1, "x"], "mixed"), options=options)
    assert "not offered in Gleam because of the task `mixed`" in done.err
    assert kata.exercise.languages == ("elixir",)


def test_a_later_import_adds_a_language(kata):
    kata.imports(A)
    kata.imports(A, B, options=("--language", "gleam"))
    assert "languages: [python, gleam]" in kata.description.read_text()
    assert [*kata.cases] == ["a", "b"]
    assert kata.run("generate", "--check").status == 0


def test_an_exercise_of_the_maintainers_own_is_not_replaced(kata):
    polykata("new", "kata", "--course", kata.root)
    before = files_in(kata.root)
    assert "already there" in kata.imports(A, status=2).err
    assert files_in(kata.root) == before


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_importing_again_keeps_the_maintainers_edits(kata, encoding, end):
    old = [case(x, n, left=n, right=10 + n) for n, x in enumerate("abc")]
    kata.imports(*old)
    kata.edit("function: double_it", "function: twice  # mine")
    kata.edit("left: int\n      right: int", "right: int\n      first: float")
    kata.edit("left:", "first:")
    kata.edit("about b\n        uuid: b", "my own")
    retired = "      - description: about c\n        uuid: c\n"
    retired += "        input: {first: 2, right: 12}\n        expected: 2\n"
    text = kata.description.read_text() + "# the end\n"

    def saved(text):
        return text.replace("\n", end).encode(encoding)

    write(kata.description, saved(text))
    kata.imports(*old)
    assert kata.description.read_bytes() == saved(text)
    kata.imports(*old, case("d", 7, left=3, right=13, more={"reimplements": "c"}))
    added = "      - description: about d\n        uuid: d\n"
    added += "        input: {right: 13, first: 3}\n        expected: 7\n"
    assert retired in text
    assert kata.description.read_bytes() == saved(text.replace(retired, added))


def test_a_retired_case_that_was_edited_is_kept(kata):
    kata.imports(A, B)
    kata.edit("expected: 4", "expected: 5")
    assert "kept because it was edited" in kata.imports(A).err
    assert list(kata.cases) == ["a", "b"]


def test_new_cases_widen_only_types_that_are_untouched(kata):
    old = case("a", 1, item={"size": 1})
    kata.imports(old)
    new = [case("b", {"error": "no"}, item={"size": 1.5}), case("c", {"k": 1}, "other")]
    new.append(case("half", 2, item={"size": 0.5}))
    assert kata.imports(old, *new).err == ""
    assert kata.types == ["Item", "result[int]"]
    assert "size: float" in kata.description.read_text()
    kata.edit("result[int]", "result[float]")
    before = files_in(kata.root)
    done = kata.imports(old, *new, case("d", None, item={"size": 1}))
    assert "`expected` is null, which is no result[float]" in done.err
    assert kata.description.read_bytes() == before["canonical-data/kata.yaml"]
    kata.imports(old, new[0])
    assert list(kata.cases) == ["a", "b"]


def test_widening_never_changes_what_an_own_case_means(kata):
    kata.imports(case("a", "x"))
    kata.edit("expected: x\n", "expected: x\n      - {description: mine, expected: 7}\n")
    done = kata.imports(case("a", "x"), case("b", 1), case("c", "y"))
    assert "would be read differently" in done.err
    assert [x.steps[0].answer for x in kata.cases.values()] == ["x", "7", "y"]


def test_a_hidden_case_stays_hidden_when_it_is_reimplemented(kata):
    kata.imports(A, B)
    text = kata.description.read_text().replace("about b\n", "about b\n        hidden: true\n")
    write(kata.description, text)
    newer = [{**C, "uuid": new, "reimplements": old} for old, new in ("bc", "cd")]
    kata.imports(A, B, *newer, case("e", 8, theNumber=4))
    assert {uuid: x.origin == "hidden" for uuid, x in kata.cases.items()} == {
        "a": False,
        "d": True,
        "e": False,
    }


def test_a_case_that_is_left_out_widens_nothing_and_retires_nothing(kata):
    kata.imports(A, B)
    write(kata.description, kata.description.read_text().replace("returns: int", "returns: float"))
    before = kata.description.read_bytes()
    said = kata.imports(A, B, case("c", "text", more={"reimplements": "a"}, theNumber=2.5)).err
    assert "which is no float, so the case that it replaces stays" in said
    assert kata.description.read_bytes() == before


@pytest.mark.parametrize("is_first", [True, False])
def test_a_fraction_that_must_be_refused_does_not_turn_ints_into_floats(kata, is_first):
    whole = case("a", [0, 1], n=2)
    if not is_first:
        kata.imports(whole)
    kata.imports(whole, case("b", {"error": "whole numbers only"}, n=2.5))
    source = "def double_it(n):\n    if n % 1: raise ValueError\n    return [*range(n)]"
    assert kata.check(source).status == 0


@pytest.mark.parametrize(
    ("answer", "remedy"), [(1.6e-19, "a smaller `tolerance`"), (10**12 + 1, "`returns: json`")]
)
def test_answers_that_the_tolerance_blurs_are_a_warning(kata, answer, remedy):
    assert remedy in kata.imports(case("a", 0.5, n=1), case("b", answer, n=2)).err


def test_a_file_in_flow_layout_is_updated(kata):
    kata.imports(A, B)
    data = yaml.safe_load(kata.description.read_text())
    write(kata.description, yaml.safe_dump(data, default_flow_style=True).encode())
    kata.imports(B, case("c", None, theNumber=3), case("d", {"k": 1}, "other"))
    assert list(kata.cases) == ["b", "c", "d"]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def double_it(n): return 2 * n", "passes 1 of 1 task"),
        ("from math import sqrt\ndef twice(n): pass", "has `twice`; write `function: twice`"),
        ("def double_it(a, b): pass", "1 parameter (the_number), but the example's takes 2"),
    ],
)
def test_an_example_is_installed_and_compared_with_the_data(kata, tmp_path, source, said):
    done = kata.imports(A, options=("--example", write(tmp_path / "mine.py", source)))
    assert said in done.out + done.err
    assert kata.example.read_text() == source


LESS = [case(x, a - b, "less", a=a, b=b) for x, a, b in [("a", 5, 3), ("b", 1, 1)]]
TRACKS = {
    "mine.py": "def helper(a, b): return 0\ndef minus(b, a): return a - b\n",
    "mine.ex": "defmodule Sums do\n  def less!(b, a), do: a - b\nend\n",
}


@pytest.mark.toolchain("elixir")
def test_the_names_and_the_order_that_fit_an_example_are_written(kata, tmp_path):
    for name, source in TRACKS.items():
        done = kata.imports(*LESS, options=("--example", write(tmp_path / name, source)))
        assert "passes 1 of 1 task" in done.out and not done.err
    written = yaml.safe_load(kata.description.read_text())
    assert written["module"] == {"elixir": "Sums"}
    assert written["tasks"][0]["name"] == {"python": "minus", "elixir": "less!"}
    assert written["tasks"][0]["arguments"] == {"python": ["b", "a"], "elixir": ["b", "a"]}
    assert kata.run("generate", "--check").status == 0


def test_where_several_ways_pass_they_are_only_proposed(kata, tmp_path):
    mine = write(tmp_path / "mine.py", "def f(a, b): return a - b\ndef g(a, b): return f(a, b)")
    done = kata.imports(*LESS, options=("--example", mine))
    assert "with `name: {python: f}` or `name: {python: g}`; choose one" in done.out
    assert "name:" not in kata.description.read_text()


@pytest.mark.parametrize(
    ("parameters", "said"),
    [
        ("width: dict[int, int], height, /", ""),
        ("height, width", "(height, width); arguments are passed by position"),
        ("w,  # wide, (or not\n    h", "(w, h); the stub has the data's names"),
        ("width, height, unit=','", "(width, height, unit); no case gives the rest"),
    ],
)
def test_parameters_unlike_the_datas_are_reported(kata, tmp_path, parameters, said):
    mine = write(tmp_path / "mine.py", f"def area({parameters}):\n    return 6\n")
    done = kata.imports(case("a", 6, "area", width=2, height=3), options=("--example", mine))
    assert "passes 1 of 1 task" in done.out
    start = "the data gives `area` (width, height), but the example's takes "
    assert start + said in done.err if said else not done.err


@pytest.mark.parametrize(
    ("language", "source", "names"),
    [
        ("python", "@cache\ndef f(a, *, b=(1, 2)) -> int: ...", ["a", "b"]),
        ("python", "def f(a=lambda x, y: 1, /, _b='''\n,''', *c): ...", ["a", "b", None]),
        ("gleam", "pub fn f(\n  of a: #(Int, Int),\n  b,\n) -> Int {", ["a", "b"]),
        ("elixir", "  def f({a, b}, _c, :red, [], nil) when a > b do", [None, "c", *[None] * 3]),
        ("elixir", "  def f(<<a, b>>, c \\\\ [1, 2]) do", [None, "c"]),
        ("fsharp", "let f (a: Map<int, int>) (b: int -> int) =", ["a", "b"]),
        ("fsharp", "let rec f (a: 'T list) b (c, d) : int =", ["a", "b", None]),
    ],
)
def test_the_names_of_parameters_are_read_in_every_language(language, source, names):
    assert [x.name for x in language_named(language).parameters("f", source, 1)] == names


def test_a_written_example_is_replaced_only_when_asked(kata, tmp_path):
    kata.imports(A)
    write(kata.example, "# mine")
    options = ("--example", write(tmp_path / "other.py", "# other"))
    assert "--force" in kata.imports(A, options=options, status=2).err
    assert kata.example.read_text() == "# mine"
    kata.imports(A, options=(*options, "--force"))
    assert kata.example.read_text() == "# other"


TEXT = st.text(st.characters(codec="utf-8")) | st.lists(
    st.sampled_from(["a", "no", " ", "\n", "\t", "#", ": ", "- ", "\\", '"', "\xa0", "word " * 12])
).map("".join)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | TEXT
JSON = st.recursive(SCALARS, lambda x: st.lists(x) | st.dictionaries(TEXT, x), max_leaves=20)


def plain(value):
    if isinstance(value, v.MapValue):
        return {key: plain(item) for key, item in value.pairs}
    return [*map(plain, value.items)] if isinstance(value, v.Items) else value


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(JSON)
def test_the_yaml_reads_back_to_the_data(data):
    task = {"title": "T", "function": "f", "parameters": {}, "returns": "json"}
    task["cases"] = [{"description": "d", "expected": data}]
    text = "\n".join(yaml_text.lines({"format": 1, "exercise": "k", "title": "K", "tasks": [task]}))
    read = read_exercise(text + "\n", "k.yaml", "k", ["python"]).tasks[0].cases[0].steps[0].answer
    assert repr(plain(read)) == repr(data)
