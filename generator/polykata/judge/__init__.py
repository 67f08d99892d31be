"""A suite and what a solution did with it, to a verdict. Pure."""

from polykata.judge.scoring import Judge

__all__ = ["Judge"]
