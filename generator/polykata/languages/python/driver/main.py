"""The driver's loop."""

from __future__ import annotations

import builtins
import collections.abc  # noqa: F401 - solutions reach it through `import collections` alone.
import importlib.machinery  # noqa: F401 - the same, since `warm_up` would bring it.
import io
import os
import re
import sys
from itertools import groupby
from operator import itemgetter
from os import _exit as end_process
from os import getpid as process_id
from types import FunctionType, ModuleType

from .channel import Channel, Prints, Stream
from .steps import Steps
from .tasks import Passage, Primed
from .values import INFINITY, Values, dumps, loads, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, NoReturn

_DICTS = ".polykata-dicts.json"  # ../dicts.py describes it.
_primed: list[Primed] = []
_warmed: set[str] = set()

compile("", "", "exec")  # The first use takes a millisecond, which the host has to spare.


def no_input(prompt: object = "") -> NoReturn:
    raise EOFError(
        "nobody is there to answer input(); take values from the function's parameters, and keep"
        ' your own trials under `if __name__ == "__main__":`'
    )


def slip_with_classes(error: BaseException, text: str) -> str:
    """What Python's message leaves out, for the slips of a first class."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if isinstance(error, NameError) and trace:
        instance = trace.tb_frame.f_locals.get("self")
        if error.name in (*getattr(instance, "__dict__", ()), *vars(type(instance))):
            return f"; did you mean `self.{error.name}`?"
    if isinstance(error, TypeError):
        if text.endswith("() takes no arguments"):
            return "; does the class have `__init__`, with two underscores on each side?"
        counts = re.fullmatch(r"[A-Z]\w*\.\w+\(\) takes (\d+) positional \w+ but (\d+) .*", text)
        if counts and int(counts[1]) + 1 == int(counts[2]):
            return "; a method takes `self` before its other parameters"
    return ""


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
        self.prints = Prints(channel, request["output"])
        self.stream = Stream(
            io.BufferedWriter(self.prints), "utf-8", "backslashreplace", "\n", line_buffering=True
        )
        sys.stdout = sys.stderr = self.stream
        self.module = ModuleType(request["module"])
        self.module.__file__ = self.folder + request["file"]
        self.function: Any = None
        self.dicts: dict[str, Any] = {"keys": {}, "members": {}}
        if os.path.exists(self.folder + _DICTS):
            with open(self.folder + _DICTS, encoding="ascii") as file:
                self.dicts = loads(file.read())[0]
        self.steps: Steps | None = None

    def load(self) -> None:
        path = str(self.module.__file__)
        builtins.input = no_input
        sys.argv = [path]
        sys.path.insert(0, self.folder)
        _make_way_for({name.removesuffix(".py") for name in os.listdir(self.folder)})
        sys.modules[self.module.__name__] = self.module
        try:
            with open(path, encoding="utf-8") as file:
                code = compile(file.read(), path, "exec", dont_inherit=True)
            exec(code, vars(self.module))
        except BaseException as error:
            self.report(error)
            end_process(0)
        self.finish("loaded\n")

    def bind(self, task: dict[str, Any], passage: Passage | None = None) -> None:
        self.function = None
        names = vars(self.module)
        keys = self.dicts["keys"]
        classes = (of["name"] for name, of in task["types"].items() if name not in keys)
        for name in (task["function"], *classes):
            if not callable(names.get(name)):
                others = [other for other, value in list(names.items()) if callable(value)]
                return self.channel.send("unbound", {"name": name, "others": others})
        function, place = names[task["function"]], {}
        if type(function) is FunctionType:
            code = function.__code__
            most = INFINITY if code.co_flags & 0x04 else code.co_argcount
            least = code.co_argcount - len(function.__defaults__ or ())
            place = self.place(code.co_filename, code.co_firstlineno)
            if not least <= len(task["parameters"]) <= most:
                takes = {"name": task["function"], "takes": code.co_argcount, **place}
                return self.channel.send("unbound", takes)
        self.function = function
        self.passage = passage or Passage(task, Values(self.module, task["types"], keys))
        self.steps = Steps(self, task) if "members" in task else None
        if "members" in task and type(start := function.__init__) is FunctionType:
            place = self.place(start.__code__.co_filename, start.__code__.co_firstlineno)
        return self.channel.send("bound", place)

    def replay(self, primed: Primed) -> None:
        self.bind(primed.task, primed.passage)
        self.answer(primed.calls)

    def answer(self, calls: Iterable[Any]) -> None:
        """Each is a request, or the arguments that it holds."""
        if self.function is None:
            return
        if self.steps:
            for request in calls:
                self.steps.call(request)
            return
        function, passage, finish = self.function, self.passage, self.finish
        read, write = passage.call, passage.write
        after = None if passage.copy else passage.snapshot
        for call in calls:
            result = None  # The last one must not take up this call's memory.
            try:
                arguments, before = read(call)
                try:
                    result = function(*arguments)
                finally:
                    try:
                        is_same = (after(arguments) if after else arguments) == before
                    except Exception:
                        is_same = False  # Something was put into them that cannot be looked at.
                    if not is_same:
                        self.tell_of_changes(arguments)
                try:
                    text = write(result)
                except TypeError:
                    text = passage.values.text(result)
            except BaseException as error:
                self.report(error, passage.may_fail and isinstance(error, ValueError))
            else:
                finish(f"value {text}\n")

    def tell_of_changes(self, arguments: tuple[Any, ...]) -> None:
        for change in enumerate(map(self.passage.values.typed, arguments, self.passage.parameters)):
            self.channel.send("changed", change)

    def finish(self, line: str) -> None:
        if process_id() != self.process:
            end_process(0)  # A copy that the solution forked.
        try:  # noqa: SIM105
            self.stream.flush()
        except ValueError:
            pass  # The solution detached the stream.
        self.prints.sent = 0
        self.channel.send_line(line)

    def report(self, error: BaseException, as_error: bool = False, **more: str) -> None:
        if isinstance(error, MemoryError):
            # What filled the memory may still be held, so the other tasks get a new process.
            error.__traceback__ = None
            self.finish("memory\n")
            end_process(0)
        text, place = self.described(error)
        if as_error:
            return self.finish(f"error {dumps({'message': text, **place})}\n")
        if isinstance(error, SyntaxError):
            text = error.msg
            place = self.place(str(error.filename), error.lineno, error.offset) or place
        elif isinstance(error, SystemExit):
            text = "the code ended the program; return a value instead of calling exit()"
        elif isinstance(error, ModuleNotFoundError):
            text += "; a solution has the standard library and, when its folder is checked"
            text += " rather than the file alone, the files of that folder"
        else:
            text += slip_with_classes(error, text)
        message = f"{type(error).__name__}: {text}".removesuffix(": ").replace(self.folder, "")
        unwritten = isinstance(error, NotImplementedError)
        body = {"message": message[:2000], "unwritten": unwritten, **place, **more}
        return self.finish(f"raised {dumps(body)}\n")

    def described(self, error: BaseException) -> tuple[str, dict[str, Any]]:
        place: dict[str, Any] = {}
        trace = error.__traceback__
        while trace:
            place = self.place(trace.tb_frame.f_code.co_filename, trace.tb_lineno) or place
            trace = trace.tb_next
        return text_of(error, str), place

    def place(self, path: str, line: int | None, column: int | None = 0) -> dict[str, Any]:
        if not path.startswith(self.folder):
            return {}
        file = path.removeprefix(self.folder).replace(os.sep, "/")
        return {"file": file, "line": line or 0, "column": column or 0}


def warm_up() -> None:
    """Imports what solutions often do, once for all the processes that are forked from here."""
    before = set(sys.modules)
    for name in ("dataclasses", "functools", "math", "typing"):
        __import__(name)
    _warmed.update(sys.modules.keys() - before)


def prime(requests: str) -> None:
    """Loads visible inputs once, for all the processes that are forked from here."""
    tasks = re.split(r"^(?=task )", requests, flags=re.MULTILINE)[1:]
    _primed[:] = [Primed(*task.splitlines()) for task in tasks]


def main() -> None:
    channel = Channel()
    channel.send("ready")
    driver = Driver(channel, loads(channel.requests.readline(), 5)[0])
    driver.load()
    for kind, requests in groupby(channel.requests, itemgetter(0)):
        if kind == "c":
            driver.answer(requests)
            continue
        for request in requests:
            if kind == "t":
                driver.bind(loads(request, len("task "))[0])
            else:
                driver.replay(_primed[int(request.removeprefix("primed "))])
    end_process(0)
