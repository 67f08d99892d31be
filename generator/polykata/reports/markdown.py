"""For a job summary or a comment. What a student wrote appears only inside code blocks."""

import re

from polykata.model.verdict import Verdict
from polykata.model.wording import number, printable, shortened
from polykata.reports.text import explanation, failure_lines, not_loaded, summary, warning_lines

# GitHub drops a step's whole summary once it is over 1 MiB.
_BLOCK_LENGTH = 8000


def report(verdict: Verdict) -> str:
    parts = [f"## {_mark(verdict.status == 'pass')} {_inline(verdict.title)}", summary(verdict)]
    if verdict.warnings:
        parts.append(block("\n".join(warning_lines(verdict))))
    if verdict.error:
        lines = failure_lines(verdict.error, verdict.output)
        parts.append(block("\n".join([not_loaded(verdict), *lines])))
    else:
        parts.append(_table(verdict))
        for task in verdict.tasks:
            if not task.passed:
                parts += [f"### {task.number}. {_inline(task.title)}", block(explanation(task))]
    return "\n\n".join(parts) + "\n"


def unjudged(subject: str, reason: str, is_fault: bool) -> str:
    """For a check that ended without a verdict."""
    blame = " This is a fault of the harness, not of the solution." if is_fault else ""
    return f"## ⚠️ {_inline(subject)}\n\nNothing was judged.{blame}\n\n{block(reason)}\n"


def _table(verdict: Verdict) -> str:
    rows = [
        f"| {_mark(task.passed)} | {task.number}. {_inline(task.title)}"
        f" | {number(task.score)} / {number(task.max_score)} |"
        for task in verdict.tasks
    ]
    return "\n".join(["| | Task | Score |", "| --- | --- | ---: |", *rows])


def _mark(passed: bool) -> str:
    return "✅" if passed else "❌"


def _inline(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~#$:@]", r"\\\g<0>", printable(" ".join(text.split())))


def block(text: str) -> str:
    text = shortened(printable(text), _BLOCK_LENGTH)
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{text}\n{fence}"
