# fails: watch_hours
# advice: A wind of exactly 34 knots is already a gale.
def is_foggy(visibility: int) -> bool:
    return visibility < 1000


def needs_lamp(daylight: bool, visibility: int) -> bool:
    return not daylight or is_foggy(visibility)


def can_land(depth: int, wind: int) -> bool:
    return 150 <= depth <= 400 and wind <= 20


def should_wake_keeper(asleep: bool, lens_turning: bool, oil: int) -> bool:
    return asleep and (not lens_turning or oil < 5)


def watch_hours(wind: int) -> int:
    if wind > 34:
        return 2
    return 4


def horn_blasts(visibility: int, ship_near: bool) -> int:
    if not is_foggy(visibility):
        return 0
    if ship_near or visibility <= 200:
        return 3
    return 1
