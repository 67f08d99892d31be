"""Verdicts to one format each. Pure."""

from importlib import import_module

from polykata.model.verdict import Verdict

FORMATS = ("text", "json", "exercism", "junit", "gradescope", "markdown")


def report(verdict: Verdict, format_name: str) -> str:
    text: str = import_module(f"{__name__}.{format_name}").report(verdict)
    return text
