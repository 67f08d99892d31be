"""Heron Lock: README.md describes the tasks."""

from enum import Enum


class Boat(Enum):
    CANOE = "canoe"
    NARROWBOAT = "narrowboat"
    CRUISER = "cruiser"
    BARGE = "barge"


class Message(Enum):
    READY = "ready"
    SLOW_DOWN = "slow_down"
    EMERGENCY = "emergency"
    UNCLEAR = "unclear"


class Lock(Enum):
    BOTTOM_OPEN = "bottom_open"
    EMPTY = "empty"
    FULL = "full"
    TOP_OPEN = "top_open"


class Direction(Enum):
    UPSTREAM = "upstream"
    DOWNSTREAM = "downstream"


class Light(Enum):
    RED = "red"
    AMBER = "amber"
    GREEN = "green"


class Action(Enum):
    OPEN_BOTTOM = "open_bottom"
    OPEN_TOP = "open_top"
    SHUT_GATE = "shut_gate"
    FILL = "fill"
    DRAIN = "drain"
    WAVE_IN = "wave_in"


# Task 1: Take the toll
def toll(boat: Boat) -> int:
    raise NotImplementedError


# Task 2: Listen to the horn
def read_horn(blasts: int) -> Message:
    raise NotImplementedError


# Task 3: Show a light
def show_light(lock: Lock, direction: Direction) -> Light:
    raise NotImplementedError


# Task 4: Work the lock
def operate(lock: Lock, action: Action) -> Lock:
    raise NotImplementedError


# Task 5: Choose the next step
def next_action(lock: Lock, direction: Direction) -> Action:
    raise NotImplementedError
