"""For a person: the tasks as a checklist, the first failure in full, and the score."""

import re
from collections.abc import Sequence
from dataclasses import replace

from polykata.model.errors import Place
from polykata.model.verdict import (
    PARTIAL,
    WEAKER,
    CaseVerdict,
    Failure,
    Suspect,
    TaskVerdict,
    Verdict,
)
from polykata.model.wording import counted, number, printable, shortened, width
from polykata.reports.paint import Paint
from polykata.reports.panels import panel_lines

_CASES_PASS = "apart from that, every case passes"
_PLACE_COLUMN = 46
_COLUMNS = 80
_FIRST_PRINTED, _LAST_PRINTED = 20, 10
_INDENT = "    "
_CLAUSE_END = re.compile(r"; (?=[^`]*+(?:`[^`]*+`[^`]*+)*+$)")  # Not within quoted text.
_PLAIN = Paint(False)


def report(verdict: Verdict, colour: bool = False, columns: int = _COLUMNS) -> str:
    paint = Paint(colour)
    lines = [paint.bold(one_line(verdict.title)), ""]
    if verdict.error:
        lines += error_lines(verdict, paint)
    else:
        first = verdict.first_failing
        for task in verdict.tasks:
            lines += _task_lines(task, task is first, paint, columns)
    lines += ["", *warning_lines(verdict, paint)] if verdict.warnings else []
    closing = paint.green if verdict.status == "pass" else paint.bold
    lines += ["", closing(summary(verdict))]
    if verdict.has_example and verdict.status == "pass":
        lines.append(f"`polykata solution {verdict.exercise}` shows the example beside yours.")
    return "\n".join([*lines, ""])


def suspects_report(verdict: Verdict, colour: bool = False) -> str:
    """To follow a report that was written before the search."""
    paint, lines = Paint(colour), []
    for task in verdict.tasks:
        if told := suspect_lines(task.suspects):
            title = paint.bold(f"{task.number}. {one_line(task.title)}")
            lines += ["", title, *_indented([*map(paint.cyan, told)])]
    if any(not x.change for task in verdict.tasks for x in task.suspects):
        lines += ["", paint.dim("Still stuck? `--locate --locate` tells which kind of change.")]
    return "".join(f"{line}\n" for line in lines)


def summary(verdict: Verdict) -> str:
    passed = (
        f"{sum(task.passed for task in verdict.tasks)} of {counted(len(verdict.tasks), 'task')}"
    )
    score = f"{number(verdict.score)} / {number(verdict.max_score)}"
    if verdict.partial:
        return f"{passed} passed here. Score so far: {score}\n{PARTIAL}"
    return f"{passed} passed. Score: {score}" + f"\n{WEAKER}" * verdict.shared_process


def not_loaded(verdict: Verdict) -> str:
    return f"{verdict.file} could not be loaded"


def error_lines(verdict: Verdict, paint: Paint = _PLAIN) -> list[str]:
    body = failure_lines(verdict.error, _abridged(verdict.output), paint) if verdict.error else []
    return [paint.red(f"✗ {not_loaded(verdict)}"), *_indented(body)]


def warning_lines(verdict: Verdict, paint: Paint = _PLAIN) -> list[str]:
    lines = []
    for warning in verdict.warnings:
        where = warning.place.up_to_line() if warning.place else ""
        heading = f"{paint.bold('warning')}  {paint.dim(where)}  {warning.source.strip()}"
        lines += [heading.rstrip(), *_indented(warning.message.split("\n"))]
    return lines


def first_failure_lines(
    task: TaskVerdict, paint: Paint = _PLAIN, columns: int = _COLUMNS
) -> list[str]:
    """In full and indented, for a terminal."""
    case = task.first_failed
    if not case or not case.failure:
        return []
    if case.kind == "rule":
        others = first_failure_lines(task.without_rules(), paint, columns) or _indented(
            [paint.dim(_CASES_PASS)]
        )
        return [*_indented(failure_lines(case.failure, "", paint)), "", *others]
    return _indented(
        failed_case_lines(replace(case, output=_abridged(case.output)), paint, columns)
    )


def explanation(task: TaskVerdict) -> str:
    """Its first failure as plain text, for a service that shows it under the task's title."""
    if not (case := task.first_failed):
        return ""
    lines = failed_case_lines(case)
    if case.kind == "rule":
        lines += ["", explanation(task.without_rules()) or _CASES_PASS]
    elif task.place:
        lines.insert(0, task.place.up_to_line())
    return printable("\n".join(lines))


def failed_case_lines(
    case: CaseVerdict, paint: Paint = _PLAIN, columns: int = _COLUMNS
) -> list[str]:
    """Of a case that failed. Its name comes first if there is a call to go with it."""
    assert case.failure
    heading = [paint.dim(case_name(case))] if case.failure.call else []
    return [*heading, *failure_lines(case.failure, case.output, paint, columns)]


def failure_lines(
    failure: Failure, output: str = "", paint: Paint = _PLAIN, columns: int = _COLUMNS
) -> list[str]:
    """Panels fit `columns` even when the lines are indented."""
    failure, room = failure.without_repeats(), columns - len(_INDENT)
    lines = failure.call.split("\n") if failure.call else []
    if failure.expected:
        lines.append(f"expected  {paint.green(failure.expected)}")
    if failure.actual:
        lines.append(f"got       {paint.red(failure.actual)}")
    if failure.mark:
        start, end = failure.mark
        before, span = width(failure.actual[:start]), width(failure.actual[start:end])
        carets = " " * (10 + before) + paint.red("^" * max(span, 1))
        if before + span + len(failure.message) < 86:
            lines.append(f"{carets} {failure.message}")
        else:
            lines += [carets, failure.message]
    elif failure.panels and width(failure.message) > room:
        lines += _CLAUSE_END.sub(";\n", failure.message).split("\n")
    else:
        lines += failure.message.split("\n")
    if failure.place and failure.source.strip() and failure.kind != "unwritten":
        where = f"{failure.place.up_to_line()}  "
        code = failure.source.lstrip()
        lines.append(paint.dim(where) + code)
        if (column := failure.place.column - 1 - (len(failure.source) - len(code))) >= 0:
            lines.append(" " * width(where + code[:column]) + paint.red("^"))
    lines += [paint.cyan(line) for line in suspect_lines(failure.suspects)]
    if failure.advice:
        lines.append(f"{paint.bold('advice')}    {failure.advice}")
    for panel in failure.panels:
        lines += ["", *panel_lines(panel, paint, room)]
    if output and not failure.has_terminal:
        lines += ["printed:", *(f"  {line}" for line in output.rstrip("\n").split("\n"))]
    return lines


def suspect_lines(suspects: Sequence[Suspect]) -> list[str]:
    places = [*dict.fromkeys(_line(suspect.place) for suspect in suspects)]
    if not places:
        return []
    if len(places) > 1:
        what = "a small change in each makes"
    else:
        what = "two small changes there make" if suspects[1:] else "a small change there makes"
    kinds = (f"In {_line(x.place)}, check {x.change}." for x in suspects if x.change)
    return [f"Look at {' and '.join(places)}: {what} this task pass.", *dict.fromkeys(kinds)]


def _line(place: Place) -> str:
    return f"line {place.line}" + f" of cell {place.cell}" * bool(place.cell)


def case_name(case: CaseVerdict) -> str:
    return f"one of {case.name}" if case.kind == "probe" else one_line(case.name)


def gist(failure: Failure) -> str:
    return shortened(failure.message.partition("\n")[0].partition(";")[0], 50)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _task_lines(task: TaskVerdict, in_full: bool, paint: Paint, columns: int) -> list[str]:
    title = f"{task.number}. {one_line(task.title)}"
    if not task.failure:
        return [f"{paint.green('✓')} {title}"]
    title += f" ({number(task.score)} / {number(task.max_score)})" if task.score else ""
    heading = f"{paint.red('✗')} {title}{' ' * max(_PLACE_COLUMN - width(title), 2)}"
    if not in_full:
        return [heading + paint.dim(gist(task.failure)), *_indented(suspect_lines(task.suspects))]
    place = task.place.up_to_line() if task.place else ""
    return [(heading + paint.dim(place)).rstrip(), *first_failure_lines(task, paint, columns)]


def _abridged(output: str) -> str:
    """A print in a loop must not scroll the failure out of the terminal."""
    lines = output.rstrip("\n").split("\n")
    if (left_out := len(lines) - _FIRST_PRINTED - _LAST_PRINTED) < 2:
        return output
    return "\n".join([*lines[:_FIRST_PRINTED], f"[{left_out} more lines]", *lines[-_LAST_PRINTED:]])


def _indented(lines: list[str]) -> list[str]:
    return [(_INDENT + line).rstrip() for line in lines]
