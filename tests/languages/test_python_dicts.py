import pytest

DESCRIPTION = """
format: 1
exercise: kata
title: Kata
types:
  Pot: {dict: true, record: {potSize: int, "2nd owner": "optional[string]", inner: "list[Pot]"}}
  Shelf: {record: {pot: Pot}}
tasks:
  - title: Repot
    function: repot
    parameters: {pot: Pot}
    returns: map[string, Pot]
    cases:
      - description: grows
        input: {pot: {potSize: 1, inner: [{pot_size: 5, 2nd owner: Ann, inner: []}]}}
        expected: {new: {potSize: 2, inner: [{potSize: 5, 2nd owner: Ann, inner: []}]}}
  - title: Keep
    object: Shed
    methods:
      shelve: {parameters: {pot: Pot}, returns: Shelf}
    cases:
      - description: shelves
        steps:
          - call: shelve
            input: {pot: {potSize: 1, inner: []}}
            expected: {pot: {potSize: 1, inner: []}}
"""
SOLUTION = """
from collections import namedtuple
Shelf = namedtuple("Shelf", "pot")
def repot(pot):
    return {"new": %s}
class Shed:
    def shelve(self, pot):
        return Shelf(pot)
"""


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ('pot | {"potSize": pot["potSize"] + 1}', ""),
        ("pot", "is one too small"),
        ('{"potSize": 2, "inner": pot["inner"]}', 'just the keys "potSize", "2nd owner", "inner"'),
        ('pot | {"potSize": 2, "more": 1}', "just the keys"),
        ("pot.update(potSize=2) or pot", "changed its argument `pot`"),
    ],
)
def test_the_judge_and_pytest_agree_on_a_record_that_is_a_dict(kata_of, answer, complaint):
    kata = kata_of(DESCRIPTION).generated()
    done = kata.check(SOLUTION % answer)
    assert done.status == bool(complaint)
    assert complaint in done.out
    assert kata.under_pytest(SOLUTION % answer) == [not complaint, True]


def test_the_stub_declares_the_keys(kata_of):
    names = {"__name__": __name__}
    exec(kata_of(DESCRIPTION).generated().stub.read_text(), names)
    assert list(names["Pot"].__annotations__) == ["potSize", "2nd owner", "inner"]


def test_only_a_record_can_be_a_dict(kata_of):
    done = kata_of(DESCRIPTION.replace("{record: {pot: Pot}}", "{type: int, dict: true}")).run(
        "generate"
    )
    assert (done.status, "only a record can be a `dict`" in done.err) == (2, True)
