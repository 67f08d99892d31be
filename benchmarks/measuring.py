"""Times commands against each other, and watches their memory."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    detail: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool:
        return (self.at_least or 0) <= self.value <= (self.at_most or float("inf"))

    def __str__(self) -> str:
        target = ""
        if self.at_least or self.at_most:
            bound = f"at least {self.at_least}" if self.at_least else f"at most {self.at_most}"
            target = f"{bound}: {'met' if self.met else 'MISSED'}"
        return f"{self.what:<52}{self.value:8.2f} {self.unit:<7}{target:<22}{self.detail}".rstrip()


@dataclass(frozen=True)
class Job:
    argv: Sequence[str | Path]
    folder: Path
    environment: dict[str, str] | None = None
    before: Callable[[], object] = lambda: None
    """Runs ahead of each start, off the clock."""
    status: int = 0
    """The exit status that it must have."""

    def seconds(self) -> float:
        self.before()
        start = time.perf_counter()
        process = self._start()
        self._finish(process)
        return time.perf_counter() - start

    def megabytes(self, pause: float = 0.001) -> float:
        """The highest sum, over the processes alive at one time, of their peak resident memory."""
        self.before()
        process = self._start(subprocess.DEVNULL)
        peak = 0.0
        while process.poll() is None:
            peak = max(peak, sum(map(peak_megabytes, family(process.pid))))
            time.sleep(pause)
        self._finish(process)
        return peak

    def _start(self, output: int = subprocess.PIPE) -> "subprocess.Popen[bytes]":
        environment = {**os.environ, **(self.environment or {})}
        return subprocess.Popen(
            self.argv, cwd=self.folder, env=environment, stdout=output, stderr=subprocess.STDOUT
        )

    def _finish(self, process: "subprocess.Popen[bytes]") -> None:
        output = process.communicate()[0] or b""
        if process.returncode != self.status:
            raise SystemExit(f"{self.argv} exited with {process.returncode}:\n{output.decode()}")


def medians(jobs: Sequence[Job], rounds: int) -> list[float]:
    """Seconds. The jobs take turns, so that a noisy moment hits all; one round warms them up."""
    times = [[job.seconds() for job in jobs] for _ in range(rounds + 1)][1:]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def family(pid: int) -> list[int]:
    found = [pid]
    for parent in found:
        with suppress(OSError):
            for children in Path(f"/proc/{parent}/task").glob("*/children"):
                found += map(int, children.read_text().split())
    return found


def peak_megabytes(pid: int) -> float:
    with suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    return 0
