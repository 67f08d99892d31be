# fails: toll
# advice: A member is not a string, so match on `Boat.CANOE`.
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


def toll(boat: Boat) -> int:
    match boat:
        case "canoe":
            return 2
        case Boat.NARROWBOAT | Boat.CRUISER:
            return 8
        case Boat.BARGE:
            return 15


def read_horn(blasts: int) -> Message:
    match blasts:
        case 1:
            return Message.READY
        case 2 | 3:
            return Message.SLOW_DOWN
        case count if count >= 5:
            return Message.EMERGENCY
        case _:
            return Message.UNCLEAR


def show_light(lock: Lock, direction: Direction) -> Light:
    match lock, direction:
        case (Lock.BOTTOM_OPEN, Direction.UPSTREAM) | (Lock.TOP_OPEN, Direction.DOWNSTREAM):
            return Light.GREEN
        case (Lock.EMPTY, Direction.UPSTREAM) | (Lock.FULL, Direction.DOWNSTREAM):
            return Light.AMBER
        case _:
            return Light.RED


def operate(lock: Lock, action: Action) -> Lock:
    match lock, action:
        case (Lock.BOTTOM_OPEN, Action.SHUT_GATE) | (Lock.FULL, Action.DRAIN):
            return Lock.EMPTY
        case (Lock.TOP_OPEN, Action.SHUT_GATE) | (Lock.EMPTY, Action.FILL):
            return Lock.FULL
        case Lock.EMPTY, Action.OPEN_BOTTOM:
            return Lock.BOTTOM_OPEN
        case Lock.FULL, Action.OPEN_TOP:
            return Lock.TOP_OPEN
        case _:
            return lock


def next_action(lock: Lock, direction: Direction) -> Action:
    match show_light(lock, direction), lock:
        case Light.GREEN, _:
            return Action.WAVE_IN
        case Light.AMBER, Lock.EMPTY:
            return Action.OPEN_BOTTOM
        case Light.AMBER, Lock.FULL:
            return Action.OPEN_TOP
        case Light.RED, Lock.EMPTY:
            return Action.FILL
        case Light.RED, Lock.FULL:
            return Action.DRAIN
        case _:
            return Action.SHUT_GATE
