"""Counts a child's processes and threads, and refuses it more than its share.

RLIMIT_NPROC cannot: it counts all of a user's processes, and none of root's.
"""

import errno
import fcntl
import os
from collections.abc import Iterator
from struct import pack, unpack_from

from polykata.host.seccomp import CLONE_THREAD

MAX_PROCESSES = 8
MAX_THREADS = 128

_RECEIVE, _SEND = 0xC0502100, 0xC0182101


def answer(listener: int, group: int, clone: int) -> None:
    """Lets one waiting fork or clone go on, or fails it."""
    try:
        question = fcntl.ioctl(listener, _RECEIVE, bytes(80))
        identity, thread, _, call, _, _, flags = unpack_from("QIIiIQQ", question)
        if call == clone and flags & CLONE_THREAD:
            allowed = len(os.listdir(f"/proc/{thread}/task")) < MAX_THREADS
        else:
            allowed = sum(its == group for _, _, its in processes()) < MAX_PROCESSES
        verdict = (0, 1) if allowed else (-errno.EAGAIN, 0)
        fcntl.ioctl(listener, _SEND, pack("QqiI", identity, 0, *verdict))
    except OSError:
        pass  # It was killed while it waited.


def processes() -> Iterator[tuple[int, int, int]]:
    """Each process of the machine, with its parent and its group."""
    for name in os.listdir("/proc"):
        if name.isdigit():
            try:
                with open(f"/proc/{name}/stat", "rb", buffering=0) as stat:
                    _, parent, group, _ = stat.read(1024).rpartition(b") ")[2].split(b" ", 3)
            except (OSError, ValueError):
                continue
            yield int(name), int(parent), int(group)
