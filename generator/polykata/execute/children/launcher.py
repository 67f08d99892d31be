"""Starts children, each in a scratch folder, under the best isolation that the system has."""

import marshal
import os
import socket
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from threading import Lock
from typing import NamedTuple, Self

from polykata.execute.children import access, trouble
from polykata.execute.children.process import HostedProcess, Process
from polykata.files import cache_folder
from polykata.host import start
from polykata.host.scratch import remove_tree
from polykata.languages.contract.language import Command
from polykata.model.errors import BadInput, Fault
from polykata.model.verdict import Isolation as IsolationKind

_PACKAGE = Path(__file__).parents[2]
WHILE_SOMEONE_WAITS = 3
"""For `at_once`. Graders judge several solutions at once instead, or have little memory."""


class Isolation(NamedTuple):
    kind: IsolationKind
    about: str
    """What is in force, or why nothing is."""


class Launcher:
    """One for each command, or each worker. Nothing that it started outlives it."""

    def __init__(
        self,
        private: Iterable[Path] = (),
        sandbox: bool = True,
        hash_seed: int = 0,
        at_once: int = 1,
    ) -> None:
        """`private` names what no child may read, even inside its toolchain's folder."""
        chosen = os.environ.get("POLYKATA_ISOLATION", "")
        if chosen not in ("", "sandbox", "none", "plain"):
            raise BadInput(f"POLYKATA_ISOLATION cannot be `{chosen}`; use sandbox, none or plain")
        self._private = {str(_PACKAGE), str(cache_folder()), *map(str, private)}
        self._access: dict[tuple[Path, ...], tuple[list[str], list[str]]] = {}
        self._numbers = count()
        self.at_once = at_once
        """How many of a solution's cases may run side by side, where each has its own child."""
        self.cancelled = False
        """Set from any thread, it makes the run in progress raise Cancelled."""
        self.deadline: float | None = None
        """When `cancelled` will be set, on the monotonic clock, if that is known."""
        self._python = start.python_environment(hash_seed)
        self._hosts: dict[str, start.Host] = {}
        """What a host has imported, all its children have. So each set of packages has its own."""
        self._new_host = partial(start.Host, sandbox and chosen != "none", hash_seed)
        self._changing_hosts = Lock()
        self._is_closed = False
        self._isolation: Isolation | None = None
        with _scratch_faults():
            self._scratch = start.new_scratch()
        if sys.platform == "linux" and chosen != "plain":
            self._host("")
        else:
            reason = "it was switched off" if chosen == "plain" else "it needs Linux"
            self._isolation = Isolation("none", reason)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """A thread that is still at work gets a fault."""
        with self._changing_hosts:
            self._is_closed = True
        for host in reversed(self._hosts.values()):
            host.end()
        remove_tree(self._scratch)

    @property
    def isolation(self) -> Isolation:
        self._isolation = self._isolation or trouble.patiently(self._greeting)
        return self._isolation

    def _greeting(self) -> Isolation:
        host = self._host("")
        kind, _, about = host.control.recv(1024).partition(b" ")
        if not kind:
            self._host("", dead=host)
            raise trouble.host_died()
        return Isolation("sandbox" if kind == b"sandbox" else "none", about.decode())

    def _host(self, packages: str, dead: start.Host | None = None) -> start.Host:
        """Starts one if there is none yet, or in place of a dead one."""
        with self._changing_hosts:
            if self._is_closed:
                raise Fault("polykata is ending")
            if self._hosts.get(packages) is dead:
                if dead:
                    dead.end()
                try:
                    self._hosts[packages] = self._new_host(self._scratch)
                except OSError as error:
                    raise trouble.no_process(error.strerror) from None
            return self._hosts[packages]

    def keep_private(self, *paths: Path) -> None:
        self._private.update(map(str, paths))
        self._access.clear()

    def new_folder(self, inside: Path | None = None) -> Path:
        """An empty scratch folder."""
        folder = (inside or Path(self._scratch)) / str(next(self._numbers))
        with _scratch_faults():
            folder.mkdir()
        return folder

    @contextmanager
    def staged(self, files: Mapping[str, bytes], folder: Path | None = None) -> Iterator[Path]:
        """A scratch folder with these files, which is all that a child is shown."""
        folder = folder or self.new_folder()
        if sys.platform == "win32":
            from polykata.model.file_names import windows_refuses

            # A zip from another system may hold such a file. No solution could open it here.
            files = {name: data for name, data in files.items() if not windows_refuses(name)}
        try:
            with _scratch_faults():
                for name, content in files.items():
                    if "/" in name:
                        (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    with open(f"{folder}/{name}", "wb") as file:
                        file.write(content)
            yield folder
            trouble.require_room(folder)
        finally:
            remove_tree(str(folder))

    def start(self, command: Command, folder: Path, memory_bytes: int) -> Process:
        environment = {**command.environment, "HOME": str(folder), "TMPDIR": str(folder)}
        if not self._hosts:
            # It brings `subprocess`, which a `check` on Linux has no other use for.
            from polykata.execute.children.portable import PortableProcess

            if command.is_script:
                python = start.python_running("scripts", "it.run(*sys.argv[1:])")
                argv = (*python, command.packages, *command.argv)
                return PortableProcess(argv, self._python | environment, folder)
            return PortableProcess(with_streams(command), environment, folder)
        request = {
            "packages": command.packages,
            "script": command.argv[0] if command.is_script else "",
            "argv": command.argv,
            "environment": environment,
            "folder": str(folder),
            "streams": command.streams,
            "memory": memory_bytes,
            "access": self._readable(command.reads) if self.isolation.kind == "sandbox" else (),
        }
        return trouble.patiently(partial(self._hosted, command.packages, marshal.dumps(request)))

    def _hosted(self, packages: str, request: bytes) -> Process:
        host = self._host(packages)
        requests, replies, strays = os.pipe(), os.pipe(), os.pipe()
        ours, its = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        given = (requests[0], replies[1], strays[1], its.detach())
        process = HostedProcess(requests[1], replies[0], strays[0], ours)
        # If the host is gone, the process says so when it gets no pid.
        with suppress(OSError):
            socket.send_fds(host.control, [request], given)
        for descriptor in given:
            os.close(descriptor)
        try:
            process.started()
        except BaseException as error:
            process.close()
            if isinstance(error, trouble.Mishap):
                self._host(packages, dead=host)
            raise
        return process

    def _readable(self, reads: tuple[Path, ...]) -> tuple[list[str], list[str]]:
        if reads not in self._access:
            wanted = {os.path.realpath(path) for path in (*access.SYSTEM, *map(str, reads))}
            private = [*self._private, self._scratch, *access.installed_copies(wanted)]
            self._access[reads] = access.readable(wanted, private)
        return self._access[reads]


def with_streams(command: Command) -> tuple[str, ...]:
    """What to run where there is no host."""
    if command.streams == "usual":
        return command.argv
    python = start.python_running("streams", "it.run(*sys.argv[1:])")
    return (*python, command.streams, *command.argv)


@contextmanager
def _scratch_faults() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise trouble.no_scratch(error.strerror) from None
