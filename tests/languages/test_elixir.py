"""What is special to Elixir. The conformance suite has what all languages share."""

import pytest

from courses import Kata, case, exercise, process, task, write
from polykata.languages import language_named
from toolchains import natively

pytestmark = pytest.mark.toolchain("elixir")

NAMES = ("first", "second", "third", "fourth")


@pytest.fixture(scope="module")
def kata(tmp_path_factory):
    tasks = [task(name, {"n": "int"}, "int", case(1, n=1)) for name in NAMES]
    text = exercise(*tasks, languages=["elixir"])
    return Kata.written(tmp_path_factory.mktemp("elixir"), text, language="elixir").generated()


def module(*bodies):
    """The n-th function is on line n + 1. Those without a body are right."""
    padded = [*bodies, *["n"] * len(NAMES)]
    lines = [f"  def {name}(n), do: ({body})\n" for name, body in zip(NAMES, padded, strict=False)]
    return f"defmodule Kata do\n{''.join(lines)}end\n"


def test_a_dying_process_costs_only_its_task(kata):
    linked = 'spawn_link(fn -> raise "boom" end); Process.sleep(1000)'
    judged = kata.judged(module(linked, "Process.exit(self(), :kill)", "System.stop(); n"))
    assert judged.failed == ["first", "second", "third"]
    assert "RuntimeError: boom (in a linked process)" in judged.message("first")
    assert "killed" in judged.message("second")


def test_a_process_left_behind_does_not_bring_down_a_later_task(kata):
    left = "Process.register(spawn_link(fn -> Process.sleep(:infinity) end), :left); n"
    kills = "Process.exit(Process.whereis(:left), :kill); Process.sleep(20); n"
    assert kata.judged(module(left, kills)).failed == []


def test_every_way_of_printing_is_shown_without_colours_and_input_fails_at_once(kata):
    body = 'require Logger; Logger.info("hi"); dbg(n); IO.puts(:stderr, "é"); IO.gets("?")'
    out = kata.check(module(body)).out
    for text in ("[info] hi", "n #=> 1", "é", "nobody is there to type"):
        assert text in out
    assert "x1b" not in out


def test_values_of_other_kinds_are_named_without_their_identity(kata):
    judged = kata.judged(module("self()", "fn -> n end", "1..3", "<<255>>"))
    shown = [judged.failure(name)["actual"] for name in NAMES]
    assert shown == ["#PID<...>", "#Function<.../0 in Kata.second/1>", "1..3", "<<255>>"]


def test_modules_that_the_compiler_uses_have_all_their_functions(kata):
    imported = "import :erl_scan; {:ok, [{:integer, _, n}], _} = string(to_charlist(n)); n"
    at_once = 'Enum.map(1..20, fn _ -> Task.async(:string, :uppercase, ["é"]) end)'
    raced = f'["É"] = {at_once} |> Task.await_many() |> Enum.uniq(); n'
    evaluated = 'elem(Code.eval_string("n", n: n), 0)'
    assert kata.judged(module(imported, raced, evaluated)).failed == []


def test_a_private_function_and_a_wrong_arity_are_told_but_defaults_bind(kata):
    source = module().replace("def first", "defp first").replace("second(n)", "second(n, m)")
    judged = kata.judged(source.replace("third(n)", "third(n, m \\\\ 0)"))
    assert judged.failed == ["first", "second"]
    assert "`defp`; use `def`" in judged.message("first")
    assert "but takes 2" in judged.message("second")


@pytest.mark.parametrize("mistake", ["@a 1 / 0", "def pattern, do: ~r/(/"])
def test_an_error_that_a_library_raises_while_compiling_has_its_line(kata, mistake):
    source = module().replace("  def second", f"  {mistake}\n  def second")
    verdict = kata.judged(source).data
    assert (verdict["error"] or verdict["warnings"][0])["place"]["line"] == 3


def test_an_error_may_hold_anything_unless_exact_and_a_wrong_value_is_shown_whole(kata_of):
    failing = case(ValueError(":no"))
    text = exercise(
        task("any", {}, "result[int]", failing),
        task("exact", {}, "result[int]", failing, exact_errors=True),
        task("wrapped", {}, "result[int]", case(2)),
        languages=["elixir"],
    )
    kata = kata_of(text, language="elixir").generated()
    source = """\
        defmodule Kata do
          def any, do: {:error, :no}
          def exact, do: any()
          def wrapped, do: {:ok, :two}
        end
        """
    judged = kata.judged(source)
    assert judged.failed == ["exact", "wrapped"]
    assert judged.failure("wrapped")["actual"] == "{:ok, :two}"
    assert sorted(number for number, _ in natively(kata, source).failed) == [2, 3]


def test_a_module_of_another_name_is_told(kata):
    out = kata.check(module().replace("Kata", "Cata")).out
    assert "there is no module `Kata`, but there is `Cata`; rename it" in out


def test_helper_modules_compile_in_any_order_but_a_second_copy_is_refused(kata, tmp_path):
    write(tmp_path / "lib" / "kata.ex", module("%Zebra{n: n}.n"))
    write(tmp_path / "lib" / "zebra.ex", "defmodule Zebra, do: defstruct([:n])")
    assert kata.judged(tmp_path).failed == []
    write(tmp_path / "lib" / "old.ex", module())
    done = kata.check(tmp_path)
    assert done.status == 1
    assert "defined" in done.out


def test_a_function_named_like_kernels_can_be_called_and_the_files_are_formatted(kata_of):
    types = {"Side": {"enum": ["left", "nil"]}, "Map": {"record": {"end": "Side"}}}
    text = exercise(
        task("max", {"a": "int", "b": "int"}, "int", case(1234567, a=1234567, b=1)),
        task("turn", {"map": "Map"}, "optional[Side]", case("nil", map={"end": "nil"})),
        languages=["elixir"],
        types=types,
    )
    kata = kata_of(text, language="elixir").generated()
    done = process("mix", "format", "--check-formatted", cwd=kata.folder, LANG="C.UTF-8")
    assert done.status == 0, done.err
    source = kata.stub.read_text()
    for body in ("if a < b, do: max(b, a), else: a", "map.end_"):
        source = source.replace('raise "not implemented"', body, 1)
    assert kata.judged(source).failed == []


def test_a_slug_that_elixir_uses_gets_a_suffix():
    elixir = language_named("elixir")
    assert elixir.spelling.module("date-time") == "DateTimeExercise"
    assert elixir.solution_path("crypto") == "lib/crypto_exercise.ex"


def test_a_return_a_leftover_raise_an_index_past_the_end_and_a_wrong_value_are_named(kata):
    assert "Elixir has no `return`; delete it" in kata.check(module("return n")).out
    of_nil = "Map.keys(List.first([]))"
    judged = kata.judged(module("raise n + 0", "elem({n}, n)", "Enum.fetch!([n], n)", of_nil))
    assert "to give an answer, delete `raise`" in judged.message("first")
    assert "the last item of this tuple is at 0" in judged.message("second")
    assert "indexes go from 0 to one less than the length" in judged.message("third")
    # Elixir sets the value apart, and a summary shows only the first line.
    assert "BadMapError: expected a map, got: nil" in judged.message("fourth")
