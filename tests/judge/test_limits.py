"""What is said of a limit is true where the solution ran."""

import sys

import pytest

from polykata.judge.sandbox import with_limit


@pytest.mark.parametrize(
    ("error", "on_a_machine", "in_a_browser"),
    [
        ("RuntimeError: can't start new thread", "128 threads at once, with 1 GB", "a thread"),
        ("OSError: [Errno 138] emscripten does not support processes.", "", "start a process"),
        ("ModuleNotFoundError: No module named '_multiprocessing'", "", "start a process"),
        ("OSError: [Errno 23] Host is unreachable", "", "connect a socket"),
        ("it ended (Segmentation fault)", "the stack has 8 MB", "a browser's stack is small"),
        ("OSError: [Errno 11] No", "8 processes at once", ""),
    ],
)
def test_a_browser_has_limits_of_its_own(monkeypatch, error, on_a_machine, in_a_browser):
    for platform, words in (("linux", on_a_machine), ("emscripten", in_a_browser)):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            added = with_limit(error).removeprefix(error)
        assert words in added if words else not added
