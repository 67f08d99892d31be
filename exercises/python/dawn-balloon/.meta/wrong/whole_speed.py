# fails: logbook_speed
# advice: Give `round` a second argument to keep one decimal place.
import math


def flight_hours(minutes: int) -> float:
    return minutes / 60


def air_temperature(ground_temperature: float, height: float) -> float:
    cooling = 6.5 * (height / 1000)
    return ground_temperature - cooling


def balloon_volume(diameter: float) -> float:
    radius = diameter / 2
    return 4 / 3 * math.pi * radius**3


def drift_distance(east: float, north: float) -> float:
    return math.sqrt(east**2 + north**2)


def tanks_needed(litres: float) -> int:
    return math.ceil(litres / 32)


def logbook_speed(kilometres: float, minutes: int) -> float:
    return round(kilometres / flight_hours(minutes))
