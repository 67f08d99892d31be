"""The driver's loop."""

import collections.abc  # noqa: F401 - solutions reach it through `import collections` alone.
import os
import re
import sys
from collections.abc import Callable, Iterable
from operator import call
from os import _exit as end_process
from os import getpid as process_id
from types import FunctionType, ModuleType
from typing import Any

from . import chance, errors, folder, imports, programs, shortcuts, snippets
from .cells import HEADING, cells
from .channel import Channel
from .operations import Operation, Unbound, defined, lacks_default, takes
from .terminal import Terminal
from .top_level import TopLevel
from .tracing import Tracer
from .values import Values, dumps, loads, text_of, without_unions

_warmed: set[str] = set()
# A loop or a bare call at the top. Should it never end, we must know its line the first time.
_has_trial = re.compile(r"\n(?:(?:while|for|assert)\b|[\w.]++\()").search

# The first use of `compile` takes a millisecond, which the host has to spare.
_NO_CODE = compile("", "", "exec")


def _make_way_for(own: set[str]) -> None:
    """As if nothing were loaded yet: a helper hides a standard module of its name, even from the
    modules that `warm_up` has imported."""
    if not own.isdisjoint(sys.modules):
        for name in [x for x in sys.modules if x in _warmed or x.partition(".")[0] in own]:
            del sys.modules[name]


class Driver:
    def __init__(self, channel: Channel, request: dict[str, Any]) -> None:
        self.channel = channel
        self.folder = os.getcwd() + os.sep
        self.process = process_id()
        self.terminal = Terminal(channel, request["output"])
        self.file, self.packages = request["file"], request.get("packages", [])
        self.module = ModuleType(request["module"])
        self.module.__file__ = self.folder + self.file
        self.operations: list[Operation] = []
        """Empty while the task is unbound."""
        self.instance: Any = None
        self.is_case_over = False
        self.files: dict[str, bytes] = {}
        """As the case found them, if what it writes is compared."""
        self.tracer: Tracer | None = None
        self.call: Any = call
        """Makes each call into the solution."""

    def take(self, request: str) -> None:
        if request.startswith("step"):
            return self.step(request)
        word = request[: request.index(" ")]
        handler = {"task": self.bind, "redo": self.redo, "trace": self.trace}
        return handler[word](loads(request, len(word) + 1)[0])

    def load(self, request: dict[str, Any]) -> None:
        path, runs = str(self.module.__file__), request.get("runs", True)
        sys.argv = [path]
        sys.path.insert(0, self.folder)
        chance.take_over(has_entropy="entropy" in request)
        _make_way_for(own := imports.own_modules(self.folder))
        is_running = False
        self.terminal.is_loading = "program" not in request
        try:
            with open(path, encoding="utf-8") as file:
                source = file.read()
            is_notebook = source.startswith(HEADING)
            if not is_notebook or not runs or "program" in request:
                self.code = compile(source, path, "exec", dont_inherit=True)
            for part in cells(source) if self.packages else ():
                imports.import_parts_of_packages(part, own)
            chance.seed()
            if is_running := runs:
                sys.modules[self.module.__name__] = self.module
                if "program" in request:
                    programs.import_definitions(source, self.code, vars(self.module))
                elif "skip" in request or is_notebook or _has_trial(source):
                    top_level = TopLevel(self.channel, self.folder, request)
                    top_level.load(source, path, vars(self.module))
                else:
                    exec(self.code, vars(self.module))
        except BaseException as error:
            self.finish(self.failure(error, running=is_running))
            end_process(0)
        self.terminal.is_loading = False
        self.finish("loaded\n")

    def trace(self, request: dict[str, Any]) -> None:
        self.tracer = Tracer(str(self.module.__file__), request)
        self.call = self.tracer.call

    def redo(self, request: dict[str, Any]) -> None:
        """Takes another source in the solution's place. What it defines before it fails stays."""
        name, path, source = self.module.__name__, str(self.module.__file__), request["source"]
        if not request["keeps"]:
            self.module = sys.modules[name] = ModuleType(name)
        self.module.__file__, self.code = path, _NO_CODE
        self.terminal.feed(None)
        try:
            self.code = compile(source, path, "exec", dont_inherit=True)
            if request["runs"]:
                self.call(programs.define, source, self.code, vars(self.module))
        except BaseException:
            pass
        if self.tracer:
            self.channel.send("ran", self.tracer.told())

    def bind(self, task: dict[str, Any]) -> None:
        self.operations, self.instance = [], None
        names, requests = vars(self.module), task["operations"]
        task["types"] = without_unions(task["types"])
        try:
            found = [self.found(request) for request in requests]
            declared = [item for item in task["types"].items() if "keys" not in item[1]]
            classes = {name: defined(of["name"], names) for name, of in declared}
        except Unbound as unbound:
            return self.channel.send("unbound", unbound.args[0])
        self.values = values = Values(task["types"], classes, ',"tuple"]' in dumps(task))
        is_plain = shortcuts.is_plain(task) and not values.has_tuples
        self.read = shortcuts.read if is_plain else self.read_by_types
        self.operations = [Operation(request, values, is_plain) for request in requests]
        for operation, function in zip(self.operations, found, strict=True):
            operation.function = function
        self.is_watching_files = any(operation.writes for operation in self.operations)
        return self.channel.send("bound", self.place(found[0]))

    def read_by_types(self, request: str) -> Any:
        at, arguments, *around = loads(request, len("step "))[0]
        held = map(self.values.with_tuples, arguments, self.operations[at].parameters)
        return self.values.build([at, [*held], *around])

    def found(self, operation: dict[str, Any]) -> Any:
        """Raises Unbound. A program or a member has nothing to find yet."""
        names = vars(self.module)
        if operation["kind"] == "snippet":
            return snippets.function_of(operation["code"], operation.get("names", []), names)
        if operation["kind"] not in ("function", "constructor"):
            return None
        function = defined(operation["name"], names)
        if not takes(function, len(operation["parameters"])):
            count = function.__code__.co_argcount
            raise Unbound({"name": operation["name"], "takes": count, **self.place(function)})
        return function

    def place(self, function: Any) -> dict[str, Any]:
        start = function.__init__ if isinstance(function, type) else function  # type: ignore[misc]
        if type(start) is not FunctionType:
            return {}
        return errors.place(self.folder, start.__code__.co_filename, start.__code__.co_firstlineno)

    def step(self, request: str) -> None:
        if not self.operations:
            return self.channel.send("skipped")
        operation = self.operations[int(request[len("step [") : request.index(",")])]
        if operation.begins_case:
            self.instance, self.is_case_over = None, False
            if self.is_watching_files:
                if self.tracer and self.files:
                    folder.restore(self.folder, self.files)  # Drafts share their folder.
                self.files = folder.contents(self.folder)
            self.terminal.feed(None)
            chance.seed()
        elif self.is_case_over:
            return self.channel.send("skipped")
        try:
            reply = self.reply(*self.read(request))
        except Unbound as unbound:
            reply, self.is_case_over = f"unbound {dumps(unbound.args[0])}\n", True
        except BaseException as error:
            is_error = operation.may_fail and isinstance(error, ValueError)
            self.is_case_over = operation.begins_case or not (is_error or operation.may_raise)
            reply = self.error(error, operation) if is_error else self.failure(error)
        for change in folder.changes(self.folder, self.files) if operation.writes else ():
            self.channel.send("wrote", change)
        if self.tracer:
            self.channel.send("ran", self.tracer.told())
        return self.finish(reply)

    def reply(self, at: int, arguments: list[Any], around: Any = None) -> str:
        operation = self.operations[at]
        if around:
            stdin, args, output = around
            self.terminal.allow(output)
            if stdin is not None or operation.kind == "program":
                self.terminal.feed(stdin or "")
            if operation.kind == "program":
                return f"exited {self.call(programs.run, self.code, self.file, args):d}\n"
        result = self.result(operation, arguments)
        if operation.kind == "constructor":
            self.instance = result
        elif around and not operation.gives and result is not None:
            self.channel.send("dropped")
        try:
            return f"value {operation.write(result)}\n"
        except TypeError:
            return f"value {self.values.text(result)}\n"

    def result(self, operation: Operation, given: list[Any]) -> Any:
        """Makes the call, and tells of any change to its arguments."""
        function = (
            operation.function if operation.begins_case else operation.member_of(self.instance)
        )
        copy, snapshot = operation.copy, operation.snapshot
        arguments, before = (copy(given), given) if copy else (given, snapshot(given))
        try:
            return self.call(function, *arguments)
        except TypeError:
            if lacks_default(function, len(given), len(operation.parameters)):
                raise Unbound(
                    {"name": operation.name, "takes": len(operation.parameters)}
                ) from None
            raise
        finally:
            try:
                is_same = (arguments if copy else snapshot(arguments)) == before
            except Exception:
                is_same = False  # Something was put into them that cannot be looked at.
            if not is_same:
                for change in enumerate(map(self.values.typed, arguments, operation.parameters)):
                    self.channel.send("changed", change)

    def finish(self, line: str) -> None:
        if process_id() != self.process:
            end_process(0)  # A copy that the solution forked.
        self.terminal.flush()
        self.terminal.allow(None)
        self.channel.send_line(line)

    def error(self, error: BaseException, operation: Operation) -> str:
        """The reply for the failure of a result."""
        body = {"message": text_of(error, str), **errors.place_of(error, self.folder)}
        if operation.error_type:
            reason = error.args[0] if len(error.args) == 1 else error.args
            body["reason"] = self.values.typed(reason, operation.error_type)
        if operation.may_raise:  # The step may expect it by its class.
            body["raised"] = errors.raised(error, self.folder, self.packages)
        return f"error {dumps(body)}\n"

    def failure(self, error: BaseException, **more: object) -> str:
        """The reply for any other exception."""
        if isinstance(error, MemoryError):
            # What filled the memory may still be held, so the other tasks get a new process.
            error.__traceback__ = None
            self.finish("memory\n")
            end_process(0)
        return f"raised {dumps({**errors.raised(error, self.folder, self.packages), **more})}\n"


def warm_up() -> None:
    """Imports what solutions often do, once for all the processes that are forked from here."""
    before = set(sys.modules)
    for name in ("dataclasses", "math"):
        __import__(name)
    _warmed.update(sys.modules.keys() - before)


def start() -> tuple[Iterable[str], Callable[[str], None]]:
    """The requests, and what takes each. In a browser they come by another way."""
    channel, drivers = Channel(), list[Driver]()
    channel.send("ready")

    def take(request: str) -> None:
        if drivers:
            return drivers[0].take(request)
        first = loads(request, len("load "))[0]
        drivers.append(Driver(channel, first))
        return drivers[0].load(first)

    return channel.requests, take


def main() -> None:
    requests, take = start()
    for request in requests:
        take(request)
    end_process(0)
