"""What Python's own message leaves out, for the slips that beginners make most."""

import builtins
import re
from keyword import kwlist
from types import TracebackType

from .indexes import beyond

_KEYWORDS = (*kwlist, "match", "case")
_MOST_TRIED = 10
_BEFORE_ANSWER = r"\s*(raise\s+NotImplementedError|raise(?=\s+return\b))\s+[\w\"'{]"


def remedy(error: BaseException, text: str, folder: str) -> str:
    """To follow the error's `text`. Empty if the slip is not known."""
    traces = []
    trace = error.__traceback__
    while trace:
        traces += [trace] if trace.tb_frame.f_code.co_filename.startswith(folder) else []
        trace = trace.tb_next
    try:
        if isinstance(error, SyntaxError):
            return _of_syntax(error) if str(error.filename).startswith(folder) else ""
        if isinstance(error, TypeError):
            return _of_type(text)
        if isinstance(error, NameError) and error.name and traces:
            return _of_name(error.name, traces[-1])
        if type(error) is IndexError and traces:
            return beyond(traces)
        if type(error) is NotImplementedError and error.args and traces:
            # A stub may explain itself with a fixed text.
            said, fixed = error.args[0], traces[-1].tb_frame.f_code.co_consts
            if not traces[-1].tb_next and _is_answer(said, text, fixed):
                return "write `return` in place of `raise NotImplementedError`"
    except Exception:
        pass  # The solution may have broken anything, and its own error must still be told.
    return ""


def _is_answer(said: object, text: str, fixed: tuple[object, ...]) -> bool:
    texts = (x for x in fixed if type(x) is str and x.strip())
    return type(said) is not str or not any(x in text for x in texts)


def _of_type(text: str) -> str:
    if text == "exceptions must derive from BaseException":
        return "to give an answer, write `return` in place of `raise`, which is only for errors"
    if text.endswith("() takes no arguments"):
        return "does the class have `__init__`, with two underscores on each side?"
    counts = re.fullmatch(r"[A-Z]\w*\.\w+\(\) takes (\d+) positional \w+ but (\d+) .*", text)
    if counts and int(counts[1]) + 1 == int(counts[2]):
        return "a method takes `self` before its other parameters"
    return ""


def _of_name(name: str, trace: TracebackType) -> str:
    frame = trace.tb_frame
    instance = frame.f_locals.get("self")
    if name in (*getattr(instance, "__dict__", ()), *vars(type(instance))):
        return f"did you mean `self.{name}`?"
    known = (*frame.f_locals, *frame.f_globals, *kwlist, *vars(builtins))
    meant = next((x for x in known if x != name and x.lower() == name.lower()), "")
    return meant and f"letter case matters, so did you mean `{meant}`?"


def _of_syntax(error: SyntaxError) -> str:
    """A word is blamed only if Python reads further once it is mended."""
    with open(str(error.filename), encoding="utf-8") as file:
        lines = file.read().split("\n")
    at = (error.lineno or 1) - 1
    line = lines[at]
    if found := re.match(_BEFORE_ANSWER, line):
        return f"delete `{found[1]}`, and give the answer with `return`"
    words = (x for x in re.finditer(r"\w+", line) if x[0] != x[0].lower() in _KEYWORDS)
    for word in [*words][:_MOST_TRIED]:
        lines[at] = line[: word.start()] + word[0].lower() + line[word.end() :]
        try:
            compile("\n".join(lines), "", "exec", dont_inherit=True)
        except SyntaxError as other:
            if other.lineno == error.lineno and (other.offset or 0) <= (error.offset or 0):
                continue
        return f"letter case matters, so write `{word[0].lower()}`, not `{word[0]}`"
    return ""
