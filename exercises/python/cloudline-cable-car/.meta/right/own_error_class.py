import re
from contextlib import suppress


class Refusal(ValueError):
    pass


def require(condition, message):
    if not condition:
        raise Refusal(message)


def ticket_price(age):
    require(age in range(121), f"{age} is not an age")
    return 30 if age >= 16 else 12 if age >= 6 else 0


def group_price(ages):
    require(ages, "nobody is travelling")
    return sum(map(ticket_price, ages))


def read_wind(reading):
    require(re.fullmatch("[0-9]+ km/h", reading), f"cannot read {reading!r}")
    return int(reading.split()[0])


def ride_minutes(doors_shut, wind, load):
    require(doors_shut, "doors are open")
    require(wind <= 60, "wind is too strong")
    require(load <= 2000, "cabin is too heavy")
    return 8 if wind <= 40 else 14


def platform_sign(doors_shut, wind, load):
    try:
        return "Summit in " + str(ride_minutes(doors_shut, wind, load)) + " minutes"
    except Refusal as refusal:
        return "Please wait: " + str(refusal)


def strongest_gust(readings):
    speeds = set()
    for reading in readings:
        with suppress(Refusal):
            speeds.add(read_wind(reading))
    return max(speeds)
