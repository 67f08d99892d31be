"""Counts the lines that a solution runs, and follows them if the parent asks."""

import sys
from types import FrameType, ModuleType
from typing import Any

from .values import text_of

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
        self._local = {"": self._count, "lines": self._note, "variables": self._follow}[self.tells]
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
            events[_KEPT:-_KEPT] = [[0, gap, []]]
        body = {"count": count, "lines": sorted(self._lines), "events": events}
        self._left_before, self._lines, self._events, self._frames = self._left, set(), [], {}
        return body

    def _begin(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if code.co_filename != self._path:
            return None
        if self.tells != "variables":
            return self._local
        if code.co_name.startswith("<") and code.co_name != "<module>":
            return self._count  # A comprehension is part of its line.
        self._frames[frame] = [0, 0, []], {}
        if variables := self._variables(frame):
            self._frames[frame] = self._event(code.co_firstlineno), {}
            self._attribute(frame, variables)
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
        variables = self._variables(frame)
        told = self._attribute(frame, variables)
        if event == "line":
            self._count(frame, event, None)
            self._frames[frame] = self._event(frame.f_lineno), variables
        elif event == "exception" and value[0] not in (StopIteration, GeneratorExit, TooLong):
            told.append(f"raises {value[0].__name__}")
        elif event == "return":
            has_raised = any(x.startswith("raises ") for x in told[-1:])
            is_function, is_generator = (frame.f_code.co_flags & x for x in (0x01, 0x20))
            is_silent = value is None and (is_generator or frame.f_code.co_name == "__init__")
            if is_function and not has_raised and not is_silent:
                verb = "yields" if is_generator else "returns"
                told.append(f"{verb} {text_of(value, self._repr.repr)}")
            del self._frames[frame]
        return self._follow

    def _event(self, line: int) -> list[Any]:
        """Its line, how often it stands for a line, and what came of it."""
        self._events.append(event := [line, 1, []])
        return event

    def _attribute(self, frame: FrameType, variables: dict[str, str]) -> list[str]:
        """Puts what has changed down to the frame's latest line."""
        event, before = self._frames[frame]
        event[2] += [f"{x} = {text}" for x, text in variables.items() if before.get(x) != text]
        self._frames[frame] = event, variables
        told: list[str] = event[2]
        return told

    def _variables(self, frame: FrameType) -> dict[str, str]:
        found: dict[str, Any] = {}
        for name, value in list(frame.f_locals.items()):
            if name.startswith("__") or callable(value) or isinstance(value, ModuleType):
                continue
            # An object without a text of its own is known by its attributes.
            has_text = any("__repr__" in vars(x) for x in type(value).__mro__[:-1])
            if not has_text and hasattr(value, "__dict__"):
                found |= {f"{name}.{x}": part for x, part in vars(value).items()}
            else:
                found[name] = value
        return {name: text_of(value, self._repr.repr) for name, value in found.items()}
