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


TOLLS = {Boat.CANOE: 2, Boat.NARROWBOAT: 8, Boat.CRUISER: 8, Boat.BARGE: 15}
HORN = {1: Message.READY, 2: Message.SLOW_DOWN, 3: Message.SLOW_DOWN}
CHANGES = {
    (Lock.BOTTOM_OPEN, Action.SHUT_GATE): Lock.EMPTY,
    (Lock.EMPTY, Action.OPEN_BOTTOM): Lock.BOTTOM_OPEN,
    (Lock.EMPTY, Action.FILL): Lock.FULL,
    (Lock.FULL, Action.DRAIN): Lock.EMPTY,
    (Lock.FULL, Action.OPEN_TOP): Lock.TOP_OPEN,
    (Lock.TOP_OPEN, Action.SHUT_GATE): Lock.FULL,
}


def toll(boat):
    return TOLLS[boat]


def read_horn(blasts):
    return Message.EMERGENCY if blasts > 4 else HORN.get(blasts, Message.UNCLEAR)


def steps_to_go(lock, direction):
    position = list(Lock).index(lock)
    return position if direction is Direction.UPSTREAM else 3 - position


def show_light(lock, direction):
    return [Light.GREEN, Light.AMBER, Light.RED, Light.RED][steps_to_go(lock, direction)]


def operate(lock, action):
    return CHANGES.get((lock, action), lock)


def next_action(lock, direction):
    for (before, action), after in CHANGES.items():
        if before is lock and steps_to_go(after, direction) < steps_to_go(lock, direction):
            return action
    return Action.WAVE_IN
