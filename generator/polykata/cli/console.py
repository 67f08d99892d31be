"""Takes over the terminal for single keys and a full screen, and hands it back as it was."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l", "\x1b[?25h\x1b[?1049l"
_ARROWS = {"\x1b[A": "k", "\x1bOA": "k", "\x1b[B": "j", "\x1bOB": "j"}


class Console:
    def __init__(self) -> None:
        self.is_screen = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.resumed = 0
        """Counts returns from Ctrl-Z, after which the screen must be drawn again."""
        self._taken = ExitStack()

    def draw(self, lines: list[str]) -> None:
        _write("\x1b[H" + "\r\n".join(f"\x1b[2K{line}" for line in lines))

    @contextmanager
    def taken_over(self, on_key: Callable[[str], None]) -> Iterator[None]:
        handlers: dict[str, Callable[[int, object], None]]
        handlers = {"SIGTERM": _leave, "SIGHUP": _leave, "SIGTSTP": self._suspend}
        with ExitStack() as stack:
            for name, handler in handlers.items():
                if number := getattr(signal, name, None):
                    stack.callback(signal.signal, number, signal.signal(number, handler))
            stack.callback(self._taken.close)
            self._take()
            threading.Thread(target=_read_keys, args=[on_key], daemon=True).start()
            yield

    def _take(self) -> None:
        if sys.platform != "win32" and os.isatty(0):
            import termios
            import tty

            settings = termios.tcgetattr(0)

            def restore() -> None:
                with suppress(termios.error):
                    termios.tcsetattr(0, termios.TCSADRAIN, settings)

            self._taken.callback(restore)
            tty.setcbreak(0, termios.TCSANOW)
        if self.is_screen:
            self._taken.callback(_write, _LEAVE)
            _write(_ENTER)

    def _suspend(self, *_: object) -> None:
        self._taken.close()
        os.kill(os.getpid(), signal.SIGSTOP)
        self._take()
        self.resumed += 1


def _write(text: str) -> None:
    # Not through sys.stdout, which a signal's handler may not enter twice.
    data = text.encode(sys.stdout.encoding, "replace")
    with suppress(OSError):
        while data:
            data = data[os.write(1, data) :]


def _leave(number: int, _: object) -> None:
    raise SystemExit(128 + number)


def _read_keys(on_key: Callable[[str], None]) -> None:
    if sys.platform == "win32" and os.isatty(0):
        import msvcrt

        while True:
            on_key(msvcrt.getwch().lower().replace("\x03", "q"))
    with suppress(OSError):
        while typed := os.read(0, 64).decode(errors="replace"):
            for sequence, key in _ARROWS.items():
                typed = typed.replace(sequence, key)
            # Other sequences, such as that of the Home key, hold letters that are no command.
            for key in typed.partition("\x1b")[0]:
                on_key("q" if key == "\x04" else key.lower())
