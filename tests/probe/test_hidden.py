"""No probe gives a hidden case away."""

import pytest

from courses import ROOT, case, exercise, polykata, task, write
from polykata.model.suite import Suite
from polykata.workspace.stored import suite_name

JAR = {
    "title": "Fill it",
    "object": "Jar",
    "parameters": {"size": "int"},
    "properties": {"size": "int"},
    "probes": 2,
    "cases": [{"description": "none", "hidden": True, "input": {"size": 0}, "error": "no"}],
}
JAR_EXAMPLE = """
class Jar:
    def __init__(self, size):
        if not size:
            raise ValueError("no")
        self.size = size
"""
RAISING = {"description": "none", "hidden": True, "input": {"size": 0}, "raises": "KeyError"}
PRICES = {"prices": "map[string, int]"}


@pytest.mark.parametrize(
    ("only", "example", "strategies", "told"),
    [
        (
            task("total", PRICES, "int", case(3, hidden=True, prices={"a": 1, "b": 2}), probes=2),
            "def total(prices): return sum(prices.values())",
            "def total(): return [({'b': 2, 'a': 1},), ({'a': 700, 'b': 77},)]",
            "700",
        ),
        (JAR, JAR_EXAMPLE, "def Jar(): return [(0, ['size']), (700, ['size'])]", "700"),
        (
            {**JAR, "cases": [RAISING]},
            JAR_EXAMPLE.replace("ValueError", "KeyError"),
            "def Jar(): return [(0, ['size']), (700, ['size'])]",
            "700",
        ),
    ],
    ids=["a map in another order", "steps after a refusal", "steps after an exception"],
)
def test_the_same_input_written_otherwise_is_left_out(
    kata_of, tmp_path, only, example, strategies, told
):
    kata = kata_of(exercise(only), example)
    write(kata.probes.with_suffix(".py"), strategies)
    assert kata.generated().run("init", tmp_path / "katas").status == 0
    suite = Suite.from_text((tmp_path / "katas" / suite_name("kata")).read_text())
    assert [told in x.steps[0].arguments for x in suite.tasks[0].cases] == [True]


def test_probes_of_every_input_leave_out_the_hidden_one(tmp_path):
    source = (ROOT / "exercises/python/heron-lock/.meta/example.py").read_text()
    slip = """
right = operate
def operate(lock, action):
    return Lock.EMPTY if (lock, action) == (Lock.TOP_OPEN, Action.DRAIN) else right(lock, action)
"""
    solution = write(tmp_path / "heron_lock.py", source + slip)
    done = polykata("check", solution, "--course", ROOT)
    assert "a hidden case failed" in done.out
    assert "DRAIN" not in done.out
