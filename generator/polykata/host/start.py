"""Starts a host. This part runs in polykata's own process, before anything slow is imported."""

import _socket
import marshal
import os
import sys

from polykata.host.scratch import remove_tree

# Not -I, which would ignore the hash seed and let verdicts differ from run to run.
_PYTHON = (sys.executable, "-s", "-S", "-P", "-X", "utf8")


def python_running(module: str, statement: str) -> tuple[str, ...]:
    """A bare interpreter that imports one module of this package, as `it`, and nothing else."""
    packages = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    boot = f"import sys; sys.path.append(sys.argv.pop(1)); import polykata.host.{module} as it"
    return (*_PYTHON, "-c", f"{boot}; sys.path.pop(); {statement}", packages)


class Host:
    """Raises OSError if it cannot be started."""

    def __init__(self, sandbox: bool, hash_seed: int) -> None:
        self.settings = (sandbox, hash_seed)
        self.scratch = new_scratch()
        self.control, its = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        server = python_running("server", "it.main(*sys.argv[1:])")
        argv = (*server, self.scratch, "sandbox" if sandbox else "none")
        actions = [
            (os.POSIX_SPAWN_DUP2, its.fileno(), 3),
            (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
            (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
        ]
        environment = python_environment(hash_seed)
        try:
            # In a group of its own, so that it survives us for long enough to clear up.
            self._pid = os.posix_spawn(
                argv[0], argv, environment, file_actions=actions, setpgroup=0
            )
        except OSError:
            remove_tree(self.scratch)
            raise
        finally:
            its.close()

    def load(self, argv: tuple[str, ...]) -> None:
        """Has it load a script before any child needs that."""
        try:  # noqa: SIM105
            self.control.send(marshal.dumps({"script": argv[0], "argv": argv}))
        except OSError:
            pass  # Whoever wants a child will find that the host is gone.

    def end(self) -> None:
        if self.control.fileno() >= 0:
            self.control.shutdown(_socket.SHUT_RDWR)
            try:  # noqa: SIM105
                os.waitpid(self._pid, 0)
            except ChildProcessError:
                pass
            self.control.close()
        remove_tree(self.scratch)


_ahead: list[Host] = []


def start_ahead() -> None:
    """For a command that will want one: it comes up while we import the rest."""
    if sys.platform == "linux" and not os.environ.get("POLYKATA_ISOLATION"):
        try:  # noqa: SIM105
            _ahead.append(Host(sandbox=True, hash_seed=0))
        except OSError:
            pass  # Whoever wants it will try again, and say why it fails.


def load_ahead(argv: tuple[str, ...]) -> None:
    """Has the host that was started ahead load this script meanwhile."""
    for waiting in _ahead:
        waiting.load(argv)


def end_unused() -> None:
    while _ahead:
        _ahead.pop().end()


def host(sandbox: bool, hash_seed: int) -> Host:
    if _ahead and _ahead[0].settings == (sandbox, hash_seed):
        return _ahead.pop()
    return Host(sandbox, hash_seed)


def python_environment(hash_seed: int) -> dict[str, str]:
    """The whole environment of an interpreter that runs solutions."""
    needed = {k: os.environ[k] for k in ("LD_LIBRARY_PATH", "SYSTEMROOT") if k in os.environ}
    return {"PYTHONHASHSEED": str(hash_seed), **needed}


def new_scratch() -> str:
    base = os.environ.get("TMPDIR") or "/tmp"
    if not os.path.isdir(base) or not os.access(base, os.W_OK):
        from tempfile import gettempdir

        base = gettempdir()
    folder = os.path.join(os.path.realpath(base), f"polykata-{os.urandom(8).hex()}")
    os.mkdir(folder, 0o700)
    return folder
