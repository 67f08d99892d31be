"""What Linux tells of a process, or of a thread, in its `stat` file."""

import os
from collections.abc import Iterator
from typing import NamedTuple


class Stat(NamedTuple):
    is_asleep: bool
    """It neither wants a core nor waits for the disk."""
    parent: int
    group: int
    own_ticks: int
    children_ticks: int
    """The processor time of those that it has waited for."""


def stat_of(pid: int, thread: str = "") -> Stat | None:
    """None once it is gone."""
    path = f"/proc/{pid}/task/{thread}/stat" if thread else f"/proc/{pid}/stat"
    try:
        with open(path, "rb", buffering=0) as file:
            # Its name comes first, in brackets, and may hold anything.
            state, parent, group, *rest = file.read(1024).rpartition(b") ")[2].split(b" ", 15)
        user, system, children_user, children_system = map(int, rest[8:12])
    except (OSError, ValueError):
        return None
    ticks = user + system, children_user + children_system
    return Stat(state not in (b"R", b"D"), int(parent), int(group), *ticks)


def processes() -> Iterator[tuple[int, Stat]]:
    """Each process of the machine, by its pid."""
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        if stat := stat_of(pid):
            yield pid, stat
