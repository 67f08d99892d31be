"""How a failed program, print or file reads to a beginner."""

import json
import re
from textwrap import dedent, indent
from xml.etree import ElementTree

import pytest

from courses import ASSIGNMENTS, Kata, exercise, write
from polykata import api, reports
from polykata.reports import text as text_report

BOOTH = (ASSIGNMENTS / "exercises/python/ticket-booth/.meta/example.py").read_text()
ASKS = 'while age := input("Age: "):'


def slip(old, new, source=BOOTH):
    assert old in source
    return source.replace(old, new)


@pytest.fixture(scope="module")
def stall(tmp_path_factory):
    """The ticket booth with few probes, since each run is a process."""
    text = (ASSIGNMENTS / "canonical-data/ticket-booth.yaml").read_text()
    root = tmp_path_factory.mktemp("stall")
    return Kata.written(root, slip("100", "3", text), BOOTH, slug="ticket-booth").generated()


def one_task(*cases, **keys):
    named = [{"description": f"case {n}", **case} for n, case in enumerate(cases, 1)]
    kind = (
        {"parameters": {}} if "function" in keys else {} if "object" in keys else {"program": "f"}
    )
    return exercise({"title": "F", **kind, **keys, "cases": named})


def printing(text):
    return f"print({text!r}, end='')"


def shown(kata, source, *options):
    """The first failure in the text report, without its heading and the case's name."""
    lines = kata.check(source, *options).out.split("\n")
    start = next(at for at, line in enumerate(lines) if line.startswith("✗")) + 2
    return dedent("\n".join(lines[start:-3])) + "\n"


@pytest.fixture(autouse=True)
def _usual_width(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


TEXT, PROMPT = (
    "the printed text",
    "a printed prompt is compared like any text; give it to `input()`",
)
FOREVER = "while True:\n try: print(int(input()))\n except Exception: pass"
UNCALLED = "the program defines `main`, but never calls it; call it at the end of the file"
IN_MAIN = "def main():\n" + indent(BOOTH, "    ")
MISTAKES = [
    (1, slip("< 12", "<= 12"), f"{TEXT} has `4` where `9` should be"),
    (1, slip("= 0", "= 0.0"), f"{TEXT} has `13.0` where `13` should be"),
    (1, slip("Ticket", "ticket"), "only in letter case; it has `ticket` where `Ticket` should be"),
    (1, slip("Total:", "Total"), "differs only in punctuation; it lacks `:`"),
    (1, slip("Total: ", "Total:  "), "only in spacing; it has 2 spaces where a space should be"),
    (1, slip("Total: ", "total "), "only in letter case and punctuation; it has `total` where"),
    (1, slip('"Total', '"\\nTotal'), "too many lines (4 instead of 3); it has an extra empty line"),
    (
        1,
        'print("Hello!")\n' + BOOTH,
        "too many lines (4 instead of 3); it has an extra `Hello!` at its start",
    ),
    (1, slip('print(f"Total: {total}")', ""), "few lines (2 instead of 3); it lacks `Total: 13`"),
    (1, slip('{price}")', '{price}", end=" ")'), "right words, but its lines end in other places"),
    (1, slip(ASKS, 'while print("Age?") or (age := input()):'), PROMPT),
    (1, slip(ASKS, 'while print("Age: ", end="") or (age := input()):'), PROMPT),
    (1, slip('"Age: "', 'print("Age: ")'), PROMPT),
    (1, slip('print(f"Total', 'input(f"Total'), "more input than there was; it was given 3 lines"),
    (1, "input()\nprint('Ticket: 4')", "; input was left unread (2 of 3 lines)"),
    (1, FOREVER, "kept asking for input after the last line; it was given 3 lines"),
    (1, "", "the program printed nothing; input was left unread (3 of 3 lines)"),
    (1, IN_MAIN, UNCALLED),
    (1, IN_MAIN + "main\n", UNCALLED),
    (3, IN_MAIN + "if __name__ == 'main':\n    main()\n", UNCALLED),
    (1, "def main(): ...\nmain()", "the program printed nothing"),
    (1, "raise NotImplementedError", "this program is not written yet"),
    (1, "raise NotImplementedError\n" + BOOTH, "stops at the stub's placeholder; delete that line"),
    (1, BOOTH + "raise NotImplementedError", "stops at the stub's placeholder; delete that line"),
    (2, slip("Not an age", "Invalid"), f"{TEXT} lacks `not an age`"),
    (2, slip('print("Not an age")', 'sys.exit("Not an age")'), "went to standard error"),
    (2, slip("exit(1)", "exit()"), "exit status 0, not 1; call `sys.exit(1)` where it should stop"),
    (1, BOOTH + "sys.exit(3)", "exit status 3, not 0; let it run to its end, or call"),
    (3, slip("sys.argv[1]", "'out'"), "there is no file `receipt.txt`; the code wrote `out`"),
    (3, slip("> 1", "> 2"), "there is no file `receipt.txt`; no file was written"),
    (3, slip(", file=receipt", ""), "the file `receipt.txt` is empty"),
    (3, slip("print(total", "print('Sum', total"), "the file `receipt.txt` has an extra `Sum`"),
]


@pytest.mark.parametrize(("task", "source", "said"), MISTAKES, ids=[x[2] for x in MISTAKES])
def test_each_usual_mistake_is_told_in_plain_words(stall, task, source, said):
    judged = stall.judged(source, "--task", task)
    assert said in judged.message(*judged.failed)


def test_the_terminal_stands_beside_what_was_expected(stall):
    assert shown(stall, slip("< 12", "<= 12"), "--task", 1) == dedent("""\
        the printed text has `4` where `9` should be

        your terminal, with ‹typed› lines │ expected
          $ python ticket_booth.py        │
          Age: ‹11›                       │
          Ticket: 4                       │ Ticket: 4
          Age: ‹12›                       │
          Ticket: 4                       │ Ticket: 9
                  ^                       │         ^
          Age: ‹›                         │
          Total: 8                        │ Total: 13
    """)


def test_a_narrow_terminal_has_one_above_the_other(stall, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    source = slip('print("Not an age")', 'sys.exit("Sorry to say that this is not an age")')
    assert shown(stall, source, "--task", 2).partition("\n\n")[2] == dedent("""\
        your terminal, with ‹typed› lines
          $ python ticket_booth.py
          Age: ‹30›
          Ticket: 9
          Age: ‹ten›
          [stderr] Sorry to say that this is
           not an age
          [exit status 1]
        expected, among other text
          not an age
          ^^^^^^^^^^
          [exit status 1]
    """)


def test_an_exception_shows_the_terminal_so_far_and_the_input(kata_of):
    kata = kata_of(one_task({"stdin": "1\n\n2", "args": ["a b"], "prints": "1\n2"}))
    assert shown(kata, "while True:\n    print(input('? ') or '-')") == dedent("""\
        the code asked for more input than there was;
        it was given 3 lines;
        look for a loop that goes on too long, or for a read too many;
        to read up to the end on purpose, catch the `EOFError`
        kata.py:2  print(input('? ') or '-')

        your terminal, with ‹typed› lines │ expected
          $ python kata.py 'a b'          │
          ? ‹1›                           │
          1                               │ 1
          ? ‹›                            │
          -                               │
          ? ‹2›                           │
          2                               │ 2
          ? [no more input]               │

        the input
          ‹1› ‹› ‹2›
    """)


@pytest.mark.parametrize(
    ("keys", "expected", "actual", "said", "marks"),
    [
        ({"match": "exact"}, "a\n", "a \n", "it has an extra space", ["·", ""]),
        ({"match": "exact"}, "a\n", "a", "it lacks a line end", ["", "↵"]),
        ({"match": "exact"}, "a", "a\n", "it has an extra line end", ["↵", ""]),
        ({"match": "exact"}, "a\n", "a\r\n", "an extra carriage return", ["\\r", ""]),
        ({}, "a \nb c", "a\nb\tc", "has a tab where a space should be", ["→", "·"]),
        ({}, "a b", "a\xa0b", "has a no-break space where a space", ["\\xa0", "·"]),
        ({}, "a", "\u200ba", "an extra `\\u200b` (zero width space)", ["\\u200b", ""]),
        ({}, "Top", "T\u043ep", "(cyrillic small letter o) where `o`", ["T\u043ep", "Top"]),
        ({}, "10", "1O", "`O` (latin capital letter o) where `0` (digit zero)", ["1O", "10"]),
        ({}, "é", "e\u0301", "has `e\\u0301` where `\\xe9` should be", ["e\u0301", "é"]),
        ({}, "4.5", "45", "text has `45` where `4.5` should be", ["45", "4.5"]),
        ({}, "", "x", "the printed text should be empty", ["x"]),
        ({"ignore_case": True}, "ß a", "SS b", "text has `b` where `a`", ["b", "a"]),
        ({"match": "words"}, "3 a b", "3.0\n a  c", "has `c` where `b` should be", ["c", "b"]),
        ({"match": "words"}, "a b", "a", "the printed text ends before `b`", ["b"]),
        ({"match": "contains"}, "Sum: 13", "So, Sum: 12!", "has `12` where `13`", ["12", "13"]),
        ({"match": "contains", "ignore_case": True}, "n 1", "ßß N 2", "has `2`", ["2", "1"]),
        ({"match": "contains"}, "a\nb", "b a", "has `b`, but too early or too few times", ["b"]),
        ({"match": "contains"}, "valid", "invalid", "only as part of a longer word", ["valid"]),
    ],
)
def test_the_first_difference_is_marked_under_each_match(
    kata_of, keys, expected, actual, said, marks
):
    failure = kata_of(one_task({"prints": expected}, **keys)).judged(printing(actual)).failure("f")
    lines = [line for row in failure["panels"][0]["rows"] for line in row.values() if line]
    assert said in failure["message"]
    assert [text for line in lines for role, text in line if role == "mark"] == marks


def test_long_text_is_cut_to_the_part_around_the_difference(kata_of):
    kata = kata_of(one_task({"prints": "".join(f"{n}\n" for n in range(500))}))
    lines = shown(kata, "for n in range(500): n == 300 or print(n)").split("\n")
    rows = [" ".join(line.split()) for line in lines[4:-1]]
    assert rows[:2] == ["[292 more lines above] │ [292 more lines above]", "292 │ 292"]
    assert rows[8:12] == ["299 │ 299", "│ 300", "│ ^^^", "301 │ 301"]
    assert rows[17:] == ["307 │ 307", "[192 more lines below] │ [192 more lines below]"]


def test_a_long_line_is_cut_around_its_mark(kata_of):
    kata = kata_of(one_task({"prints": "ab " * 900 + "x" + " cd" * 900}))
    lines = shown(kata, "print('ab ' * 900 + 'y' + ' cd' * 900)").split("\n")
    assert len(lines) < 15 and max(map(len, lines)) <= 76
    assert [lines[at - 1][x.index("^")] for at, x in enumerate(lines) if "^" in x] == ["y", "x"]


def test_much_input_is_not_taken_for_much_printing(kata_of):
    kata = kata_of(one_task({"stdin": "12345\n" * 9000, "prints": "9000"}, timeout=10))
    assert kata.judged("print(len([input('The next one: ') for _ in range(9000)]))").failed == []


def test_a_written_file_and_the_given_ones_are_shown(kata_of):
    files = {"in": "".join(f"{n}\n" for n in range(9)), "log": "old\n", "raw": "\0"}
    kata = kata_of(one_task({"files": files, "writes": {"log": "old\nnew\n"}}, function="f"))
    assert shown(kata, "def f(): ...") == dedent("""\
        f()
        the file `log` is still as it was given; write to it

        your log │ expected
          old    │ old
                 │ new
                 │ ^^^

        the given in
          0
          1
          2
          3
          4
          5
          [3 more lines below]

        the given log
          old

        the given raw
          [1 byte, not text]
    """)
    assert "it was deleted" in kata.judged("import os\ndef f(): os.remove('log')").message("f")


def test_returning_and_printing_are_told_apart(kata_of):
    kata = kata_of(one_task({"prints": "hi"}, function="f"))
    assert "returned a value, but it should print it" in kata.judged("f = lambda: 'hi'").message(
        "f"
    )
    assert kata.judged("def f(): ...").message("f") == "the code printed nothing"
    kata = kata_of(one_task({"stdin": "2\n", "expected": 2}, function="f", returns="int"))
    said = [kata.judged(f"def f(): {x}(input('n? '))").message("f") for x in ("print", "int")]
    assert ["printing a value does not return it" in x for x in said] == [True, False]


def test_text_given_as_a_prompt_is_told_to_be_printed(kata_of):
    kata = kata_of(one_task({"stdin": "a\n", "prints": "Menu\na"}))
    assert "print that text instead" in kata.judged("print(input('Menu\\n'))").message("f")


def test_the_steps_of_an_object_share_one_terminal(kata_of):
    steps = [{"call": "ask", "expected": "a"}, {"call": "say", "prints": "b"}]
    methods = {"ask": {"returns": "string"}, "say": {}}
    kata = kata_of(one_task({"stdin": "a\nb\n", "steps": steps}, object="Box", methods=methods))
    source = "class Box:\n def ask(self): return input('1? ')\n def say(self): print(input() * 2)"
    assert shown(kata, source) == dedent("""\
        box = Box()
        box.ask()
        box.say()
        the printed text has `bb` where `b` should be

        your terminal, with ‹typed› lines │ expected
          [box.ask()]                     │
          1? ‹a›                          │
          [box.say()]                     │
          ‹b›                             │
          bb                              │ b
          ^^                              │ ^
    """)


def test_a_later_step_may_leave_a_given_file_as_it_is(kata_of):
    case = {"files": {"log": "a"}, "steps": [{"call": "keep", "writes": {"log": "a"}}]}
    kata = kata_of(one_task(case, object="Box", methods={"keep": {}}))
    assert kata.judged("class Box:\n def keep(self): ...").failed == []


HOSTILE = "\x1b[2J</failure>]]>```\0\u202e<b>\r"


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    hidden = {"stdin": "73519\n", "files": {"73519": "73519"}, "prints": "73519", "hidden": True}
    cases = [{"stdin": "1\n", "prints": "one"}, hidden]
    root = tmp_path_factory.mktemp("hostile")
    kata = Kata.written(root, one_task(*cases)).generated()
    source = f"""\
        import sys
        text = {HOSTILE!r} + input({HOSTILE!r})
        print(text, file=sys.stderr)
        print((text * 50 + "\\n") * 40)
    """
    return api.check(write(root / "kata.py", source), course=root, exercise=kata.slug)


@pytest.mark.parametrize("form", reports.FORMATS)
def test_every_report_has_the_terminal_as_capped_text_and_nothing_hidden(hostile, form):
    out = reports.report(hostile, form)
    assert len(out) < 40_000 and "73519" not in out
    if form == "junit":
        out = "".join(ElementTree.fromstring(out.encode()).itertext())
    elif form not in ("text", "markdown"):
        out = json.dumps(json.loads(out), ensure_ascii=False).replace("\\\\", "\\")
    assert "your terminal" in out and "\\x1b[2J</failure>" in out
    assert not re.search("[\0\x1b\r\u202e]|\\\\u001b", out)
    assert form != "markdown" or re.findall("(?m)^`{4,}", out) == ["````"] * 2


def test_colour_adds_nothing_but_colour(hostile):
    painted = text_report.report(hostile, colour=True)
    bare = re.sub(r"(?m) +$", "", re.sub(r"\x1b\[\d+m", "", painted))
    assert painted != bare == text_report.report(hostile)


def mistakes(kata, sources, task=1):
    """For each source, the position of the first one that shares its mistake."""
    keys = [kata.judged(x, "--task", task).data["tasks"][0]["mistake"] for x in sources]
    assert all(keys)
    return [keys.index(key) for key in keys]


def test_a_mistake_is_shared_whatever_the_prompts_and_ignored_spaces(stall):
    wrong = slip("< 12", "<= 12")
    alike = [slip('"Age: "', "", wrong), slip('{total}"', '{total}  \\n"', wrong)]
    asking = [f"while print({x}) or (age := input()):" for x in ("'Age?'", "'Old: ', end=''")]
    sources = [wrong, *alike, slip("< 12", "< 11"), *(slip(ASKS, x) for x in asking), "", IN_MAIN]
    assert mistakes(stall, sources) == [0, 0, 0, 3, 4, 4, 6, 7]
    stub = "raise NotImplementedError\n"
    assert mistakes(stall, [stub, stub + BOOTH]) == [0, 1]
    silent = ["while input(): ...", "while input('Age: '): ..."]
    wrong = slip("print(total,", "print(total + 1,")
    assert mistakes(stall, [*silent, wrong, slip("Ticket", "T", wrong)], 3) == [0, 0, 2, 2]


@pytest.mark.parametrize(
    ("match", "texts"),
    [
        ("words", ["Sum: 12 of 3", " sum:\n12.0  of 3.0", "Sum: 14 of 3"]),
        ("contains", ["Sum: 12 of 3", "Hello\nThe SUM: 12 of 3!", "Sum: 14 of 3"]),
    ],
)
def test_a_mistake_is_shared_whatever_the_match_ignores(kata_of, match, texts):
    kata = kata_of(one_task({"prints": "Sum: 13 of 3"}, match=match, ignore_case=True))
    assert mistakes(kata, map(printing, texts)) == [0, 0, 2]


def test_grade_advises_groups_and_reads_the_same_from_its_log(stall, tmp_path):
    kata, wrong = stall.copied(tmp_path / "course"), slip("< 12", "<= 12")
    write(kata.folder / ".meta/wrong/twelve.py", f"# advice: Twelve is not under 12.\n{wrong}")
    for student, prompt in [("ann", "Old? "), ("bo", "")]:
        write(tmp_path / "class" / student / "ticket_booth.py", slip("Age: ", prompt, wrong))
    out, written = tmp_path / "out", []
    for _ in range(2):
        done = kata.run("grade", tmp_path / "class", "--out", out, "--no-sandbox")
        assert done.status == 0, done.err
        written.append([(out / x).read_text() for x in ("feedback/ann.txt", "grades.json")])
    assert written[0] == written[1]
    assert "Twelve is not under 12." in written[1][0] and "Old? ‹12›" in written[1][0]
    assert len({x["tasks"][0]["mistake"] for x in json.loads(written[1][1])["grades"]}) == 1
