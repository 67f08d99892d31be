"""The resource limits of a child."""

import _thread
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

if sys.platform == "linux":
    import resource

STACK_BYTES = 8 * 2**20
FILE_BYTES = 16 * 2**20
OPEN_FILES = 512
MAX_PROCESSES = 8
MAX_THREADS = 128
ENDING_SIGNALS = (1, 2, 9, 15)
"""SIGHUP, SIGINT, SIGKILL and SIGTERM: those with which a machine or its owner ends a process."""
THREAD_STACKS_BYTES = MAX_THREADS * STACK_BYTES
_UNLIMITED = 2**63 - 1


@cache
def most(kind: str) -> int:
    """What the machine lets this process and its children have."""
    if sys.platform != "linux":
        return _UNLIMITED
    hard = resource.getrlimit(getattr(resource, f"RLIMIT_{kind}"))[1]
    return _UNLIMITED if hard == resource.RLIM_INFINITY else hard


def _set(kind: str, soft: int, hard: int) -> None:
    pair = [min(x, most(kind)) for x in (soft, hard)]
    low, high = (resource.RLIM_INFINITY if x == _UNLIMITED else x for x in pair)
    resource.setrlimit(getattr(resource, f"RLIMIT_{kind}"), (low, high))


def set_for_all() -> None:
    """In the host. The limits of polykata's shell are no business of a solution's."""
    for kind in ("AS", "DATA", "NPROC", "CPU"):
        _set(kind, _UNLIMITED, _UNLIMITED)
    # A solution that recurses deeply may ask for more stack, which then counts as memory.
    _set("STACK", STACK_BYTES, _UNLIMITED)
    _set("CORE", 0, 0)


def set_for_child(memory: int, is_script: bool) -> None:
    # Runtimes reserve gigabytes that they never touch, so cap data, not address space.
    _set("DATA", memory, memory + THREAD_STACKS_BYTES * is_script)
    _set("FSIZE", FILE_BYTES, FILE_BYTES)
    _set("NOFILE", OPEN_FILES, OPEN_FILES)


def make_room_for_threads() -> None:
    """A thread's whole stack counts as data, used or not. So a Python child that starts a thread
    may have more data, and is held to its limit by the parent, which measures what is resident."""

    def lifting(start: Callable[..., Any]) -> Callable[..., Any]:
        def lifted(*arguments: Any, **named: Any) -> Any:
            hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
            resource.setrlimit(resource.RLIMIT_DATA, (hard, hard))
            return start(*arguments, **named)

        return lifted

    for name in {"start_new_thread", "start_joinable_thread"} & vars(_thread).keys():
        setattr(_thread, name, lifted := lifting(getattr(_thread, name)))
        # Some versions of Python have imported it by now, and it keeps its own references.
        if threading := sys.modules.get("threading"):
            setattr(threading, f"_{name}", lifted)
    _thread.stack_size(STACK_BYTES)
