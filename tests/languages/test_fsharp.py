"""What is special to F#: the many forms that a right function takes once it is compiled."""

import pytest

from courses import Kata, case, exercise, task, write

pytestmark = pytest.mark.toolchain("fsharp")

PAIR = {"pair": "tuple[string, int]"}
NUMBERS = {"numbers": "list[int]"}
THREE = {"a": "int", "b": "int", "c": "int"}
TASKS = (
    task("second", PAIR, "int", case(2, pair=["a", 2])),
    task("first", PAIR, "string", case("a", pair=["a", 2])),
    task("total", NUMBERS, "int", case(3, numbers=[1, 2])),
    task("count", NUMBERS, "int", case(2, numbers=[5, 5])),
    task("sum_up", THREE, "int", case(6, a=1, b=2, c=3)),
    task("size", {"text": "string"}, "int", case(3, text="abc")),
    task("primes", {}, "list[int]", case([2, 3])),
)
ANNOTATED = """\
module Kata
let second (pair: string * int) : int = snd pair
let first (pair: string * int) : string = fst pair
let total (numbers: int list) : int = List.sum numbers
let count (numbers: int list) : int = numbers.Length
let sumUp (a: int) (b: int) (c: int) : int = a + b + c
let size (text: string) : int = text.Length
let primes () : int list = [ 2; 3 ]
"""
BARE = """\
let known = ResizeArray [ 2 ]
known.Add 3
let second = snd
let first (name, _) = name
let inline total numbers = Seq.sum numbers
let count: int list -> int = List.map (fun _ -> 1) >> List.sum
let inline sumUp a b = fun c -> abs a + b + c
let inline size (text: ^T) = (^T: (member Length: int) text)
let primes () = List.ofSeq known
"""
INDEXES = "; indexes go from 0 to one less than the length"
ENTRY_POINT = '[<EntryPoint>]\nlet main _ = failwith "not for the judge"\n'
INDENTED = "".join(f"    {line}\n" for line in BARE.splitlines())


@pytest.fixture(scope="module")
def kata(tmp_path_factory):
    description = exercise(*TASKS, languages=["fsharp"])
    root = tmp_path_factory.mktemp("course")
    return Kata.written(root, description, ANNOTATED, language="fsharp").generated()


@pytest.mark.parametrize(
    "source",
    [
        f"(* See https://example.org *)\nmodule Kata\n{BARE}{ENTRY_POINT}",
        f"(* module (* Kata *) *)\nmodule Kata =\n{INDENTED}",
        f"namespace Mine\nmodule Other =\n{INDENTED}",
    ],
    ids=["with a link and an entry point", "nested module", "another name"],
)
def test_functions_bind_in_any_form_and_values_are_initialised(kata, source):
    assert kata.judged(source).failed == []


def test_each_mistake_costs_its_task_and_is_told_plainly(kata):
    judged = kata.judged(
        """\
        let private second (_, number: int) = number
        let frist (name: string, _: int) = name
        let total (numbers: int list) : int =
            List.item 7 numbers
        let count (numbers: int list) = int64 numbers.Length
        let sumUp (a, b, c) = a + b + c
        let size (text: string) = stdin.ReadLine().Length
        let primes () = [ 2; 3 ]
        """
    )
    assert judged.failed == ["second", "first", "total", "count", "sumUp", "size"]
    assert "remove `private`" in judged.message("second")
    assert "there is `frist`" in judged.message("first")
    assert judged.failure("total")["place"]["line"] == 4
    assert judged.message("total").endswith(INDEXES)
    assert "`int list -> int`, but has `int list -> int64`" in judged.message("count")
    assert "`int -> int -> int -> int`, but has `int * int * int -> int`" in judged.message("sumUp")
    assert "nobody is there" in judged.message("size")


def test_a_stack_overflow_and_an_index_past_the_end_cost_only_their_tasks(kata):
    endless = "let rec size (text: string) : int = 1 + size text"
    source = ANNOTATED.replace("let size (text: string) : int = text.Length", endless)
    source = source.replace("List.sum numbers", "(Array.ofList numbers)[2]")
    judged = kata.judged(source.replace("numbers.Length", "(ResizeArray numbers)[2]"))
    assert judged.failed == ["total", "count", "size"]
    assert judged.message("total").endswith(f"bounds of the array{INDEXES}")
    assert judged.message("count").endswith(INDEXES)
    assert "stack overflow" in judged.message("size")


@pytest.mark.parametrize("has_project", [True, False])
def test_helper_files_are_compiled_in_an_order_that_works(kata, tmp_path, has_project):
    write(tmp_path / "Kata.fs", ANNOTATED.replace("[ 2; 3 ]", "Alpha.primes"))
    between_quotes = """let mark = '"'\nlet primes = Zeta.two :: [ 3 ]\nlet word = "a"\n"""
    write(tmp_path / "Alpha.fs", f"module Alpha\n{between_quotes}")
    write(tmp_path / "Zeta.fs", "module Zeta\nlet two = 2\n")
    write(tmp_path / "Scratch.fs", "module Scratch\nlet broken =\n")
    if has_project:
        # Nothing names this module, so only the project file can bring it in.
        write(tmp_path / "Open.fs", "[<AutoOpen>]\nmodule Opened\nlet two = 2\n")
        write(tmp_path / "Zeta.fs", "module Zeta\nlet two = two\n")
        items = "".join(f'<Compile Include="{x}.fs" />' for x in ("Open", "Zeta", "Alpha", "Kata"))
        write(tmp_path / "Kata.fsproj", f"<Project><ItemGroup>{items}</ItemGroup></Project>")
    assert kata.judged(tmp_path).failed == []


def test_a_compile_error_keeps_its_line_in_a_file_without_a_module(kata):
    done = kata.check("let one = 1\nlet two: string = one\n")
    assert done.status == 1
    assert "Kata.fs:2" in done.out
    assert "polykata-" not in done.out


def test_a_char_of_two_utf16_units_is_refused(tmp_path):
    echo = task("echo", {"letter": "char"}, "char", case("😀", letter="😀"))
    done = Kata.written(tmp_path, exercise(echo, languages=["fsharp"])).run("generate")
    assert done.status == 2
    assert "U+1F600 takes two" in done.err
