"""Star Log: README.md describes the tasks."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Position:
    bearing: int
    altitude: int


@dataclass(frozen=True)
class Sighting:
    target: str
    position: Position
    minutes: int
    confirmed: bool


@dataclass(frozen=True)
class Summary:
    total_minutes: int
    confirmed_count: int
    highest_target: str | None


# Task 1: Read an entry aloud
def describe(sighting: Sighting) -> str:
    raise NotImplementedError


# Task 2: Start an entry
def new_sighting(target: str, bearing: int, altitude: int) -> Sighting:
    raise NotImplementedError


# Task 3: Keep watching
def keep_watching(sighting: Sighting, extra_minutes: int) -> Sighting:
    raise NotImplementedError


# Task 4: Correct the compass
def correct_bearing(sighting: Sighting, degrees: int) -> Sighting:
    raise NotImplementedError


# Task 5: Write the morning report
def summarise(logbook: list[Sighting]) -> Summary:
    raise NotImplementedError
