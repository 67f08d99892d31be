"""Snippets, unions, printed text, input, exceptions and files in Elixir.

A node is slow to start, so one solution gets many tasks wrong at once, each in its own way.
"""

import pytest

from courses import Kata, process, write
from toolchains import natively

pytestmark = pytest.mark.toolchain("elixir")

HEAD = "format: 1\nexercise: kata\ntitle: Kata\nlanguages: [elixir]\n"

SNIPPETS = r"""
types:
  Tag: {record: {price: {type: int, min: 0, max: 9}}}
tasks:
  - title: A function as a value
    function: discount
    parameters: {amount: {type: int, min: 0, max: 9}, end: {type: int, min: 10, max: 99}}
    returns: int
    call: Kata.discount(amount).(end_)
    probes: 5
    cases:
      - {description: three off, example: true, input: {amount: 3, end: 20}, expected: 17}
      - {description: secret, hidden: true, call: "Kata.discount(4001).(4003)", expected: 2}
  - title: An import
    function: deposit
    parameters: {}
    returns: int
    call: |
      import Kata
      text = "#{deposit()}\n"
      String.to_integer(String.trim(text))
    cases: [{description: fifteen, expected: 15}]
  - title: A struct in the snippet
    function: coin
    parameters: {}
    returns: int
    call: "%Kata.Coin{}.worth"
    cases: [{description: one, expected: 1}]
  - title: A struct as an argument
    function: price
    parameters: {tag: Tag}
    returns: int
    call: Kata.price(tag)
    cases: [{description: four, input: {tag: {price: 4}}, expected: 4}]
  - title: A named process
    function: till
    parameters: {n: {type: int, min: 0, max: 99}}
    returns: int
    call: |
      {:ok, _} = Kata.start_link(n)
      Agent.get(:till, & &1)
    probes: 5
    cases:
      - {description: one, input: {n: 1}, expected: 1}
      - {description: two, input: {n: 2}, expected: 2}
  - title: A provided module
    function: taxed
    parameters: {n: int}
    returns: int
    cases: [{description: ten, input: {n: 10}, expected: 12}]
"""
SNIPPETS_EXAMPLE = """\
defmodule Kata do
  defmodule Tag, do: defstruct([:price])
  defmodule Coin, do: defstruct(worth: 1)
  def discount(amount), do: fn price -> price - amount end
  def deposit, do: 15
  def price(tag), do: tag.price
  def start_link(n), do: Agent.start_link(fn -> n end, name: :till)
  def taxed(n), do: n + Tax.due()
end
"""

CHANNELS = r"""
types:
  Tree:
    union:
      leaf: {}
      node: {left: Tree, label: Label, right: Tree}
  Label: {record: {size: {type: int, min: 0, max: 9}, below: "optional[Tree]"}}
  Refusal: {union: {empty: {}, too_big: {by: int}}}
tasks:
  - title: Unions
    function: top
    parameters: {tree: Tree}
    returns: result[Tree, Refusal]
    probes: 10
    cases:
      - {description: a leaf, example: true, input: {tree: leaf}, error: empty}
      - description: small
        input: {tree: {node: {left: leaf, label: {size: 1, below: null}, right: leaf}}}
        expected: leaf
      - description: big
        input: {tree: {node: {left: leaf, label: {size: 7, below: leaf}, right: leaf}}}
        error: {too_big: {by: 2}}
  - title: A validator
    function: any_refusal
    parameters: {}
    returns: Refusal
    cases: [{description: any, expected: {too_big: {by: 1}}}]
  - title: A default
    function: max
    parameters: {a: int, b: int, least: {type: int, default: 5}}
    returns: int
    cases:
      - {description: left out, example: true, input: {a: 1, b: 2}, expected: 5}
      - {description: given, input: {a: 1, b: 2, least: 0}, expected: 2}
  - title: Input and output
    function: greet
    parameters: {name: {type: string, pattern: "[a-z]{1,5}"}}
    stdin: "{{ name ~ '\\r' }}\n2\n"
    must_prompt: true
    probes: 5
    cases:
      - {description: twice, example: true, input: {name: ann}, prints: "\"ann\" é\n\"ann\" é\n"}
  - title: Words
    function: total
    parameters: {}
    match: words
    tolerance: 0.01
    ignore_case: true
    cases: [{description: all lines, stdin: "1\n2\n", prints: "TOTAL 3.001\nof  2"}]
  - title: Contains
    function: warn
    parameters: {}
    match: contains
    merge_stderr: true
    cases: [{description: both streams, prints: "out\n12\n"}]
  - title: Exact
    function: bold
    parameters: {}
    match: exact
    cases: [{description: an escape, prints: "\e[1mx"}]
  - title: Regex
    function: roll
    parameters: {}
    match: regex
    cases: [{description: a die, prints: '\A[1-6]\n\Z'}]
  - title: Random numbers
    function: draw
    parameters: {}
    returns: int
    cases: [{description: first, expected: }, {description: second, expected: }]
  - title: Exceptions
    function: halve
    parameters: {n: int}
    returns: result[int]
    cases:
      - {description: odd, example: true, input: {n: 1}, raises: Kata.OddError}
      - {description: zero, input: {n: 0}, raises: ArithmeticError}
      - {description: negative, input: {n: -2}, raises: RuntimeError}
      - {description: even, input: {n: 4}, expected: 2}
  - title: Files
    function: shout
    parameters: {}
    cases:
      - description: two lines
        example: true
        files: {in/a.txt: "a\nb\n"}
        writes: {out.txt: "A\nB\nRULE\n"}
"""
CHANNELS_EXAMPLE = r"""
defmodule Kata do
  import Kernel, except: [max: 2]
  defmodule Label, do: defstruct([:size, :below])
  defmodule OddError, do: defexception(message: "odd")

  def top(:leaf), do: {:error, :empty}
  def top({:node, _, %{size: size}, _}) when size > 5, do: {:error, {:too_big, size - 5}}
  def top({:node, left, _, _}), do: {:ok, left}
  def any_refusal, do: {:too_big, 9}
  def max(a, b, least \\ 5), do: Enum.max([a, b, least])

  def greet(_) do
    name = String.trim_trailing(IO.gets("Name: "), "\n")
    for _ <- 1..String.to_integer(IO.getn("Times: ", 1)), do: IO.puts("#{inspect(name)} é ")
  end

  def total do
    numbers = IO.read(:eof) |> String.split() |> Enum.map(&String.to_integer/1)
    IO.puts("Total #{Enum.sum(numbers)} of #{length(numbers)}")
  end

  def warn, do: IO.puts("look out") && IO.puts(:stderr, "at 12.")
  def bold, do: IO.write("\e[1mx")
  def roll, do: IO.puts("#{Enum.random(1..6)} ")
  def draw, do: :rand.uniform(1_000_000)
  def halve(n) when n < 0, do: raise("negative, or :eof")
  def halve(n) when rem(n, 2) == 1, do: raise(OddError)
  def halve(n), do: {:ok, div(n * n, 2 * n)}
  def shout, do: File.write!("out.txt", String.upcase(File.read!("in/a.txt") <> File.read!("rule")))
end
"""
VALIDATOR = """
def any_refusal(input, expected, got):
    return None if got["too_big"]["by"] > 0 else "it must be over the limit"
"""


def changed(source, *pairs):
    for old, new in pairs:
        assert old in source
        source = source.replace(old, new)
    return source


def assert_native_tests_agree(kata, source, judged):
    failed = kata.language.failed_tests(output := natively(kata, source).output)
    numbers = [n for n, name in enumerate(judged.tasks, start=1) if name in judged.failed]
    assert sorted({number for number, _ in failed}) == numbers, output
    assert " tests, " in output


@pytest.fixture(scope="module")
def snippets(tmp_path_factory):
    root = tmp_path_factory.mktemp("snippets")
    kata = Kata.written(root, HEAD + SNIPPETS, SNIPPETS_EXAMPLE, language="elixir")
    write(kata.folder / ".meta" / "stub.ex", "defmodule Kata do\nend\n")
    write(kata.folder / ".meta/provided/lib/tax.ex", "defmodule Tax do\n  def due, do: 2\nend\n")
    return kata.generated()


@pytest.fixture(scope="module")
def channels(tmp_path_factory):
    root = tmp_path_factory.mktemp("channels")
    kata = Kata.written(root, HEAD + CHANNELS, CHANNELS_EXAMPLE, language="elixir")
    write(kata.folder / ".meta" / "provided" / "rule", "rule\n")
    write(root / "canonical-data" / "validators" / "kata.py", VALIDATOR)
    done = kata.run("generate", "--fill")
    assert done.status == 0, done.err
    return kata


def test_snippets_pass_in_the_judge_and_natively(snippets):
    assert snippets.judged(SNIPPETS_EXAMPLE).failed == []
    native = natively(snippets, SNIPPETS_EXAMPLE)
    assert native.passed, native.output
    assert "amount = 3\nend_ = 20\nKata.discount(amount).(end_)\n# => 17" in snippets.read(
        "README.md"
    )
    assert "4001" not in snippets.read("README.md") + snippets.read("test/kata_test.exs")


def test_what_a_snippet_misses_costs_its_own_task(snippets):
    source = changed(
        SNIPPETS_EXAMPLE,
        ("def discount(amount)", "def discount(amount, _)"),
        ("deposit", "deposite"),
        ("Coin", "Token"),
        ("Tag", "Label"),
        ("def start_link", "defp start_link"),
    )
    judged = snippets.judged(source)
    assert {name: judged.message(name) for name in judged.failed} == {
        "discount": "`discount` is called with 1 argument, but takes 2;"
        " remove what it does not need, or give that a default",
        "deposit": "there is no `deposit`, but there is `deposite`; rename it",
        "coin": "there is no struct `Kata.Coin`; define it with exactly that name",
        "price": "there is no struct `Kata.Tag` with price; define it as README.md shows",
        "till": "`start_link` is defined with `defp`; use `def`",
    }
    assert_native_tests_agree(snippets, source, judged)


def test_a_failure_under_a_snippet_is_the_solutions_own(snippets):
    source = changed(
        SNIPPETS_EXAMPLE,
        ("price - amount", "price + amount"),
        ("do: 15", "do: Bank.deposit() + 0"),
        ("tag.price", "Process.exit(self(), :kill) && tag"),
    )
    judged = snippets.judged(source)
    assert judged.failed == ["discount", "deposit", "price"]
    assert judged.failure("discount")["call"].startswith("amount = 3\nend_ = 20\n")
    assert judged.message("deposit").startswith("UndefinedFunctionError: function Bank.deposit/0")
    assert judged.failure("deposit")["place"]["line"] == 5


def test_an_error_in_the_rest_of_a_snippet_points_to_what_was_returned(snippets):
    source = changed(
        SNIPPETS_EXAMPLE,
        ("fn price -> price - amount end", "amount"),
        ("tag.price", "tag.cost + 1"),
        ("n + Tax.due()", "Enum.sum(n)"),
    )
    judged = snippets.judged(source)
    assert judged.failed == ["discount", "price", "taxed"]
    hinted = [x for x in judged.failed if "may have returned a value" in judged.message(x)]
    assert hinted == ["discount"]


def test_a_snippet_reads_docs_and_typespecs_and_names_what_is_missing(tmp_path):
    text = """
tasks:
  - title: Docs
    function: about
    parameters: {}
    returns: string
    call: elem(Code.fetch_docs(Kata), 4)["en"]
    cases: [{description: the module's, expected: Boils water.}]
  - title: Specs
    function: specified
    parameters: {}
    returns: int
    call: Kata.HeatingElement |> Code.Typespec.fetch_specs() |> elem(1) |> length()
    cases: [{description: one, expected: 1}]
  - title: A long name
    function: start
    parameters: {}
    returns: int
    call: Kata.HeatingElement.init()
    cases: [{description: cold, expected: 0}]
"""
    example = """\
defmodule Kata do
  @moduledoc "Boils water."
  defmodule HeatingElement do
    @spec init() :: integer()
    def init, do: 0
  end
end
"""
    kata = Kata.written(tmp_path, HEAD + text, example, language="elixir")
    write(kata.folder / ".meta" / "stub.ex", "defmodule Kata do\nend\n")
    assert kata.generated().judged(example).failed == []
    source = changed(example, ("Boils", "Cools"), ("@spec", "# "), ("def init", "def heat"))
    judged = kata.judged(source)
    assert judged.failed == ["about", "specified", "start"]
    assert judged.message("start") == (
        "there is no `Kata.HeatingElement.init`; define it with exactly that name"
    )
    assert_native_tests_agree(kata, source, judged)


def test_a_snippet_that_the_example_cannot_run_is_a_mistake_at_its_line(snippets, tmp_path):
    kata = snippets.copied(tmp_path / "copy")
    kata.edit("Kata.price(tag)", "Kata.price(tag")
    kata.edit("%Kata.Coin{}.worth", "worth")
    lines = kata.description.read_text(encoding="utf-8").splitlines()
    done = kata.check(SNIPPETS_EXAMPLE)
    assert done.status == 2
    for text, cause in (('"worth"', "undefined variable"), ("price(tag", "missing terminator")):
        line = next(n for n, x in enumerate(lines, start=1) if text in x)
        assert any(f"kata.yaml:{line}:" in x and cause in x for x in done.err.splitlines())


def test_every_channel_passes_in_the_judge_and_natively(channels):
    assert channels.judged(CHANNELS_EXAMPLE).failed == []
    native = natively(channels, CHANNELS_EXAMPLE)
    assert native.passed, native.output


def test_the_stub_compiles_and_passes_nothing(channels):
    stub = channels.stub.read_text(encoding="utf-8")
    assert "def max(a, b, least \\\\ 5) do" in stub
    assert "@type t :: :empty | {:too_big, by :: integer()}" in stub
    judged = channels.judged(stub)
    assert not judged.data["error"]
    failures = [case["failure"] for task in judged.tasks.values() for case in task["cases"]]
    assert {failure and failure["kind"] for failure in failures} == {"unwritten"}


def test_each_channel_fails_in_its_own_words_and_the_native_tests_agree(channels):
    source = changed(
        CHANNELS_EXAMPLE,
        ("size - 5}", "size}"),
        ("{:too_big, 9}", "{:too_big, 9, 9}"),
        ("least \\\\ 5", "least"),
        ('IO.gets("Name: ")', "List.last(for _ <- 1..3, do: IO.gets(:more))"),
        ('IO.puts("Total', 'to_string("Total'),
        ("at 12.", "at 12,500"),
        ("\\e[1m", ""),
        ('IO.puts("#{Enum', 'IO.puts(:stderr, "#{Enum'),
        ("raise(OddError)", '{:error, "odd"}'),
        ("upcase", "trim"),
    )
    judged = channels.judged(source)
    assert [name for name in judged.tasks if name not in judged.failed] == ["draw"]
    assert judged.failure("top")["actual"] == "{:error, {:too_big, 7}}"
    for name, text in {
        "max": "`max` needs a default for what this call leaves out: 5 for `least`",
        "greet": "asked for more input than there was; it was given 2 lines",
        "total": "returned a value, but it should print it",
        "roll": "went to standard error",
        "halve": "this should raise `Kata.OddError`",
        "shout": "out.txt",
    }.items():
        assert text in judged.message(name)
    assert_native_tests_agree(channels, source, judged)


def test_endless_reading_and_printing_are_stopped(channels):
    source = changed(
        CHANNELS_EXAMPLE,
        ("IO.read(:eof)", 'Enum.find(Stream.repeatedly(fn -> IO.gets("") end), &(&1 == ""))'),
        (
            'IO.write("\\e[1mx")',
            'Enum.each(Stream.cycle([String.duplicate("x", 999)]), &IO.puts/1)',
        ),
        ("{:too_big, 9}", "{:too_big, 0}"),
    )
    judged = channels.judged(source)
    assert judged.failed == ["any_refusal", "total", "bold"]
    assert "it must be over the limit" in judged.message("any_refusal")
    assert "kept asking for input" in judged.message("total")
    assert "printing far more" in judged.message("bold")


def test_the_generated_files_are_formatted(snippets, channels):
    files = [x for kata in (snippets, channels) for x in kata.folder.glob("[lt]*/*.ex*")]
    done = process(
        "mix", "format", "--check-formatted", *files, cwd=snippets.folder, LANG="C.UTF-8"
    )
    assert done.status == 0, done.err


def test_what_the_compiler_defines_is_asked_for_by_its_declaration(tmp_path):
    text = """
tasks:
  - title: A behaviour
    function: callbacks
    parameters: {}
    returns: int
    call: length(Kata.behaviour_info(:callbacks))
    cases: [{description: one, expected: 1}]
  - title: A protocol
    function: functions
    parameters: {}
    returns: int
    call: length(Kata.Hot.__protocol__(:functions))
    cases: [{description: one, expected: 1}]
  - title: A struct
    function: litres
    parameters: {}
    returns: int
    call: struct(Kata.__struct__()).litres
    cases: [{description: one, expected: 1}]
"""
    example = """\
defmodule Kata do
  @callback boil() :: :ok
  defstruct litres: 1
  defprotocol Hot do
    def heat(thing)
  end
end
"""
    stub = "defmodule Kata do\n  defmodule Hot do\n  end\nend\n"
    kata = Kata.written(tmp_path, HEAD + text, example, language="elixir")
    write(kata.folder / ".meta" / "stub.ex", stub)
    judged = kata.generated().judged(stub)
    assert [judged.message(task) for task in judged.failed] == [
        "`Kata` is not a behaviour; declare its functions with `@callback`",
        "`Kata.Hot` is not a protocol; define it with `defprotocol`",
        "`Kata` is not a struct; give it a `defstruct`",
    ]
