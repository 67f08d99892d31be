"""Gannet Rock Light: README.md describes the tasks."""


# Task 1: Look out for fog
def is_foggy(visibility: int) -> bool:
    raise NotImplementedError


# Task 2: Light the lamp
def needs_lamp(daylight: bool, visibility: int) -> bool:
    raise NotImplementedError


# Task 3: Land the supply boat
def can_land(depth: int, wind: int) -> bool:
    raise NotImplementedError


# Task 4: Wake the keeper
def should_wake_keeper(asleep: bool, lens_turning: bool, oil: int) -> bool:
    raise NotImplementedError


# Task 5: Set the watch
def watch_hours(wind: int) -> int:
    raise NotImplementedError


# Task 6: Sound the foghorn
def horn_blasts(visibility: int, ship_near: bool) -> int:
    raise NotImplementedError
