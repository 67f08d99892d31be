"""Takes over the terminal for single keys and a full screen, and hands it back as it was."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l", "\x1b[?25h\x1b[?1049l"
_ARROWS = {"\x1b[A": "k", "\x1bOA": "k", "\x1b[B": "j", "\x1bOB": "j"}


class Console:
    def __init__(self) -> None:
        self.is_screen = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.must_suspend = False
        """Ctrl-Z has been pressed. The caller ends what it has running, and calls `suspend`."""
        self._taken = ExitStack()

    def draw(self, lines: list[str]) -> None:
        _write("\x1b[H" + "\r\n".join(f"\x1b[2K{line}" for line in lines))

    @contextmanager
    def taken_over(self, on_key: Callable[[str], None]) -> Iterator[None]:
        handlers: dict[str, Callable[[int, object], None]]
        handlers = dict.fromkeys(("SIGTERM", "SIGHUP", "SIGQUIT"), _leave)
        handlers["SIGTSTP"] = self._note_ctrl_z
        with ExitStack() as stack:
            for name, handler in handlers.items():
                if number := getattr(signal, name, None):
                    stack.callback(signal.signal, number, signal.signal(number, handler))
            stack.callback(self._taken.close)
            self._take()
            threading.Thread(target=_read_keys, args=[on_key], daemon=True).start()
            yield

    def suspend(self) -> None:
        """Returns after `fg`, with a blank screen."""
        self._taken.close()
        self.must_suspend = False
        os.kill(os.getpid(), signal.SIGSTOP)
        self._take()

    def _note_ctrl_z(self, *_: object) -> None:
        self.must_suspend = True

    def _take(self) -> None:
        if sys.platform != "win32" and os.isatty(0):
            import termios
            import tty

            # After `bg` the terminal is the shell's, and so are its settings.
            while _is_in_background():
                os.kill(os.getpid(), signal.SIGSTOP)
            settings = termios.tcgetattr(0)

            def restore() -> None:
                with suppress(termios.error):
                    termios.tcsetattr(0, termios.TCSADRAIN, settings)

            self._taken.callback(restore)
            tty.setcbreak(0, termios.TCSANOW)
            # Ctrl-S, meant for the editor, would freeze the screen.
            input_flags, *rest = termios.tcgetattr(0)
            termios.tcsetattr(0, termios.TCSANOW, [input_flags & ~termios.IXON, *rest])
        if self.is_screen:
            self._taken.callback(_write, _LEAVE)
            _write(_ENTER)


def _is_in_background() -> bool:
    try:
        return os.tcgetpgrp(0) != os.getpgrp()
    except OSError:
        return False


def _write(text: str) -> None:
    # Not through sys.stdout, whose buffer would fail again at exit if the terminal has closed.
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
    if sys.platform != "win32":
        # Else `kill %1` may reach this thread too late, or a read in the background stop us first.
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    while typed := _typed():
        for sequence, key in _ARROWS.items():
            typed = typed.replace(sequence, key)
        # Other sequences, such as that of the Home key, hold letters that are no command.
        for key in typed.partition("\x1b")[0]:
            on_key("q" if key == "\x04" else key.lower())


def _typed() -> str:
    """Empty once there can be no more."""
    while True:
        try:
            return os.read(0, 1024).decode(errors="replace")
        except OSError:
            # Reading fails in the background, and we may be back in front by now.
            if not os.isatty(0):
                return ""
            time.sleep(0.05)
