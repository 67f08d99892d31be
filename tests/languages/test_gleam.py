"""What is special to Gleam. test_conformance.py has what it shares with other languages."""

import os
import shlex

import pytest

from courses import COMMAND, Judged, Kata, case, exercise, process, task, write
from polykata.languages import language_named
from polykata.languages.gleam.library import GLEAM, VARIABLE
from polykata.languages.gleam.source import imports
from toolchains import natively, need

pytestmark = pytest.mark.toolchain("gleam")

PLAIN = "pub fn first(n: Int) -> Int { n }\npub fn second(n: Int) -> Int { n }\n"
IMPORTING = "import gleam/list\n" + PLAIN.replace("{ n }", "{ list.same(n) }")


def gleam_kata(root, *tasks, slug="kata", **keys):
    text = exercise(*tasks, slug=slug, languages=["gleam"], **keys)
    return Kata.written(root, text, slug=slug, language="gleam")


def identity(name, of="int", value=1, **rules):
    return task(name, {"n": of}, of, case(value, n=value), **rules)


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    root = tmp_path_factory.mktemp("pair")
    return gleam_kata(root, identity("first"), identity("second")).generated()


@pytest.fixture
def tiny_library(tmp_path):
    folder = tmp_path / "tiny library"
    write(folder / "gleam.toml", 'name = "gleam_stdlib"\nversion = "1.0.0"\n')
    write(folder / "src" / "gleam" / "list.gleam", "pub fn same(x: a) -> a { x }\n")
    return folder


def test_imports_are_not_found_in_strings_or_comments():
    source = '// import gleam/io\nconst a = "\\"\nimport gleam/int //" import shapes/round.{area}'
    assert imports(source) == {"shapes/round"}


@pytest.mark.parametrize("setting", ["none", "nowhere"])
def test_a_library_that_cannot_be_had_is_a_fault_only_if_imported(pair, setting, monkeypatch):
    monkeypatch.setenv(VARIABLE, setting)
    done = pair.check(IMPORTING)
    assert done.status == 3
    assert VARIABLE in done.err
    assert setting in done.err
    assert setting in language_named("gleam").notes()[0]
    assert pair.judged(PLAIN).failed == []
    assert natively(pair, PLAIN).passed


def test_the_library_is_fetched_once_and_only_when_imported(pair, tiny_library, tmp_path):
    asked, online = tmp_path / "asked", tmp_path / "online"
    stand_in = write(
        tmp_path / "bin" / "gleam",
        f"""\
        #!/bin/sh
        case "$1" in
          --version|compile-package) exec {shlex.quote(str(GLEAM.path))} "$@" ;;
        esac
        echo "$@" >> {shlex.quote(str(asked))}
        test -e {shlex.quote(str(online))} || {{ echo "error: HTTP error"; exit 1; }}
        mkdir -p build/packages
        cp -R {shlex.quote(str(tiny_library))} build/packages/gleam_stdlib
        """,
    )
    stand_in.chmod(0o755)

    def check(source):
        solution = write(tmp_path / "kata.gleam", source)
        options = ("--exercise", "kata", "--course", pair.root, "--format", "json")
        variables = {VARIABLE: "", "PATH": f"{stand_in.parent}{os.pathsep}{os.environ['PATH']}"}
        # The sandbox would let the stand-in read only itself, and not the program behind it.
        variables["POLYKATA_ISOLATION"] = "none"
        cache = str(tmp_path / "cache")
        return process(*COMMAND, "check", solution, *options, POLYKATA_CACHE=cache, **variables)

    assert Judged(check(PLAIN)).failed == []
    assert not asked.exists()
    offline = check(IMPORTING)
    assert offline.status == 3
    assert all(text in offline.err for text in (VARIABLE, "HTTP error"))
    online.touch()
    assert [Judged(check(IMPORTING)).failed for _ in range(2)] == [[], []]
    assert asked.read_text() == "deps download\n" * 2


def test_an_import_that_fails_is_reported_without_each_of_its_uses(pair):
    judged = pair.judged("import shapes/round\n" + PLAIN.replace("{ n }", "{ round.same(n) }"))
    message = judged.data["error"]["message"]
    assert "`shapes/round`" in message
    assert "round.same" not in message


def test_helpers_go_along_and_places_are_lines_of_gleam(pair, tmp_path):
    main = """\
        import shapes/round
        pub fn first(n: Int) -> Int {
          echo n
          round.fail(n)
        }
        fn second(n: Int) -> Int { n }
        """
    helper = """\
        @external(erlang, "mine", "fail")
        fn theirs(n: Int) -> Int

        pub fn fail(n: Int) -> Int {
          let assert 1 = n
          theirs(n) + 1
        }
        """
    write(tmp_path / "src" / "kata.gleam", main)
    write(tmp_path / "src" / "shapes" / "round.gleam", helper)
    write(tmp_path / "src" / "draft.gleam", "import gleam/list not Gleam at all")
    write(tmp_path / "src" / "mine.erl", "-module(mine). -export([fail/1]). fail(_) -> 0.")
    judged = pair.judged(tmp_path)
    failure = judged.failure("first")
    assert "mine:fail/1" in failure["message"]
    assert (failure["place"]["file"], failure["place"]["line"]) == ("src/shapes/round.gleam", 4)
    assert judged.tasks["first"]["cases"][0]["output"] == "src/kata.gleam:3\n1\n"
    assert "pub fn" in judged.message("second")


def test_a_missing_external_is_told_from_a_missing_module(pair):
    judged = pair.judged(
        '@external(erlang, "gb_trees", "empty")\npub fn first(n: Int) -> Int\n'
        '@external(erlang, "mine", "same")\npub fn second(n: Int) -> Int\n'
    )
    assert "gb_trees:empty/1; check the name" in judged.message("first")
    assert "mine:same/1; `@external` can name only Erlang's own" in judged.message("second")


@pytest.mark.parametrize("message", ["not zero", "not zero."])
def test_the_message_of_an_assertion_is_set_off_from_its_values(pair, message):
    judged = pair.judged(
        f'pub fn first(n: Int) -> Int {{ let assert 0 = n as "{message}" }}\n'
        f'pub fn second(n: Int) -> Int {{ assert n == 0 as "{message}" n }}\n'
    )
    assert "not zero. The value was 1" in judged.message("first")
    assert "not zero. 1 == 0" in judged.message("second")


def test_an_error_is_found_behind_many_warnings(pair):
    noise = "".join(f"pub fn noisy_{n}(unused) {{ 1 }}\n" for n in range(600))
    error = pair.judged(noise + 'pub fn first(n) { n + "" }').data["error"]
    assert error["place"]["line"] == 601
    assert "Type mismatch" in error["message"]
    assert "warning" not in error["message"]


def test_values_are_read_by_their_gleam_types(tmp_path):
    tasks = [
        task("swapped", {"n": "Point"}, "int", case(1, n={"x": 1, "y": 2})),
        identity("game", "tuple[Stage, map[int, int]]", ["set", {}]),
        task("nil", {}, "optional[int]", case(None)),
        task("bare", {}, "optional[int]", case(1)),
        task("wrapped", {}, "int", case(1)),
        task("other", {}, "result[int]", case(2)),
    ]
    types = {"Point": {"record": {"x": "int", "y": "int"}}, "Stage": {"enum": ["game", "set"]}}
    kata = gleam_kata(tmp_path, *tasks, slug="lists", types=types).generated()
    source = """\
        pub type Point { Point(y: Int, x: Int) }
        pub fn swapped(n: Point) { n.x }
        pub fn game(n) { n }
        pub fn nil() { Nil }
        pub fn bare() { 1 }
        pub fn wrapped() { Ok(1) }
        pub type Count { Two }
        pub fn other() { Ok(Two) }
        """
    judged = kata.judged(source)
    assert judged.failed == ["nil", "bare", "wrapped", "other"]
    assert judged.failure("other")["actual"] == "Ok(Two)"


def test_an_error_may_hold_anything_unless_its_message_is_compared(tmp_path):
    failing = case(ValueError("NotFound"))
    tasks = [
        task("any", {}, "result[int]", failing),
        task("exact", {}, "result[int]", failing, exact_errors=True),
    ]
    kata = gleam_kata(tmp_path, *tasks).generated()
    source = """\
        pub type Why { NotFound }
        pub fn any() { Error(Nil) }
        pub fn exact() { Error(NotFound) }
        """
    judged = kata.judged(source)
    assert judged.failed == ["exact"]
    assert judged.failure("exact")["actual"] == 'Error("NotFound (not a string)")'
    assert natively(kata, source.replace("(NotFound)", '("NotFound")')).passed


def test_a_constant_that_holds_a_function_is_one(tmp_path):
    tasks = [
        identity("own"),
        identity("theirs"),
        task("made", {"x": "int"}, "Point", case({"x": 1}, x=1)),
        *map(identity, ["mistyped", "longer", "number", "private", "elsewhere"]),
    ]
    kata = gleam_kata(tmp_path, *tasks, types={"Point": {"record": {"x": "int"}}}).generated()
    source = """\
        import helper
        const text = "
        pub const private = same"
        pub const own = same pub const theirs = helper.same
        pub const made = Point
        pub const mistyped: fn(Float) -> Float = same
        pub const longer = add
        pub const number = 1
        const private = same
        @target(javascript) @internal pub const elsewhere = same
        pub type Point { Point(x: Int) }
        fn same(n) { n }
        fn add(a, b) { a + b }
        """
    write(kata.stub, source)
    write(kata.stub.with_name("helper.gleam"), "pub fn same(n) { n }")
    judged = kata.judged(kata.folder)
    assert judged.failed == ["mistyped", "longer", "number", "private", "elsewhere"]
    assert "should be `Int`, but is `Float`" in judged.message("mistyped")
    place = judged.tasks["mistyped"]["place"]
    assert (place["file"], place["line"]) == ("src/kata.gleam", 6)
    assert "but takes 2" in judged.message("longer")
    assert "is a constant, not a function" in judged.message("number")
    assert "`pub const`" in judged.message("private")


def test_a_module_may_hold_nothing_but_constants(pair, tmp_path):
    source = "import helper\npub const first = helper.first\npub const second = first\n"
    write(tmp_path / "src" / "kata.gleam", source)
    write(tmp_path / "src" / "helper.gleam", PLAIN)
    assert pair.judged(tmp_path).failed == []


def test_a_parameter_of_another_type_than_the_stubs_is_told(tmp_path):
    point = {"x": 1}
    tasks = [
        identity("number", "float", 1.5),
        identity("inner", "list[tuple[int, char]]", [[1, "a"]]),
        task("swapped", {"n": "int", "text": "string"}, "int", case(1, n=1, text="a")),
        task("mixed", {"at": "Point", "side": "Side"}, "int", case(1, at=point, side="left")),
        identity("custom", "Point", point),
        identity("general", "list[tuple[int, bool]]", [[1, True]]),
        identity("renamed", "Side", "left"),
    ]
    types = {"Point": {"record": {"x": "int"}}, "Side": {"enum": ["left", "right"]}}
    source = """\
        pub fn number(n: Int) { n }
        pub fn inner(n: List(#(Int, Int))) { n }
        pub fn swapped(text, n) { let _ = text <> "" n + 0 }
        pub fn mixed(_side: Hand, _at: Point) { 1 }
        pub fn custom(n: Result(a, Nil)) { n }
        pub fn general(n: Pairs(a)) { n }
        pub fn renamed(n: Hand) { n }
        pub type Pairs(a) = List(#(Int, a))
        pub type Point { Point(x: Int) }
        pub type Hand { Left Right }
        """
    judged = gleam_kata(tmp_path, *tasks, types=types).generated().judged(source)
    assert judged.failed == ["number", "inner", "swapped", "mixed", "custom"]
    assert judged.message("inner") == (
        "parameter 1 of `inner` should be `List(#(Int, String))`, but is `List(#(Int, Int))`;"
        " keep the stub's parameters, in its order"
    )
    assert "should be `Int`, but is `String`" in judged.message("swapped")
    assert "parameter 1 of `mixed` should be `Point`, but is `Hand`" in judged.message("mixed")
    assert judged.tasks["swapped"]["place"]["line"] == 3


def test_a_parameters_type_goes_by_its_constructors_and_a_variable_is_one_type(tmp_path):
    both = {"side": "Side", "level": "Level"}, "int", case(1, side="left", level="high")
    tasks = [
        task("merged", *both),
        task("shared", *both),
        task("alike", {"a": "char", "b": "list[string]"}, "int", case(1, a="a", b=["b"])),
        task("unlike", {"a": "int", "b": "list[string]"}, "int", case(1, a=1, b=["b"])),
        identity("maybe", "optional[int]"),
        identity("bag", "set[int]", [1]),
    ]
    types = {"Side": {"enum": ["left", "right"]}, "Level": {"enum": ["low", "high"]}}
    source = """\
        pub type Side { Left Right Low High }
        pub type Level = Side
        pub type Option(a) { Some(a) None }
        pub fn merged(_side: Side, _level: Level) { 1 }
        pub fn shared(_side: a, _level: a) { 1 }
        pub fn alike(_a: a, _b: List(a)) { 1 }
        pub fn unlike(_a: a, _b: List(a)) { 1 }
        pub fn maybe(n: Option(Int)) { n }
        pub fn bag(n: Side) { n }
        """
    judged = gleam_kata(tmp_path, *tasks, types=types).generated().judged(source)
    assert judged.failed == ["unlike", "maybe", "bag"]
    assert "should be `List(String)`, but is `List(Int)`" in judged.message("unlike")
    assert "should be `Option(Int)`, but is `kata.Option(Int)`" in judged.message("maybe")


def test_two_types_with_one_constructor_are_refused(tmp_path):
    types = {"Colour": {"enum": ["red", "blue"]}, "Light": {"enum": ["red", "green"]}}
    tasks = [identity("paint", "Colour", "red"), identity("signal", "Light", "red")]
    done = gleam_kata(tmp_path, *tasks, types=types).run("generate")
    assert done.status == 2
    assert all(text in done.err for text in ("kata.yaml:", "`Colour` and `Light`", "`Red`"))


def test_generated_files_are_formatted_and_warn_of_nothing(tmp_path):
    point = {"horizontal_position": 12345, "vertical_position": 12345.5, "name": "a" * 20}
    fields = {"horizontal_position": "int", "vertical_position": "float", "name": "string"}
    tasks = [
        identity("points", "list[Point]", [point, point], any_order=True),
        identity("names", "set[string]", ["a" * 30, "b" * 30, "c" * 30]),
        identity("maybe_a_table_of_weights", "optional[map[string, float]]", {"a": 1.0}),
    ]
    kata = gleam_kata(tmp_path, *tasks, types={"Point": {"record": fields}}).generated()
    assert process(GLEAM.path, "format", "--check", "src", "test", cwd=kata.folder).err == ""
    stub = kata.stub.read_text(encoding="utf-8")
    need("gleam", stub)
    native = natively(kata, stub.replace("  todo", "  n"))
    assert native.passed, native.output
    assert "warning" not in native.output.lower()


@pytest.mark.parametrize(
    ("body", "is_named"),
    [
        ("return n", True),
        ("Return(n)", True),
        ("case n { 0 -> return 1\n _ -> n }", True),
        ("let return = n // return it\n return +", False),
    ],
)
def test_a_return_is_named_on_its_own_line(pair, body, is_named):
    error = pair.judged(PLAIN.replace("{ n }", f"{{ {body} }}", 1)).data["error"]
    assert ("Gleam has no `return`" in error["message"]) == is_named
    assert error["place"]["line"] == (1 if is_named else 2)
