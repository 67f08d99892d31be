"""The solution's standard streams. All that a terminal would show goes to the parent, in order."""

import builtins
import io
import sys
from os import _exit as end_process
from typing import Any

from .channel import Channel

_READS_PAST_THE_END = 100
NOBODY = (
    "nobody is there to answer input(); take values from the function's parameters, and keep"
    ' your own trials under `if __name__ == "__main__":`'
)
NO_MORE = "the program asked for more input than there was"


class Terminal:
    def __init__(self, channel: Channel, characters: int) -> None:
        self._channel, self._usual = channel, characters
        self._room = 0
        self._lines: list[bytes] | None = None
        """Those yet to be typed, the next one last. None if the step has no input."""
        self._misses = 0
        self.is_loading = False
        self._out, self._err = (self._stream(word) for word in ("print", "stderr"))
        self._in = Stream(io.BufferedReader(Keyboard(self)), "utf-8", "replace", "\n")
        sys.stdin, sys.stdout, sys.stderr = self._in, self._out, self._err
        builtins.input = self._input
        self.allow(None)

    def allow(self, characters: int | None) -> None:
        """So much may be sent from now on, or else the usual amount."""
        self._room = 4 * (characters or self._usual) + 4

    def feed(self, text: str | None) -> None:
        if self._lines is not None:
            self._lines = None
            self._in.read()  # What is left of a line that was partly read.
        if text is not None:
            self._lines = io.BytesIO(text.encode(errors="replace")).readlines()[::-1]
            self._misses = 0

    def flush(self) -> None:
        for stream in (self._out, self._err):
            try:  # noqa: SIM105
                stream.flush()
            except ValueError:
                pass  # The solution detached the stream.

    def show(self, word: str, data: bytes) -> None:
        """Sent at once, so that it survives a crash or an endless loop."""
        if self._room > 0:
            self._channel.send(word, data[: self._room].decode(errors="replace"))
            self._room -= len(data)

    def typed(self, most: int) -> bytes:
        """The next line of input, or as much of it as fits."""
        if self._lines is None:
            self._refuse_while_loading()
            return b""
        self.flush()
        if not self._lines:
            self._miss()
            self.show("eof", b"")
            return b""
        line = self._lines.pop()
        self._lines += [line[most:]] if line[most:] else []
        self.show("typed", line[:most])
        return line[:most]

    def _miss(self) -> None:
        self._misses += 1
        if self._misses > _READS_PAST_THE_END:
            self._channel.send("starved")
            end_process(0)

    def _refuse_while_loading(self) -> None:
        if self.is_loading:
            self._miss()  # A loop that asks until it likes the answer need not use up the time.
            raise EOFError(NOBODY)

    def _input(self, prompt: object = "", /) -> str:
        if self._lines is None and sys.stdin is self._in:
            self._refuse_while_loading()
            raise EOFError(NOBODY)
        self.flush()
        if text := str(prompt):
            self.show("prompt", text.encode(errors="replace"))
        if not (line := sys.stdin.readline()):
            raise EOFError(NO_MORE)
        return line.removesuffix("\n")

    def _stream(self, word: str) -> "Stream":
        buffer = io.BufferedWriter(Screen(self, word))
        return Stream(buffer, "utf-8", "backslashreplace", "\n", line_buffering=True)


class Screen(io.RawIOBase):
    def __init__(self, terminal: Terminal, word: str) -> None:
        self.terminal, self.word = terminal, word

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stays open for the steps to come."""

    def write(self, data: Any) -> int:
        self.terminal.show(self.word, bytes(data))
        return len(data)


class Keyboard(io.RawIOBase):
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def close(self) -> None:
        """Stays open too."""

    def readinto(self, buffer: Any) -> int:
        data = self.terminal.typed(len(buffer))
        buffer[: len(data)] = data
        return len(data)


class Stream(io.TextIOWrapper):
    def close(self) -> None:
        """Stays open too."""
        self.flush()
