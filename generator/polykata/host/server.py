"""The host's loop.

polykata sends a request on descriptor 3, with four descriptors: the child's standard three, and a
socket. On that socket the host tells the child's pid and, once it and all that it started are gone,
its exit status, with the word `itself` if it signalled itself. When polykata shuts that socket, or
dies, the host ends them.
"""

import gc
import marshal
import os
import select
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any, NoReturn

from polykata.host import census, kernel, limits, scripts
from polykata.host.packages import Packages
from polykata.host.processes import processes
from polykata.host.sandbox import Sandbox
from polykata.host.scratch import remove_tree
from polykata.host.streams import arrange

_STARTS_BEFORE_WARMING = 3


def _receive(channel: socket.socket, size: int) -> tuple[bytes, list[int]]:
    try:
        return socket.recv_fds(channel, size, 4)[:2]
    except ConnectionResetError:
        return b"", []


class Server:
    def __init__(self, sandbox: Sandbox | None, scratch: str) -> None:
        self._sandbox, self._scratch = sandbox, scratch
        self._packages: Packages | None = None
        """All requests to one host name the same."""
        self._poll = select.poll()
        self._handlers: dict[int, Callable[[int], None]] = {}
        self._children: dict[int, list[int]] = {}
        """By pid: the socket to polykata, the one to the child, then any listener."""
        self._signalled: set[int] = set()
        """The children that have sent themselves a signal which ends a process."""
        self._scripts: dict[str, ModuleType] = {}
        self._starts: dict[str, int] = {}

    def serve(self, control: socket.socket) -> None:
        woken, wake = os.pipe2(os.O_NONBLOCK)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Or a solution is blamed for the exception.
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        self._watch(woken, lambda _: self._reap(woken))
        self._poll.register(control, select.POLLIN)
        try:
            while True:
                # One event at a time: handling it can close descriptors, whose numbers come back.
                events = self._poll.poll()
                descriptor, event = events[int.from_bytes(os.urandom(1)) % len(events)]
                if descriptor != control.fileno():
                    self._handlers[descriptor](event)
                elif (request := _receive(control, 2**18))[0]:
                    self._start(marshal.loads(request[0]), request[1])
                else:
                    return
        finally:
            for pid in list(self._children):
                self._end(pid)

    def _script(self, path: str, *arguments: str) -> ModuleType:
        self._starts[path] = self._starts.get(path, 0) + 1
        if self._starts[path] == 1:
            self._scripts[path] = scripts.load(path, *arguments)
        elif self._starts[path] == _STARTS_BEFORE_WARMING:
            self._scripts[path].warm_up()
        gc.freeze()  # The collector would make every child copy these pages.
        return self._scripts[path]

    def _watch(self, descriptor: int, handler: Callable[[int], None]) -> None:
        self._handlers[descriptor] = handler
        self._poll.register(descriptor, select.POLLIN)

    def _forget(self, descriptor: int) -> None:
        if self._handlers.pop(descriptor, None):
            self._poll.unregister(descriptor)

    def _start(self, request: dict[str, Any], descriptors: list[int]) -> None:
        if request["packages"] and not self._packages:
            self._packages = Packages(request["packages"], self._scratch)
        script = self._script(*request["argv"]) if request["script"] else None
        *streams, status = descriptors
        ours, theirs = socket.socketpair()
        if not (pid := os.fork()):
            self._become(request, streams, theirs, script)
        theirs.close()
        for stream in streams:
            os.close(stream)
        self._children[pid] = [status, entering := ours.detach()]
        self._watch(status, lambda _: self._end(pid))
        self._watch(entering, lambda _: self._adopt_listener(entering, pid))
        self._tell(status, b"%d" % pid)

    def _adopt_listener(self, entering: int, pid: int) -> None:
        """The child sends it once it is in the sandbox. Others can be started meanwhile."""
        self._forget(entering)
        with socket.socket(fileno=os.dup(entering)) as child:
            listeners = _receive(child, 1)[1]
        for listener in listeners:
            self._children[pid].append(listener)
            self._watch(listener, partial(self._approve, listener, pid))

    def _approve(self, listener: int, pid: int, event: int) -> None:
        if self._sandbox and event & select.POLLIN:
            if census.answer(listener, pid, self._sandbox.filter.calls):
                self._signalled.add(pid)
        else:
            self._forget(listener)

    def _become(
        self,
        request: dict[str, Any],
        streams: list[int],
        host: socket.socket,
        script: ModuleType | None,
    ) -> NoReturn:
        try:
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setsid()
            kernel.prctl(kernel.SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            os.closerange(3, host.fileno())
            os.closerange(host.fileno() + 1, 2**16)
            os.chdir(folder := request["folder"])
            arrange(request["streams"])
            limits.set_for_child(request["memory"], bool(script))
            if request["access"]:
                assert self._sandbox, "this host has no sandbox"
                reads, lists = request["access"]
                listener = self._sandbox.enter(folder, reads, lists, not script)
                if listener is not None:
                    socket.send_fds(host, [b"."], [listener])
                    os.close(listener)
            host.close()
            if not script:
                for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
                    signal.signal(ignored_by_python, signal.SIG_DFL)
                os.execve(request["argv"][0], request["argv"], request["environment"])
            os.environ.update(request["environment"])
            if self._packages:
                self._packages.enter()
            script.main()
        except BaseException as error:
            os.write(2, f"{type(error).__name__}: {error}\n".encode(errors="replace"))
        finally:
            os._exit(125)

    def _reap(self, woken: int) -> None:
        os.read(woken, 4096)
        with suppress(ChildProcessError):
            while ended := os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                if ended.si_pid in self._children:
                    self._end(ended.si_pid)
                else:
                    os.waitpid(ended.si_pid, 0)

    def _end(self, pid: int) -> None:
        """Signals before it waits, so that the pid cannot have passed to another process."""
        os.kill(pid, signal.SIGKILL)  # It may not have made its group yet.
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
        code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-pid, 0)
        descriptors = self._children.pop(pid)
        if not self._sandbox:
            self._end_strays()
        self._tell(descriptors[0], b"%d" % code + b" itself" * (pid in self._signalled))
        self._signalled.discard(pid)
        for descriptor in descriptors:
            self._forget(descriptor)
            os.close(descriptor)

    def _end_strays(self) -> None:
        """Without the filter a process can leave its group. As an orphan, it comes to us."""
        while strays := [
            pid
            for pid, stat in processes()
            if stat.parent == os.getpid() and self._children.keys().isdisjoint((pid, stat.group))
        ]:
            for pid in strays:
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)

    def _tell(self, status: int, news: bytes) -> None:
        with suppress(OSError):  # Nobody may be listening any more.
            os.write(status, news)


def main(scratch: str, wanted: str) -> None:
    control = socket.socket(fileno=3)
    sandbox, about = None, "it was switched off"
    try:
        if wanted == "sandbox":
            sandbox = Sandbox()
            about = f"Landlock version {sandbox.landlock}, seccomp and resource limits"
    except OSError as error:
        about = str(error.strerror)
    try:
        kernel.prctl(kernel.SET_CHILD_SUBREAPER, 1)
        limits.set_for_all()
        limits.make_room_for_threads()
        control.send(f"{'sandbox' if sandbox else 'none'} {about}".encode())
        Server(sandbox, scratch).serve(control)
    except BrokenPipeError:
        pass  # polykata ended before it needed us.
    except (OSError, MemoryError):
        os._exit(1)  # The machine is short of something. polykata starts another host.
    remove_tree(scratch)
    os._exit(0)
