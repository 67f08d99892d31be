"""Runs in the child: loads a solution, makes the calls that it is sent, and reports each.

It imports nothing of polykata and judges nothing. docs/architecture.md has the protocol.
"""

from __future__ import annotations

import _thread
import builtins
import collections.abc  # noqa: F401 - solutions reach it through `import collections` alone.
import io
import json
import os
import sys
from enum import Enum
from importlib.machinery import SourceFileLoader
from json.encoder import encode_basestring_ascii as quoted
from operator import call
from types import FunctionType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

MAX_DEPTH = 100
MAX_BITS = 13_288  # 4,000 digits
INFINITY = float("inf")
ATOMIC_WRITE = 512
MUTABLE = ("list", "set", "map", "named", "json")
PLAIN = {str, bool, type(None)}

dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
loads = json.JSONDecoder().raw_decode
load_plain = json.JSONDecoder(object_hook=lambda data: plain_value(data)).raw_decode
write, end_process, process_id = os.write, os._exit, os.getpid

# By its path, and now: polykata cannot be imported here, nor its folder read in the sandbox.
steps = ModuleType("polykata_steps")
_STEPS_PATH = os.path.join(os.path.dirname(__file__), "driver_steps.py")
SourceFileLoader(steps.__name__, _STEPS_PATH).exec_module(steps)


class Channel:
    """Moves the parent's pipes off the standard descriptors, which are the solution's."""

    def __init__(self) -> None:
        self.requests = open(os.dup(0), encoding="ascii")  # noqa: SIM115
        self._replies = os.dup(1)
        self._lock = _thread.RLock()  # type: ignore[attr-defined,unused-ignore]
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def send(self, word: str, body: object = None) -> None:
        self.send_line(f"{word} {dumps(body)}\n")

    def send_line(self, line: str) -> None:
        data = line.encode()
        if len(data) <= ATOMIC_WRITE and not _thread._count():
            write(self._replies, data)
            return
        with self._lock:
            while data:
                data = data[write(self._replies, data) :]


class Prints(io.RawIOBase):
    """Sends each line at once, so that it survives a crash or an endless loop."""

    def __init__(self, channel: Channel, limit: int) -> None:
        self.channel, self.sent = channel, 0
        self.limit = 4 * limit + 4

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stays open for the calls to come."""

    def write(self, data: Any) -> int:
        if self.sent < self.limit:
            text = bytes(data[: self.limit]).decode(errors="replace")
            self.sent += len(data)
            self.channel.send("print", text)
        return len(data)


class Values:
    """Turns the wire's JSON into Python values and back, with the solution's own classes."""

    def __init__(self, module: ModuleType, types: dict[str, Any]) -> None:
        self.types = types
        self.classes = {name: getattr(module, of["name"]) for name, of in types.items()}

    def build(self, data: Any, is_key: bool = False) -> Any:
        kind = type(data)
        if kind is list:
            return [x if type(x) is str else self.build(x, is_key) for x in data]
        if kind is not dict:
            return data
        ((tag, body),) = data.items()
        if tag == "set":
            return (frozenset if is_key else set)(self.build(body, True))
        if tag == "tuple":
            return tuple(self.build(body, is_key))
        if tag == "map":
            return {self.build(key, True): self.build(item) for key, item in body}
        if tag == "float":
            return float(body)
        name, content = body
        if tag == "enum":
            return getattr(self.classes[name], dict(self.types[name]["members"])[content])
        fields = {to: self.build(content[of], is_key) for of, to, _ in self.types[name]["fields"]}
        return self.classes[name](**fields)

    def text(self, value: Any) -> str:
        return dumps(self.flatten(value))

    def flatten(self, value: Any, room: int = MAX_DEPTH) -> Any:
        """Reads content through the built-in types, so no override can disguise a value."""
        kind = type(value)
        if kind in PLAIN:
            return value
        if room < 0:
            return {"foreign": ["a value that is nested too deeply, or holds itself", "..."]}
        for name, declared in self.classes.items():
            if isinstance(declared, type) and issubclass(kind, declared):
                return self._declared(value, name, room)
        if issubclass(kind, int):
            if int.bit_length(value) > MAX_BITS:
                return {"foreign": ["an int of more than 4,000 digits", "..."]}
            return int.__add__(value, 0)
        if issubclass(kind, list):
            return self._each(list.__iter__(value), room)
        if issubclass(kind, tuple):
            return {"tuple": self._each(tuple.__iter__(value), room)}
        if issubclass(kind, (set, frozenset)):
            base: Any = set if issubclass(kind, set) else frozenset
            items = self._each(base.__iter__(value), room)
            return {"set": sorted(items, key=None if {*map(type, items)} == {str} else order)}
        if issubclass(kind, dict):
            pairs = [self._each(pair, room) for pair in dict.items(value)]
            return {"map": sorted(pairs, key=lambda pair: order(pair[0]))}
        if issubclass(kind, float):
            number = float.__mul__(value, 1.0)
            return number if -INFINITY < number < INFINITY else {"float": repr(number)}
        if issubclass(kind, str):
            return "".join(str.__iter__(value))
        return foreign(value)

    def _each(self, items: Any, room: int) -> list[Any]:
        return [x if type(x) is str else self.flatten(x, room - 1) for x in items]

    def _declared(self, value: Any, name: str, room: int) -> Any:
        declared = self.types[name]
        if "members" in declared:
            for member, spelt in declared["members"]:
                if isinstance(value, Enum) and value.name == spelt:
                    return {"enum": [name, member]}
        elif all(hasattr(value, spelt) for _, spelt, _ in declared["fields"]):
            fields = {of: getattr(value, spelt) for of, spelt, _ in declared["fields"]}
            flat = self._each(fields.values(), room)
            return {"record": [name, dict(zip(fields, flat, strict=True))]}
        return foreign(value)


def writer(type_: Any, slow: Callable[[Any], str]) -> Callable[[Any], str]:
    """A quick way to the JSON of a plain value of the declared type. It raises TypeError, or
    leaves the work to `slow`, for anything else."""
    if type_ in ("string", "char"):
        return quoted
    if type_ == "bool":
        return lambda x: "true" if x is True else "false" if x is False else slow(x)
    if type_ == "int":
        return lambda x: repr(x) if type(x) is int and x.bit_length() < 64 else slow(x)
    if type_ == ["set", "string"]:
        return lambda x: (
            f'{{"set":[{",".join(map(quoted, sorted(x)))}]}}' if type(x) is set else slow(x)
        )
    if type_[0] == "list":
        item = writer(type_[1], slow)
        return lambda x: f"[{','.join(map(item, x))}]" if type(x) is list else slow(x)
    if type_[0] == "tuple":
        items = [writer(part, slow) for part in type_[1:]]
        return lambda x: (
            f'{{"tuple":[{",".join(map(call, items, x))}]}}'
            if type(x) is tuple and len(x) == len(items)
            else slow(x)
        )
    return writer(type_[1], slow) if type_[0] == "result" else slow


def plain_value(data: dict[str, Any]) -> Any:
    """`Values.build` as the JSON decoder's hook, for tasks with no records and no enums."""
    if "set" in data:
        return set(data["set"])
    if "tuple" in data:
        return tuple(data["tuple"])
    return dict(data["map"]) if "map" in data else float(data["float"])


def has_set_in_key(type_: Any, is_key: bool = False) -> bool:
    if type(type_) is not list or not type_:
        return False
    keyed = type_[0] in ("set", "map")
    return (is_key and type_[0] == "set") or any(
        has_set_in_key(part, is_key or (keyed and at == 1)) for at, part in enumerate(type_)
    )


def text_after(arguments: list[Any], describe: Callable[[Any], str]) -> str:
    try:
        return describe(arguments)
    except Exception:
        return ""  # Something was put into them that cannot be described.


def order(data: Any) -> tuple[int, Any]:
    """The parent's order, so that equal values are equal text."""
    if type(data) is str:
        return (0, data)
    return (1, data) if type(data) in (int, float) else (2, dumps(data))


def foreign(value: object) -> Any:
    name = type(value).__name__
    return {"foreign": [f"a value of type `{name}`", text_of(value, repr)[:300]]}


def text_of(value: object, convert: Any) -> str:
    import re

    try:
        # An address would make the same mistake read differently on every run.
        return re.sub(r" at 0x[0-9a-fA-F]+", "", convert(value))
    except Exception:
        return f"<{type(value).__name__}>"


def no_input(prompt: object = "") -> NoReturn:
    raise EOFError(
        "nobody is there to answer input(); take values from the function's parameters, and keep"
        ' your own trials under `if __name__ == "__main__":`'
    )


class Driver:
    def __init__(self, channel: Channel, request: dict[str, Any]) -> None:
        self.channel = channel
        self.folder = os.getcwd() + os.sep
        self.process = process_id()
        self.prints = Prints(channel, request["output"])
        self.stream = io.TextIOWrapper(
            io.BufferedWriter(self.prints), "utf-8", "backslashreplace", "\n", line_buffering=True
        )
        sys.stdout = sys.stderr = self.stream
        self.module = ModuleType(request["module"])
        self.module.__file__ = self.folder + request["file"]
        self.function: Any = None
        self.answer: Callable[[str], None] = self.call

    def load(self) -> None:
        path = str(self.module.__file__)
        # Without `site`, the names that it adds to the built-ins are missing.
        vars(builtins).update(input=no_input, exit=sys.exit, quit=sys.exit)
        sys.argv = [path]
        sys.path.insert(0, self.folder)
        # As if nothing were loaded yet: a helper module hides a standard one of its name.
        own = {name.removesuffix(".py") for name in os.listdir(self.folder) if name.endswith(".py")}
        for name in [x for x in sys.modules if x.partition(".")[0] in own] if len(own) > 1 else ():
            del sys.modules[name]
        sys.modules[self.module.__name__] = self.module
        try:
            with open(path, encoding="utf-8") as file:
                code = compile(file.read(), path, "exec", dont_inherit=True)
            exec(code, vars(self.module))
        except BaseException as error:
            self.report(error)
            end_process(0)
        self.finish("loaded\n")

    def bind(self, task: dict[str, Any]) -> None:
        self.function = None
        names = vars(self.module)
        for name in (task["function"], *(declared["name"] for declared in task["types"].values())):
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
        values = self.values = Values(self.module, task["types"])
        self.is_plain = not task["types"] and not has_set_in_key(task["parameters"])
        self.is_immutable = not any(f'"{x}"' in dumps(task["parameters"]) for x in MUTABLE)
        self.write = writer(task["returns"], values.text) if self.is_plain else values.text
        self.may_fail = task["returns"][0] == "result"
        self.answer = steps.Steps(self, task).call if "members" in task else self.call
        if "members" in task and type(start := function.__init__) is FunctionType:
            place = self.place(start.__code__.co_filename, start.__code__.co_firstlineno)
        return self.channel.send("bound", place)

    def call(self, request: str) -> None:
        try:
            if self.is_plain:
                arguments = load_plain(request, 5)[0]
            else:
                arguments = self.values.build(loads(request, 5)[0])
            # To Python, 1, 1.0 and True are equal, so only their text shows such a change.
            describe = repr if self.is_plain else self.values.text
            before = self.is_immutable or describe(arguments)
            try:
                result = self.function(*arguments)
            finally:
                if before is not True and text_after(arguments, describe) != before:
                    for position, argument in enumerate(arguments):
                        self.channel.send("changed", [position, self.values.flatten(argument)])
            try:
                text = self.write(result)
            except TypeError:
                text = self.values.text(result)
        except BaseException as error:
            self.report(error, as_error=self.may_fail and isinstance(error, ValueError))
        else:
            self.finish(f"value {text}\n")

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
    for name in ("collections.abc", "dataclasses", "functools", "itertools", "math", "typing"):
        __import__(name)


def main() -> None:
    channel = Channel()
    channel.send("ready")
    driver = Driver(channel, loads(channel.requests.readline(), 5)[0])
    driver.load()
    for request in channel.requests:
        if request[0] == "t":
            driver.bind(loads(request, 5)[0])
        elif driver.function is not None:
            driver.answer(request)
    end_process(0)


if __name__ == "__main__":
    main()
