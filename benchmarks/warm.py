"""`watch` and `grade` in the languages that compile, against each one's own test command."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.grade import Class
from benchmarks.measuring import Figure, Job, family, medians, peak_megabytes
from benchmarks.subjects import COURSE, Solved, solved_in_other_languages
from benchmarks.watch import against, watched
from polykata.checking.pool import cores
from polykata.checking.suites import suite_for
from polykata.execute.children.launcher import Launcher, with_streams
from polykata.execute.loading import Plan
from polykata.execute.protocol import load_request

_CLASS = 100
_ALL_SNIPPETS = "glow-worm-theatre"
# Nobody saves twice in less, and the next driver has started by then.
_PAUSE_SECONDS = 0.5
# By a word of the process's command: its name, and the most megabytes that it may hold.
_WARM = {"polykata_driver": ("BEAM", 200), "Compiler.dll": ("compiler", 800)}


def figures(scratch: Path) -> Iterator[Figure]:
    for solved in solved_in_other_languages(scratch):
        floor = _compiler_alone(solved, scratch)
        yield from _watch(solved, scratch, floor)
        yield _grade(solved, scratch, floor)
        yield _watch_snippets(solved.language.name, scratch / "snippets")
    yield _watch_snippets("python", scratch / "snippets")


def _watch(solved: Solved, scratch: Path, floor: float) -> Iterator[Figure]:
    what = f"watch, {solved.language.title}"
    with watched(solved, scratch) as watch:
        ours, theirs = against(watch, solved.native_tests(), rounds=4, pause=_PAUSE_SECONDS)
        detail = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms; {_floor(floor)}"
        yield Figure(f"{what}: speed against its tests", theirs / ours, "times", detail, 4)

        before = watch.cpu_seconds()
        time.sleep(2)
        yield Figure(f"{what}: idle", (watch.cpu_seconds() - before) * 50, "% core", at_most=2)

        for pid in family(watch.pid):
            command = Path(f"/proc/{pid}/cmdline").read_text()
            for name, most in (_WARM[word] for word in _WARM if word in command):
                yield Figure(f"{what}: the warm {name}", peak_megabytes(pid), "MB", at_most=most)


def _watch_snippets(language_name: str, scratch: Path) -> Figure:
    solved = Solved(scratch, language_name, _ALL_SNIPPETS)
    baseline = solved.native_tests() if solved.language.tools else solved.pytest()
    with watched(solved, scratch) as watch:
        ours, theirs = against(watch, baseline, rounds=6, pause=_PAUSE_SECONDS)
    what = f"watch, {solved.language.title}: a `call` on every task"
    detail = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms"
    return Figure(what, theirs / ours, "times", detail, at_least=3)


def _grade(solved: Solved, scratch: Path, floor: float) -> Figure:
    students = Class(scratch, solved, _CLASS)
    before = _never_built(solved, scratch / "before")
    ours = students.seconds()
    theirs = _CLASS * (before + _never_built(solved, scratch / "after")) / 2
    detail = f"{ours:.1f} s against {theirs:.0f} s, from {2 * cores()} runs; {_floor(floor)} each"
    what = f"grade, {_CLASS} in {solved.language.title}: against its tests"
    return Figure(what, theirs / ours, "times", detail, at_least=2.5)


def _floor(seconds: float) -> str:
    return f"a cold compiler alone takes {seconds * 1000:.0f} ms"


def _never_built(solved: Solved, scratch: Path) -> float:
    """Wall time for each run of the test command, with a fresh project on every core."""
    name, slug = solved.language.name, solved.folder.name
    jobs = [Solved(scratch / str(core), name, slug).native_tests() for core in range(cores())]
    with ThreadPoolExecutor(len(jobs)) as pool:
        return sum(pool.map(Job.seconds, jobs)) / len(jobs) ** 2


def _compiler_alone(solved: Solved, scratch: Path) -> float:
    """From source to loaded code, since some drivers compile. There is no sandbox, and no call."""
    language, slug = solved.language, solved.folder.name
    folder, main = scratch / f"floor-{language.name}", language.solution_path(slug)
    (folder / main).parent.mkdir(parents=True)
    shutil.copyfile(solved.path, folder / main)
    with Launcher() as launcher:
        suite = suite_for(COURSE, slug, language, launcher)
    builds = [
        Job(command.argv, folder, command.environment) for command in language.build(suite, folder)
    ]
    seconds = sum(medians(builds, rounds=1))
    driver = language.driver(suite, folder)
    request = load_request(suite, language, True, Plan(True))
    start = time.perf_counter()
    done = subprocess.run(
        with_streams(driver),
        cwd=folder,
        env={**driver.environment, "HOME": str(folder)},
        input=request,
        capture_output=True,
        timeout=60,
        check=True,
    )
    if b"loaded" not in done.stdout:
        raise SystemExit(f"{folder}: the example did not load:\n{done.stdout.decode()}")
    return seconds + time.perf_counter() - start
