import pytest
import yaml

from polykata.model.errors import Mistakes
from polykata.spec import read_exercise

TEMPLATE = """\
format: 1
exercise: demo
title: Demo
tasks:
  - title: One
    function: one
    parameters: {parameters}
    returns: {returns}
    cases:
      - description: first
        {answer}
{rest}
"""


class Reader:
    def text(self, returns="int", value="1", rest="", *, parameters="{}", answer=None):
        """The answer is on line 11, and `rest` begins on line 12."""
        answer = answer or f"expected: {value}"
        return TEMPLATE.format(returns=returns, answer=answer, rest=rest, parameters=parameters)

    def exercise(self, text):
        return read_exercise(text, "demo.yaml", "demo", ["python", "gleam"])

    def task(self, *args, **kwargs):
        return self.exercise(self.text(*args, **kwargs)).tasks[0]

    def mistakes(self, text):
        with pytest.raises(Mistakes) as raised:
            self.exercise(text)
        return str(raised.value).split("\n")

    def mistake(self, *args, **kwargs):
        """The only one: a follow-on mistake fails the test."""
        found = self.mistakes(self.text(*args, **kwargs))
        assert len(found) == 1, found
        return found[0]


@pytest.fixture(params=["c", "pure"])
def read(request, monkeypatch):
    if request.param == "pure":
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    elif not yaml.__with_libyaml__:
        pytest.skip("this PyYAML was built without libyaml")
    return Reader()


@pytest.fixture
def pantry(request):
    path = request.config.rootpath / "tests/data/sample-course/canonical-data/pantry.yaml"
    return path.read_text().replace("exercise: pantry", "exercise: demo")
