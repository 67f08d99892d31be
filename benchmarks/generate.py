"""`generate` on a large course, whole process, against pytest's start-up. Goes by CPU time."""

import json
import resource
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Figure, Job
from benchmarks.subjects import POLYKATA, Solved

_EXERCISES = 125
_CASES_IN_A_TASK = 6
_HEAD = """\
format: 1
exercise: {slug}
title: Exercise {number}
blurb: One of many.
introduction: |
  The market opens early, and the stalls need counting.
types:
  Item: {{type: string, min_length: 1, max_length: 12}}
  Stall: {{record: {{name: Item, stock: int}}}}
tasks:
"""
_TASK = """\
  - title: Work out {function}
    function: {function}
    parameters: {parameters}
    returns: {returns}
    probes: 100
    instructions: |
      Return what `{function}` says, and leave the arguments as they are.
    hints:
      - Begin with the smallest input.
    cases:
"""
_CASE = """\
      - description: the market on day {day}
        example: {example}
        input: {input}
        expected: {expected}
"""
# Function, parameters, return type, and a case's input and answer, in which N is a number.
_TASKS = (
    ("share", "{total: int, people: int}", "result[int]", "{total: N0, people: 10}", "N"),
    (
        "missing",
        '{wanted: "list[Item]", held: "set[Item]"}',
        "list[Item]",
        "{wanted: [rice, salt, jar N], held: [salt, flour]}",
        "[rice, jar N]",
    ),
    (
        "stock",
        '{stalls: "list[Stall]"}',
        "map[Item, int]",
        "{stalls: [{name: figs, stock: N}, {name: nuts, stock: 2}]}",
        "{figs: N, nuts: 2}",
    ),
)


def figures(scratch: Path) -> Iterator[Figure]:
    probes = _drawn_probes(scratch / "one")
    small = _generating(scratch / "small", _EXERCISES, probes)
    large = _generating(scratch / "large", _EXERCISES * 10, probes)
    baseline = Solved(scratch).pytest()
    baseline.seconds()
    rounds = [[_cpu_seconds(x) for x in (small, baseline, large, small, baseline)] for _ in "123"]
    ours, theirs, tenfold = (
        statistics.median(times[at] for times in rounds for at in columns)
        for columns in ((0, 3), (1, 4), (2,))
    )
    detail = f"{ours:.2f} s of CPU against {theirs:.2f} s"
    yield Figure("generate, 125 exercises: pytest start-ups", ours / theirs, "", detail, at_most=5)
    detail = f"{tenfold:.1f} s of CPU against {ours:.2f} s"
    yield Figure("generate: 1,250 against 125", tenfold / ours, "times", detail, at_most=11)


def _describe(root: Path, number: int) -> str:
    slug = f"exercise-{number}"
    parts = [_HEAD.format(slug=slug, number=number)]
    for function, parameters, returns, given, expected in _TASKS:
        parts.append(_TASK.format(function=function, parameters=parameters, returns=returns))
        for day in range(1, _CASES_IN_A_TASK + 1):
            case = _CASE.format(
                day=day, example=json.dumps(day == 1), input=given, expected=expected
            )
            parts.append(case.replace("N", str(number * 10 + day)))
    (root / "canonical-data" / "probes").mkdir(parents=True, exist_ok=True)
    (root / "canonical-data" / f"{slug}.yaml").write_text("".join(parts))
    return slug


def _drawn_probes(root: Path) -> Path:
    """The exercises differ in their cases and not in their types, so one draw serves them all."""
    slug = _describe(root, 0)
    Job([POLYKATA, "generate"], root).seconds()
    return root / "canonical-data" / "probes" / f"{slug}.jsonl"


def _generating(root: Path, size: int, probes: Path) -> Job:
    for number in range(size):
        slug = _describe(root, number)
        shutil.copy(probes, root / "canonical-data" / "probes" / f"{slug}.jsonl")
    return Job(
        [POLYKATA, "generate"],
        root,
        before=lambda: shutil.rmtree(root / "exercises", ignore_errors=True),
    )


def _cpu_seconds(job: Job) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    job.seconds()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
