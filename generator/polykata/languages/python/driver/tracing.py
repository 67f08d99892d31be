"""Counts the lines that a solution runs, and follows them if the parent asks."""

import sys
from io import IOBase
from types import FrameType, ModuleType
from typing import Any

from .values import text_of

_FUNCTION, _GENERATOR = 0x01, 0x20  # Flags of a code object.
_KEPT = 100
"""So many events are kept from the start of a step, and as many from its end."""


class TooLong(BaseException):
    pass


class Tracer:
    def __init__(self, path: str, request: dict[str, Any]) -> None:
        self._path, self.tells = path, request["tells"]
        self._left = self._left_before = request["most"]
        self._lines: set[int] = set()
        self._events: list[list[Any]] = []
        self._frames: dict[FrameType, tuple[list[Any], dict[str, str]]] = {}
        """For each running function: its latest event, and its variables as they were then."""
        if self.tells == "variables":
            import reprlib  # Not at the top, since few children need it.

            self._repr = shown = reprlib.Repr()
            shown.maxlist = shown.maxtuple = shown.maxset = shown.maxdict = 20
            shown.maxstring = shown.maxother = shown.maxlong = 80
            shown.maxlevel = 3

    def call(self, function: Any, *arguments: Any) -> Any:
        if self._left <= 0:
            raise TooLong
        sys.settrace(self._begin)
        try:
            return function(*arguments)
        finally:
            sys.settrace(None)

    def told(self) -> dict[str, Any]:
        """The body of the reply `ran`, about all that ran since the last one."""
        events, count = self._events, self._left_before - self._left
        if (gap := len(events) - 2 * _KEPT) > 0:
            events[_KEPT:-_KEPT] = [[0, gap, 0, []]]
        body = {"count": count, "lines": sorted(self._lines), "events": events}
        self._left_before, self._lines, self._events, self._frames = self._left, set(), [], {}
        return body

    def _begin(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if code.co_filename != self._path:
            return None
        if self.tells != "variables":
            return self._note if self.tells == "lines" else self._count
        if code.co_name.startswith("<") and code.co_name != "<module>":
            return self._count  # A comprehension is part of its line.
        variables = self._variables(frame) if code.co_flags & _FUNCTION else {}
        self._frames[frame] = self._event(code.co_firstlineno, len(self._frames)), {}
        self._tell(frame, variables)
        if not variables:
            self._events.pop()
        return self._follow

    def _count(self, frame: FrameType, event: str, _: object) -> Any:
        self._left -= 1
        if self._left <= 0:
            raise TooLong
        return self._count

    def _note(self, frame: FrameType, event: str, _: object) -> Any:
        self._lines.add(frame.f_lineno or 0)
        self._count(frame, event, None)
        return self._note

    def _follow(self, frame: FrameType, event: str, value: Any) -> Any:
        if frame not in self._frames:
            return self._count
        variables, more, code = self._variables(frame), [], frame.f_code
        latest = self._frames[frame][0]
        if event == "exception" and value[0] not in (StopIteration, GeneratorExit, TooLong):
            more = [f"raises {value[0].__name__}"]
        elif event == "return" and code.co_flags & _FUNCTION:
            has_raised = any(x.startswith("raises ") for x in latest[3][-1:]) or self._left <= 0
            is_generator = code.co_flags & _GENERATOR
            is_silent = value is None and (is_generator or code.co_name == "__init__")
            said = f"{'yields' if is_generator else 'returns'} {text_of(value, self._repr.repr)}"
            more = [] if has_raised or is_silent else [said]
        self._tell(frame, variables, *more)
        if event == "line":
            self._count(frame, event, None)
            self._frames[frame] = self._event(frame.f_lineno, latest[2]), variables
        elif event == "return":
            del self._frames[frame]
        return self._follow

    def _event(self, line: int, depth: int) -> list[Any]:
        """Its line, how many lines it stands for, its depth, and what came of it."""
        self._events.append(event := [line, 1, depth, []])
        return event

    def _tell(self, frame: FrameType, variables: dict[str, str], *more: str) -> None:
        """Of the frame's latest line. That is shown again if it has called other lines."""
        event, before = self._frames[frame]
        told = [*(f"{x} = {text}" for x, text in variables.items() if before.get(x) != text), *more]
        if told and self._events and self._events[-1] is not event:
            event = self._event(event[0], event[2])
        event[3] += told
        self._frames[frame] = event, variables

    def _variables(self, frame: FrameType) -> dict[str, str]:
        used = {x: frame.f_globals[x] for x in frame.f_code.co_names if x in frame.f_globals}
        found = _data({**used, **frame.f_locals})
        for name, value in list(found.items()):
            # An object without a text of its own is known by its attributes.
            has_text = any("__repr__" in vars(x) for x in type(value).__mro__[:-1])
            if not has_text and hasattr(value, "__dict__"):
                attributes = _data({**vars(type(value)), **vars(found.pop(name))})
                found |= {f"{name}.{x}": part for x, part in attributes.items()}
        return {name: text_of(value, self._repr.repr) for name, value in found.items()}


def _data(names: dict[str, Any]) -> dict[str, Any]:
    """Without functions, classes, properties, modules and open files."""
    return {
        name: value
        for name, value in names.items()
        if not (name.startswith("__") or callable(value) or hasattr(type(value), "__get__"))
        and not isinstance(value, ModuleType | IOBase)
    }
