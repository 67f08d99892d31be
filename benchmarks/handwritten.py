"""bin/run.sh on a hand-written exercise, against plain pytest on the same folder."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Figure, Job, medians

_RUN = Path(__file__).parents[1] / "bin" / "run.sh"
_TEST = """
    def test_{n}(self):
        self.assertEqual(digit_sum({n}), {total})
"""


def figures(scratch: Path) -> Iterator[Figure]:
    folder = scratch / "digit-sum"
    (folder / ".meta").mkdir(parents=True)
    files = {"solution": ["digit_sum.py"], "test": ["digit_sum_test.py"]}
    (folder / ".meta" / "config.json").write_text(json.dumps({"files": files}))
    (folder / "digit_sum.py").write_text("def digit_sum(n):\n    return sum(map(int, str(n)))\n")
    tests = "".join(_TEST.format(n=n, total=n // 10 + n % 10) for n in range(20))
    head = "import unittest\nfrom digit_sum import digit_sum\nclass SumTest(unittest.TestCase):"
    (folder / "digit_sum_test.py").write_text(head + tests)
    runner = Job([_RUN, "digit-sum", f"{folder}/", f"{scratch}/"], scratch)
    # A test runner meets each folder once, so neither side keeps byte code in it.
    argv = [sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    plain = Job(argv, folder, {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"})
    ours, theirs = medians([runner, plain], rounds=15)
    if json.loads((scratch / "results.json").read_text())["status"] != "pass":
        raise SystemExit("bin/run.sh did not pass a right solution")
    detail = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms"
    yield Figure(
        "run.sh, hand-written: time against pytest", ours / theirs, "times", detail, at_most=1.25
    )
