"""Landlock: which files a process may touch. See the kernel's userspace-api/landlock."""

import os
import stat
from collections.abc import Iterable
from struct import pack

from polykata.host.kernel import syscall

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_MAKE_DEVICES = 1 << 6 | 1 << 11
_TRUNCATE = 1 << 14
_ON_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE

LIST = _READ_DIR
READ = _EXECUTE | _READ_FILE | _READ_DIR
WRITE = ~(_EXECUTE | _MAKE_DEVICES)


def version() -> int:
    """0 where there is no Landlock."""
    try:
        return syscall(_CREATE_RULESET, None, 0, 1)
    except OSError:
        return 0


def restrict(abi: int, rules: Iterable[tuple[str, int]]) -> None:
    """Allows each path, and all below it, the given access, and nothing else anywhere."""
    known = (1 << {1: 13, 2: 14, 3: 15, 4: 15}.get(abi, 16)) - 1
    # No TCP from version 4; no signals or abstract sockets outside the sandbox from version 6.
    handled = pack("QQQ", known, 3 * (abi >= 4), 3 * (abi >= 6))
    ruleset = syscall(_CREATE_RULESET, handled, len(handled), 0)
    for path, access in rules:
        try:
            target = os.open(path, os.O_PATH)
        except OSError:
            continue  # Not every system has every path.
        if not stat.S_ISDIR(os.fstat(target).st_mode):
            access &= _ON_FILES
        syscall(_ADD_RULE, ruleset, 1, pack("=Qi", access & known, target), 0)
        os.close(target)
    syscall(_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
