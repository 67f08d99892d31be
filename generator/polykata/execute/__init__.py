"""Runs a solution in a child process, under limits, and reports what each call did."""

from polykata.execute.session import run

__all__ = ["run"]
