import pytest

GOOD = """\
format: 1
exercise: demo
title: Demo
types:
  Count: {type: int, min: 0}
tasks:
  - title: Add
    function: add
    parameters:
      jars: Count
      lids: Count
    returns: int
    instructions: |
      Add them,\xa0please.
    cases:
      - description: a few
        example: true
        input: {jars: 7, lids: 1}
        expected: 8
      - description: none
        hidden: true
        input: {jars: 0, lids: 0}
        expected: 0
  - title: Tally
    object: Tally
    properties: {total: int}
    methods: {clear: {}}
    hints:
      - "Tip: count"
    cases:
      - description: cleared
        steps:
          - call: clear
          - get: total
            expected: 0
"""


def slipped(changes):
    lines = GOOD.split("\n")
    for number, line in changes.items():
        lines[number - 1] = line
    return "\n".join(lines)


SLIPS = [
    (1, "format:1", "put a space after the colon"),
    (16, "      - description:a few", "put a space after the colon"),
    (16, "      - description a few", "`description` has no colon"),
    (16, "      -description: a few", "this dash touches"),
    (16, "      - description:\xa0a few", "U+00A0"),
    (17, "    \xa0   example: true", "U+00A0"),
    (5, "\xa0\xa0Count: {type: int, min: 0}", "U+00A0"),
    (18, "        input: {jars:\xa07, lids: 1}", "U+00A0"),
    (18, "        input: {jars=7, lids=1}", "in place of `=`"),
    (18, "        input:{jars: 7, lids: 1}", "put a space after the colon"),
    (27, "    methods {clear: {}}", "`methods` has no colon"),
    (18, "        input: {jars 7, lids: 1}", "`jars` has no colon"),
    (18, "        input: {jars: 7, lids: 1  # both", "add `}`"),
    (26, '    properties: "{total: int}', "close the quote"),
    (7, "    title: Add", "begin it with `- `"),
    (24, "    title: Tally", "begin it with `- `"),
    (24, "  title: Tally", "begin it with `- `"),
    (20, "        description: none", "begin it with `- `"),
    (34, "            get: total", "begin it with `- `"),
    (5, "Count: {type: int, min: 0}", "belongs under `types`"),
    (11, "    lids: Count", "belongs under `parameters`"),
    (8, "function: add", "indent it by 4 spaces, not 0"),
    (10, "        jars: Count", "indent it by 6 spaces, not 8"),
    (11, "        lids: Count", "indent it by 6 spaces, not 8"),
    (12, "      returns: int", "indent it by 4 spaces"),
    (14, "Add them.", "indent it by 6 spaces"),
    (15, "      cases:", "indent it by 4 spaces"),
    (23, "    expected: 0", "indent it by 8 spaces"),
    (29, "      - Tip: count", "quote the hint"),
    (29, "      - Like this:", "quote the hint"),
    (30, "     - A second hint.\n    cases:", "indent it by 6 spaces, not 5"),
    (7, "  - title: Add: more", "quote text that holds `: `"),
]


@pytest.mark.parametrize(("number", "line", "said"), SLIPS)
def test_a_slip_is_one_mistake_on_its_own_line(read, number, line, said):
    (mistake,) = read.mistakes(slipped({number: line}))
    assert mistake.startswith(f"demo.yaml:{number}:")
    assert said in mistake


@pytest.mark.parametrize(
    "changes",
    [
        {
            5: "Count: int",
            19: "        expected: x",
            24: "    title: Tally",
            35: " " * 12 + "expected: x",
        },
        {3: "title:Demo", 16: "      - description a few", 31: "      -description: cleared"},
        {16: "      - description:\xa0a few", 20: "      - description:\xa0none"},
    ],
)
def test_slips_hide_no_other_mistake(read, changes):
    assert [int(x.split(":")[1]) for x in read.mistakes(slipped(changes))] == list(changes)


def test_the_first_of_two_slips_in_a_task_is_still_found(read):
    (mistake,) = read.mistakes(slipped({16: "      - description:a", 20: "      - description:b"}))
    assert mistake.startswith("demo.yaml:16:20: the colon")


@pytest.mark.parametrize(
    ("number", "line", "said"),
    [
        (12, "    retruns: int", "did you mean `returns`?"),
        (17, "        description: again", "appears twice"),
    ],
)
def test_other_mistakes_are_not_taken_for_slips_of_layout(read, number, line, said):
    (mistake,) = read.mistakes(slipped({number: line}))
    assert said in mistake


def test_an_error_that_begins_with_a_hash_is_not_read_as_empty(read):
    assert "`#` begins a comment" in read.mistake("result[int]", answer="error: #1 failed")
