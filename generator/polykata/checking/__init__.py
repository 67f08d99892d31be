"""The one path from a solution to a verdict, which every workflow takes."""

from polykata.checking.checker import Checker, only_task
from polykata.checking.suites import suite_for

__all__ = ["Checker", "only_task", "suite_for"]
