"""Bat Cave Survey: README.md describes the tasks."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Chamber:
    name: str
    bats: int
    below: list[Chamber]


# Task 1: Count the bats
def total_bats(cave: Chamber) -> int:
    raise NotImplementedError


# Task 2: Measure the depth
def count_levels(cave: Chamber) -> int:
    raise NotImplementedError


# Task 3: List the dead ends
def dead_ends(cave: Chamber) -> list[str]:
    raise NotImplementedError


# Task 4: Find the way
def route_to(cave: Chamber, name: str) -> list[str] | None:
    raise NotImplementedError


# Task 5: Draw the bat map
def bat_map(cave: Chamber) -> Chamber | None:
    raise NotImplementedError
