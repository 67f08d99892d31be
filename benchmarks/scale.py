"""`grade` on ten times the class, and on a class with endless loops in it."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.grade import Class
from benchmarks.measuring import Figure
from benchmarks.subjects import Solved

_LOOP = "\ndef total_cards(collections):\n    while True:\n        pass\n"


def figures(scratch: Path) -> Iterator[Figure]:
    solved = Solved(scratch)
    solved.check().seconds()
    small, large = Class(scratch, solved, 1000), Class(scratch, solved, 10_000)
    before, long, after = small.seconds(), large.seconds(), small.seconds()
    short = (before + after) / 2
    detail = f"{long:.0f} s against {short:.1f} s"
    yield Figure("grade: 10,000 against 1,000", long / short, "times", detail, at_most=11)

    expected = [row["score"] for row in large.rows()]
    for number in range(0, large.size, large.size // 50):
        large.write(number, solved.another() + _LOOP)
        expected[number] = "8.75"
    memory = large.grading().megabytes(pause=0.05)
    yield Figure("grade, 10,000: memory of all processes", memory, "MB", at_most=500)
    kept = sum(row["score"] == score for row, score in zip(large.rows(), expected, strict=True))
    yield Figure("grade, 10,000 with 50 loops: right scores", kept, "", at_least=large.size)
