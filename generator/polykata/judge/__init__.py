"""A suite and what a solution did with it, to a verdict. Pure."""

from polykata.judge.scoring import judge

__all__ = ["judge"]
