from math import hypot, pi


def flight_hours(minutes):
    return minutes // 60 + minutes % 60 / 60


def air_temperature(ground_temperature, height):
    return ground_temperature - 0.0065 * height


def balloon_volume(diameter):
    return pi * diameter * diameter * diameter / 6


def drift_distance(east, north):
    return hypot(east, north)


def tanks_needed(litres):
    return int(-(-litres // 32))


def logbook_speed(kilometres, minutes):
    return int(kilometres / minutes * 600 + 0.5) / 10
