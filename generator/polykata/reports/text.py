"""For a person: the tasks as a checklist, the first failure in full, and the score."""

from polykata.model.verdict import Failure, TaskVerdict, Verdict
from polykata.model.wording import counted, number, printable, shortened, width

_BOLD, _DIM, _RED, _GREEN = "1", "2", "31", "32"
_PLACE_COLUMN = 46


def report(verdict: Verdict, colour: bool = False) -> str:
    lines = [_painted(_one_line(verdict.title), _BOLD, colour), ""]
    if verdict.error:
        lines.append(_painted(f"✗ {verdict.file} could not be loaded", _RED, colour))
        lines += _indented(failure_lines(verdict.error, verdict.output, colour))
    else:
        first = next((task for task in verdict.tasks if not task.passed), None)
        for task in verdict.tasks:
            lines += _task_lines(task, task is first, colour)
    passed = verdict.status == "pass"
    return "\n".join(
        [*lines, "", _painted(summary(verdict), _GREEN if passed else _BOLD, colour), ""]
    )


def summary(verdict: Verdict) -> str:
    passed = sum(task.passed for task in verdict.tasks)
    score = f"{number(verdict.score)} / {number(verdict.max_score)}"
    return f"{passed} of {counted(len(verdict.tasks), 'task')} passed. Score: {score}"


def failure_lines(failure: Failure, output: str = "", colour: bool = False) -> list[str]:
    lines = [failure.call] if failure.call else []
    if failure.expected:
        lines.append(f"expected  {_painted(failure.expected, _GREEN, colour)}")
    if failure.actual:
        lines.append(f"got       {_painted(failure.actual, _RED, colour)}")
    if failure.mark:
        start, end = failure.mark
        before, span = width(failure.actual[:start]), width(failure.actual[start:end])
        carets = " " * (10 + before) + _painted("^" * max(span, 1), _RED, colour)
        if before + span + len(failure.message) < 86:
            lines.append(f"{carets} {failure.message}")
        else:
            lines += [carets, failure.message]
    else:
        lines += failure.message.split("\n")
    if failure.place and failure.source.strip():
        where = f"{failure.place.file}:{failure.place.line}  "
        code = failure.source.lstrip()
        lines.append(_painted(where, _DIM, colour) + code)
        if (column := failure.place.column - 1 - (len(failure.source) - len(code))) >= 0:
            lines.append(" " * width(where + code[:column]) + _painted("^", _RED, colour))
    if output:
        lines += ["printed:", *(f"  {line}" for line in output.rstrip("\n").split("\n"))]
    return lines


def _task_lines(task: TaskVerdict, in_full: bool, colour: bool) -> list[str]:
    title = f"{task.number}. {_one_line(task.title)}"
    case = task.first_failed
    if not case or not case.failure:
        return [f"{_painted('✓', _GREEN, colour)} {title}"]
    heading = f"{_painted('✗', _RED, colour)} {title}{' ' * max(_PLACE_COLUMN - width(title), 2)}"
    if not in_full:
        gist = shortened(case.failure.message.partition("\n")[0].partition(";")[0], 50)
        return [heading + _painted(gist, _DIM, colour)]
    place = f"{task.place.file}:{task.place.line}" if task.place else ""
    body = failure_lines(case.failure, case.output, colour)
    if case.failure.call:
        name = _one_line(case.name) if case.kind == "case" else f"one of {case.name}"
        body.insert(0, _painted(name, _DIM, colour))
    return [(heading + (place and _painted(place, _DIM, colour))).rstrip(), *_indented(body)]


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}".rstrip() for line in lines]


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _painted(text: str, code: str, colour: bool) -> str:
    return f"\x1b[{code}m{text}\x1b[0m" if colour else text
