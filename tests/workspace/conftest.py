import shutil

import pytest

from courses import Kata, case, exercise, polykata, task, write

DOUBLE = "def double(n):\n    return 2 * n\n\n\ndef halve(n):\n    return n // 2\n"


@pytest.fixture(scope="session")
def small_course(tmp_path_factory):
    """`twice` comes first by its order, though not by its name. Shared: do not change it."""
    root = tmp_path_factory.mktemp("small")
    number = {"n": {"type": "int", "min": 0, "max": 999}}
    twice = exercise(
        task(
            "double",
            number,
            "int",
            case(4, n=2),
            case(143414, "a secret", hidden=True, n=71707),
            probes=20,
            timeout=30,
            instructions="Give twice the number.",
            hints=["Think of pairs.", "Multiply."],
        ),
        task("halve", number, "int", case(1, n=2), instructions="Round down.", hints=["Divide."]),
        slug="twice",
        title="Twice",
        order=1,
        concepts=["sums"],
    )
    kata = Kata.written(root, twice, DOUBLE + "# the example\n", slug="twice")
    wrong = "# fails: double\n# advice: Adding two is not doubling.\n"
    write(kata.example.parent / "wrong" / "adds.py", wrong + DOUBLE.replace("2 * n", "n + 2"))
    echo = exercise(
        task("echo", {"x": "int"}, "int", case(1, x=1)), slug="echo", title="Echo", order=2
    )
    Kata.written(root, echo, "def echo(x):\n    return x\n", slug="echo")
    return kata.generated().root


@pytest.fixture
def workspace(small_course, tmp_path, monkeypatch):
    """The current folder. The course that it came from is gone."""
    course = shutil.copytree(small_course, tmp_path / "course")
    done = polykata("init", tmp_path / "katas", "--course", course)
    assert done.status == 0, done.err
    shutil.rmtree(course)
    monkeypatch.chdir(tmp_path / "katas")
    return tmp_path / "katas"


@pytest.fixture
def right():
    return DOUBLE
