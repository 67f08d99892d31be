"""Knows a child's processes and threads. It may have only so many, and signal no others.

RLIMIT_NPROC cannot count them: it counts all of a user's processes, and none of root's.
"""

import errno
import fcntl
import os
from collections.abc import Mapping
from struct import pack, unpack_from

from polykata.host.limits import ENDING_SIGNALS, MAX_PROCESSES, MAX_THREADS
from polykata.host.processes import processes
from polykata.host.seccomp import CLONE_THREAD

_RECEIVE, _SEND = 0xC0502100, 0xC0182101


def answer(listener: int, group: int, calls: Mapping[int, str]) -> bool:
    """Lets one waiting call go on, or fails it. Returns whether it may end the child itself."""
    try:
        question = fcntl.ioctl(listener, _RECEIVE, bytes(80))
        identity, thread, _, call, _, _, *arguments = unpack_from("QIIiIQ" + "i4x" * 3, question)
        first, refusal, is_ending = arguments[0], errno.EAGAIN, False
        if calls.get(call) in ("kill", "tgkill"):
            refusal, is_own = errno.EPERM, first in (0, group, -group)
            allowed = is_own or any(pid == first and x.group == group for pid, x in processes())
            is_ending = is_own and arguments[1 if calls[call] == "kill" else 2] in ENDING_SIGNALS
        elif calls.get(call) == "clone" and first & CLONE_THREAD:
            allowed = len(os.listdir(f"/proc/{thread}/task")) < MAX_THREADS
        else:
            allowed = sum(x.group == group for _, x in processes()) < MAX_PROCESSES
        verdict = (0, 1) if allowed else (-refusal, 0)
        fcntl.ioctl(listener, _SEND, pack("QqiI", identity, 0, *verdict))
    except OSError:
        return False  # It was killed while it waited.
    return is_ending
