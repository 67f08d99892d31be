"""Whatever a child sends back, there is a verdict, and it is not a pass."""

import json
from random import Random
from xml.etree import ElementTree

import pytest

from courses import Kata, case, exercise, task
from polykata import reports
from polykata.execute import protocol
from polykata.model import wire

LEAVES = [
    *(None, True, False, 0, -1, 1, 7, 10**400, 0.5, float("nan"), float("inf"), [], {}),
    *("", "a", "Point", "x", "inf", "kata.py", "../..", "\0\x02\x1b[2J", "\ud800", "]]><&\uffff"),
]
KEYS = ["message", "file", "line", "column", "name", "detail", "others", "takes"]
SPLINTERS = ['"', "\\", "[", "]", "{", "}", ",", " ", "-", "\0", "é", "9" * 5000, "[" * 5000]
WORDS = [
    *["value"] * 8,
    "error",
    "raised",
    "raised",
    "changed",
    "skipped",
    "unbound",
    "print",
    "bound",
    "x",
]
POINT = {"x": 40_961, "tags": ["far"]}
# No answer can be built from LEAVES, so no reply is right by chance.
ANSWERS = {
    "int": 40_961,
    "list[float]": [409.61],
    "set[tuple[int, string]]": [[40_961, "far"]],
    "map[string, Point]": {"far": POINT},
    "result[optional[Point]]": POINT,
    "json": {"far": [40_961]},
}


def data(chance, room=3):
    """JSON that is mostly a value of the wire, though seldom of the declared type."""
    if not room or chance.random() < 0.2:
        return chance.choice(LEAVES)
    items = [data(chance, room - 1) for _ in range(chance.randrange(4))]
    first, second = chance.choice(LEAVES), chance.choice(LEAVES)
    fields = dict(zip(["x", "tags", "\ud800"], items, strict=False))
    return chance.choice(
        [
            *(items, {"tuple": items}, {"set": items}, {"map": [[first, x] for x in items]}),
            *({"map": items}, {"record": [chance.choice(["Point", first]), fields]}),
            {chance.choice(["enum", "foreign"]): [str(first), str(second)]},
            {chance.choice(["float", "error"]): first},
        ]
    )


def body(chance, word):
    if word == "value":
        content = data(chance)
    elif word == "changed":
        content = [chance.choice([0, 0, 1, -1, 10**400, None]), data(chance)]
    elif word == "print":
        content = chance.choice(LEAVES)
    else:
        content = {"message": "no", "file": "kata.py"}
        content |= {key: chance.choice(LEAVES) for key in chance.sample(KEYS, 2)}
    text = json.dumps(content, separators=(",", ":"))
    if chance.random() < 0.25:
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", *SPLINTERS]) + text[at + chance.randrange(3) :]
    return text


def replies(chance):
    if chance.random() < 0.1:
        return chance.randbytes(chance.randrange(1, 200))
    words = [*chance.choices(WORDS, k=chance.randrange(2)), chance.choice(WORDS)]
    return "".join(f"{word} {body(chance, word)}\n" for word in words).encode()


@pytest.mark.parametrize(
    ("word", "read"),
    [
        ("value", wire.decode),
        ("value", wire.decode_arguments),
        ("print", protocol.printed),
        ("changed", protocol.changed),
        ("bound", protocol.place),
        ("error", protocol.error),
        ("raised", lambda text: protocol.raised(text, "")),
        ("unbound", protocol.unbound),
    ],
)
def test_a_reply_is_read_or_is_garbled(word, read):
    chance, garbled = Random(5), 0
    for _ in range(1000):
        try:
            read(body(chance, word if chance.random() < 0.8 else chance.choice(WORDS)))
        except wire.Garbled:
            garbled += 1
    assert 50 < garbled < 990


@pytest.fixture(scope="module")
def kata(tmp_path_factory):
    tasks = [
        task(f"f{n}", {"xs": "list[int]"}, of, case(answer, xs=[1]), timeout=1)
        for n, (of, answer) in enumerate(ANSWERS.items())
    ]
    text = exercise(*tasks, types={"Point": {"record": {"x": "int", "tags": "set[string]"}}})
    return Kata.written(tmp_path_factory.mktemp("garbled"), text).generated()


def sending(messages):
    """A solution whose functions write to the reply descriptor, and then return None."""
    start = (
        "import os, sys\nOUT = sys.stdout.buffer.raw.terminal._channel._replies\nclass Point: ...\n"
    )
    functions = (f"def f{n}(xs):\n    os.write(OUT, {x!r})\n" for n, x in enumerate(messages))
    return start + "".join(functions)


def test_what_these_solutions_write_is_read_as_a_reply(kata):
    assert "f0" not in kata.judged(sending([b"value 40961\n"])).failed


@pytest.mark.parametrize("number", [-(10**400), 10**400], ids=["small", "large"])
def test_a_forged_account_of_the_lines_that_ran_is_no_crash(kata, number):
    events = [[4, 1, number, ["\ud800"]], [number, number, 0, []]]
    forged = json.dumps({"count": 1, "lines": [number], "events": events})
    done = kata.check(sending([f"ran {forged}\n".encode()]), "--locate", "--trace")
    assert (done.status, done.err) == (1, "")
    assert "the lines that ran" in done.out


@pytest.mark.parametrize("form", reports.FORMATS)
@pytest.mark.parametrize("seed", range(4))
def test_random_replies_fail_in_every_report(kata, form, seed):
    chance = Random(f"{form} {seed}")
    source = sending([replies(chance) for _ in ANSWERS])
    done = kata.check(source, "--format", form)
    assert (done.status, done.err) == (1, "")
    assert not {"\0", "\x1b"} & set(done.out)
    written = done.out.encode()
    if form == "junit":
        assert all(len(x) for x in ElementTree.fromstring(written).iter("testcase"))
    elif form not in ("text", "markdown"):
        report = json.loads(written)
        parts = report["tasks" if form == "json" else "tests"]
        assert len(parts) == len(ANSWERS)
        assert not {"pass", "passed"} & {part["status"] for part in parts}
