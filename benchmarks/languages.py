"""`check` after an edit, against each language's own test command after the same edit."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Figure, medians
from benchmarks.subjects import solved_in_other_languages


def figures(scratch: Path) -> Iterator[Figure]:
    for solved in solved_in_other_languages(scratch):
        what = f"check, {solved.language.title}"
        ours, theirs = medians([solved.check(), solved.native_tests()], rounds=7)
        detail = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms, {solved.folder.name}"
        yield Figure(f"{what}: speed against its tests", theirs / ours, "times", detail, at_least=1)
        memory = solved.check().megabytes()
        yield Figure(f"{what}: memory of all processes", memory, "MB", at_most=600)
