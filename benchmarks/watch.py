"""`watch` in a pseudo-terminal: from a save to the verdict on the screen, idling, and memory."""

import os
import pty
import random
import select
import statistics
import subprocess
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.measuring import Figure, Job, family
from benchmarks.subjects import COURSE, POLYKATA, Solved


class Watched:
    """Saves a right and a wrong solution in turn, so that each new verdict can be told."""

    def __init__(self, solved: Solved, path: Path, terminal: int, pid: int) -> None:
        self._solved, self._path, self._terminal, self.pid = solved, path, terminal, pid
        meta = COURSE.example_path(solved.folder.name, solved.language).parent
        self._wrong = min(meta.glob("wrong/*")).read_text()
        self._saves = 0
        self._wait_for(b"not written yet")

    def save(self, pause: float) -> float:
        """Seconds to the verdict. The pause before it varies, to meet every phase of the poll."""
        time.sleep(pause + random.random() / 50)
        self._saves += 1
        is_right = self._saves % 2
        source = self._solved.another(None if is_right else self._wrong)
        start = time.perf_counter()
        self._path.write_text(source)
        self._wait_for(b"Well done" if is_right else b"expected ")
        return time.perf_counter() - start

    def cpu_seconds(self) -> float:
        return sum(time.clock_gettime((~pid << 3) | 2) for pid in family(self.pid))

    def megabytes(self) -> float:
        pages = (Path(f"/proc/{pid}/statm").read_text().split()[1] for pid in family(self.pid)[:2])
        return sum(map(int, pages)) * os.sysconf("SC_PAGESIZE") / 2**20

    def _wait_for(self, text: bytes) -> None:
        seen = b""
        while not (text in seen and b"q quit" in seen[-24:]):
            if not select.select([self._terminal], [], [], 120)[0]:
                raise SystemExit(f"watch never showed {text!r}:\n{seen.decode()}")
            seen += os.read(self._terminal, 2**16)


@contextmanager
def watched(solved: Solved, scratch: Path) -> Iterator[Watched]:
    """In a workspace with the whole course."""
    slug, root = solved.folder.name, scratch / f"katas-{solved.language.name}"
    chosen = [slug] if solved.language.tools else []
    Job(
        [POLYKATA, "init", root, *chosen, "--language", solved.language.name], COURSE.root
    ).seconds()
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(ours, (50, 120))
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(
        [POLYKATA, "watch", slug], cwd=root, stdin=theirs, stdout=theirs, env=environment
    ) as process:
        try:
            yield Watched(
                solved, root / slug / solved.language.solution_path(slug), ours, process.pid
            )
        finally:
            process.terminate()
    os.close(ours)
    os.close(theirs)


def against(watch: Watched, baseline: Job, rounds: int, pause: float) -> tuple[float, float]:
    times = [(watch.save(pause), baseline.seconds()) for _ in range(rounds + 2)][2:]
    ours, theirs = (statistics.median(column) for column in zip(*times, strict=True))
    return ours, theirs


def figures(scratch: Path) -> Iterator[Figure]:
    solved = Solved(scratch)
    with watched(solved, scratch) as watch:
        ours, theirs = against(watch, solved.pytest(), rounds=24, pause=0.05)
        detail = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms"
        yield Figure("watch, Python: speed against pytest", theirs / ours, "times", detail, 10)

        before = watch.cpu_seconds()
        time.sleep(5)
        yield Figure("watch: idle", (watch.cpu_seconds() - before) * 20, "% core", at_most=2)

        start = watch.megabytes()
        for _ in range(500):
            watch.save(0)
        detail = f"{watch.megabytes():.1f} MB against {start:.1f} MB"
        growth = watch.megabytes() / start
        yield Figure("watch: memory after 500 saves", growth, "times", detail, at_most=1.05)
