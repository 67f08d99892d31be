"""One child process: lines go in and out, and neither side can make the other wait for ever."""

import os
import select
import signal
import subprocess
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

from polykata.execute.clock import TICK, Clock
from polykata.languages.language import Command
from polykata.model.errors import Fault
from polykata.model.outcome import StopReason
from polykata.model.suite import Limits

_CHUNK = 2**16
_STRAY_KEPT = 2**16
_FILE_BYTES = 64 * 2**20


class Stop(Exception):
    """The child cannot go on."""

    def __init__(self, reason: StopReason, detail: str = "") -> None:
        self.reason = reason
        self.detail = detail


class Child:
    def __init__(self, command: Command, folder: Path, limits: Limits) -> None:
        try:
            self._process = subprocess.Popen(
                command.argv,
                cwd=folder,
                env={**command.environment, "HOME": str(folder), "TMPDIR": str(folder)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                start_new_session=True,
            )
        except OSError as error:
            raise Fault(f"cannot start {command.argv[0]} ({error.strerror}); try again") from None
        _limit(self._process.pid, limits.memory_bytes + command.runtime_bytes)
        self._pipes = [self._process.stdin, self._process.stdout, self._process.stderr]
        self._requests, self._replies, self._strays = (p.fileno() for p in self._pipes if p)
        os.set_blocking(self._requests, False)
        self._poll = select.poll()
        self._poll.register(self._replies, select.POLLIN)
        self._poll.register(self._strays, select.POLLIN)
        self._unsent = memoryview(b"")
        self._lines: deque[str] = deque()
        self._partial = bytearray()
        self._stray = b""
        self._ended = False
        self._longest = 0
        self._clock = Clock(self._process.pid)

    def allow(self, seconds: float, longest_line: int) -> None:
        self._clock.restart(seconds)
        self._longest = longest_line
        self._stray = b""

    def send(self, lines: list[str]) -> None:
        self._unsent = memoryview(bytes(self._unsent) + "\n".join([*lines, ""]).encode())
        self._poll.register(self._requests, select.POLLOUT)
        self._write()

    def receive(self) -> str:
        """The next line. Raises Stop if there will be none."""
        while not self._lines:
            if len(self._partial) > self._longest:
                raise Stop("size")
            if self._clock.expired():
                raise Stop("time")
            if self._ended:
                raise Stop("exit", self._how_it_ended())
            self._pump()
        return self._lines.popleft()

    def run_to_end(self, seconds: float) -> tuple[int, str]:
        """For a compiler: its exit status, and the start of all that it wrote."""
        self.allow(seconds, _STRAY_KEPT)
        said = ""
        try:
            while True:
                said += (self.receive() + "\n")[: _STRAY_KEPT - len(said)]
        except Stop as stop:
            if stop.reason != "exit":
                raise
        said += self._partial.decode(errors="replace") + self.stray_output()
        return (1 if self._process.returncode is None else self._process.returncode), said

    def stray_output(self) -> str:
        """The start of what went past the driver, such as the runtime's last words."""
        return self._stray.decode(errors="replace")

    def close(self) -> None:
        with suppress(OSError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        for pipe in self._pipes:
            if pipe:
                pipe.close()

    def _pump(self) -> None:
        events = self._poll.poll(TICK * 1000)
        # A process that the solution started can hold the pipe open after the driver is gone.
        self._ended = not events and self._process.poll() is not None
        for descriptor, _ in events:
            if descriptor == self._requests:
                self._write()
            elif descriptor == self._strays:
                self._read_stray()
            else:
                self._read_replies()

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._requests, self._unsent[:_CHUNK]) :]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._unsent = memoryview(b"")
        if not self._unsent:
            self._poll.unregister(self._requests)

    def _read_stray(self) -> None:
        if data := os.read(self._strays, _CHUNK):
            self._stray += data[: _STRAY_KEPT - len(self._stray)]
        else:
            self._poll.unregister(self._strays)

    def _read_replies(self) -> None:
        data = os.read(self._replies, _CHUNK)
        if not data:
            self._ended = True
            self._poll.unregister(self._replies)
        whole, newline, rest = data.rpartition(b"\n")
        if newline:
            self._lines.extend((self._partial + whole).decode(errors="replace").split("\n"))
            self._partial.clear()
        self._partial += rest
        if data.startswith(b"value") and len(data) < 256:
            # Waking for each of a thousand short replies costs more than letting them gather.
            time.sleep(0.0002)

    def _how_it_ended(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(10)
        if (self._strays, select.POLLIN) in [(d, e & select.POLLIN) for d, e in self._poll.poll(0)]:
            self._read_stray()
        code = self._process.returncode
        if code is None:
            return "it closed its connection to the judge"
        return f"exit code {code}" if code >= 0 else signal.strsignal(-code) or f"signal {-code}"


def _limit(pid: int, memory_bytes: int) -> None:
    import resource

    if hasattr(resource, "prlimit"):
        for kind, most in (
            # Runtimes reserve gigabytes that they never touch, so cap data, not address space.
            (resource.RLIMIT_DATA, memory_bytes),
            (resource.RLIMIT_FSIZE, _FILE_BYTES),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(OSError):
                resource.prlimit(pid, kind, (most, most))
