"""The memory and the disk that a child holds, where resource limits do not see them."""

import os
import sys
from contextlib import suppress

from polykata.host.processes import stat_of
from polykata.host.scratch import exceeds

DISK_BYTES = 64 * 2**20
DISK_FILES = 5000


def family(pid: int) -> list[int]:
    """The process first, and then all that it started. Its orphans have passed to its parent."""
    if sys.platform != "linux":
        return []  # On Windows, /proc may be any folder.
    found = [pid]
    if stat := stat_of(pid):
        for sibling in _children(stat.parent):
            with suppress(OSError):
                if sibling != pid and os.getpgid(sibling) == pid:
                    found.append(sibling)
    for parent in found:
        found += _children(parent)
    return found


def _children(pid: int) -> list[int]:
    found: list[int] = []
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with open(f"/proc/{pid}/task/{thread}/children", "rb") as children:
                found += map(int, children.read().split())
    return found


def memory_bytes(pids: list[int]) -> int:
    """RLIMIT_DATA is for one process, and forgets pages once they are made read-only."""
    kilobytes = 0
    for pid in pids:
        with suppress(OSError), open(f"/proc/{pid}/status", "rb") as status:
            kilobytes += sum(int(x.split()[1]) for x in status if x.startswith(b"RssAnon"))
    return 1024 * kilobytes


def fills_disk(pids: list[int], folder: str) -> bool:
    deleted = {}
    for pid in pids:
        with suppress(OSError):
            for descriptor in os.listdir(f"/proc/{pid}/fd"):
                if not (file := os.stat(f"/proc/{pid}/fd/{descriptor}")).st_nlink:
                    deleted[file.st_ino] = file.st_size
    room = DISK_BYTES - sum(deleted.values())
    return room < 0 or exceeds(folder, room, DISK_FILES)
