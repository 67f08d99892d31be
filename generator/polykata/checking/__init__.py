"""The one path from a solution to a verdict, which every workflow takes."""

from polykata.checking.check import check, only_task
from polykata.checking.suites import suite_for

__all__ = ["check", "only_task", "suite_for"]
