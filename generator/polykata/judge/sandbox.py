"""Names the limit behind an error that a student would not meet on their own machine."""

import re
import sys

from polykata.files import size_text
from polykata.host import limits

_ON_A_MACHINE = {
    r"\[Errno (1|13)\]|\": permission denied|Access to the path .* is denied": (
        "the judge lets a solution use only the files of its own folder, with no network, and"
        " none of the pools, locks and queues of `multiprocessing` (threads do work)"
    ),
    r"can't start new thread": (
        f"the judge allows {limits.MAX_THREADS} threads at once,"
        f" with {limits.THREAD_STACKS_BYTES / 2**30:g} GB of stacks in all"
    ),
    r"\[Errno 11\]": f"the judge allows {limits.MAX_PROCESSES} processes at once",
    r"\[Errno 12\]": "the judge limits memory, and allows no shared memory",
    r"\[Errno 24\]": f"the judge allows {limits.OPEN_FILES} open files; close each once it is used",
    r"\[Errno 27\]|File size limit exceeded": (
        f"the judge allows {size_text(limits.FILE_BYTES)} in one file"
    ),
    r"not allowed to raise maximum limit": "the judge lets a solution raise only its stack's limit",
    r"\(Segmentation fault\)": (
        f"deep recursion can do this, since the stack has {size_text(limits.STACK_BYTES)}"
    ),
}
# Emscripten has its own numbers for errors: 52 is ENOSYS, 23 EHOSTUNREACH and 26 EINPROGRESS.
_IN_A_BROWSER = {
    r"can't start new thread": "in a browser, a solution cannot start a thread",
    r"does not support processes|\[Errno 52\]|named '_multiprocessing'|lacks multiprocessing": (
        "in a browser, a solution cannot start a process"
    ),
    r"\[Errno (23|26)\]": "in a browser, a solution cannot connect a socket",
    r"\(Segmentation fault\)": "deep recursion can do this, since a browser's stack is small",
}


def with_limit(message: str) -> str:
    sentences = _IN_A_BROWSER if sys.platform == "emscripten" else _ON_A_MACHINE
    for pattern, sentence in sentences.items():
        if re.search(pattern, message):
            return f"{message}; {sentence}"
    return message
