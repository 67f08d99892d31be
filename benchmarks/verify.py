"""`verify` of the three founding exercises in Python, mutants included, with an empty cache."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Figure, Job, medians
from benchmarks.subjects import COURSE, POLYKATA, Solved

_SLUGS = ("gotta-snatch-em-all", "tisbury-treasure-hunt", "tisbury-treasure-records")


def figures(scratch: Path) -> Iterator[Figure]:
    cache = scratch / "emptied"
    verify = Job(
        [POLYKATA, "verify", *_SLUGS, "--language", "python"],
        COURSE.root,
        {"POLYKATA_CACHE": str(cache)},
        lambda: shutil.rmtree(cache, ignore_errors=True),
    )
    ours, *theirs = medians([verify, *[Solved(scratch).pytest()] * 3], rounds=3)
    baseline = sorted(theirs)[1]
    detail = f"{ours:.1f} s against {baseline * 1000:.0f} ms"
    yield Figure("verify, 3 exercises: pytest start-ups", ours / baseline, "", detail, at_most=30)
