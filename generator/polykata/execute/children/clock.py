"""Measures the time that a child has used, so that a busy machine fails nobody.

A child is charged for the processor time that it and its own children got, and for the time in
which all of them chose to sleep, but not for waiting their turn. Where the system does not tell
these apart, the wall clock decides.
"""

import os
import time

from polykata.execute.children import trouble
from polykata.host.processes import stat_of

TICK = 0.05
_WALL_FACTOR = 3
_BACKSTOP_FACTOR = 30


class Clock:
    def __init__(self, pid: int) -> None:
        self._pid = pid
        self.restart(0)

    def restart(self, seconds: float) -> None:
        self._allowed = seconds
        self._cpu_at_start = _cpu(self._pid)
        self._last_tick = time.monotonic()
        self._wall = self._other = self._passed = 0.0
        # Few tasks last until a tick, so its children are looked at only from the first one.
        self._of_children = float("inf")

    def ticked(self) -> bool:
        now = time.monotonic()
        if now - self._last_tick < TICK:
            return False
        # A longer gap means that we were held up ourselves, perhaps by Ctrl-Z.
        self._passed = min(now - self._last_tick, 2 * TICK)
        self._last_tick = now
        return True

    def expired(self, family: list[int], may_wait_for_us: bool) -> bool:
        """Ask once a tick. Raises Fault if the child is left waiting for a core for too long."""
        self._wall += self._passed
        cpu = _cpu(self._pid)
        if cpu is None or self._cpu_at_start is None:
            return self._wall > _WALL_FACTOR * self._allowed
        before, self._of_children = self._of_children, _cpu_of_children(family)
        self._other += max(self._of_children - before, 0)
        if not may_wait_for_us and all(map(_is_asleep, family)):
            self._other += self._passed
        if cpu - self._cpu_at_start + self._other > self._allowed:
            return True
        if self._wall > _BACKSTOP_FACTOR * max(self._allowed, 2):
            raise trouble.overloaded()
        return False


def _cpu(pid: int) -> float | None:
    try:
        # Linux's clock for all the threads of a process, as clock_getcpuclockid gives it.
        return time.clock_gettime((~pid << 3) | 2)
    except (OSError, AttributeError):
        return None


def _cpu_of_children(family: list[int]) -> float:
    """Of all but the first, and of those that they have waited for."""
    ticks = 0
    for pid in family:
        if stat := stat_of(pid):
            ticks += stat.children_ticks + (0 if pid == family[0] else stat.own_ticks)
    return ticks / os.sysconf("SC_CLK_TCK")


def _is_asleep(pid: int) -> bool:
    try:
        threads = os.listdir(f"/proc/{pid}/task")
    except OSError:
        return False
    return all((stat := stat_of(pid, thread)) and stat.is_asleep for thread in threads)
