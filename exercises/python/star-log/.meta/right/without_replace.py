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


def describe(entry):
    words = [entry.target, "at altitude", entry.position.altitude, "for", entry.minutes, "min"]
    if not entry.confirmed:
        words[0] += "?"
    return " ".join(map(str, words))


def new_sighting(target, bearing, altitude):
    return Sighting(target, Position(bearing, altitude), 0, False)


def keep_watching(entry, extra):
    if entry.minutes + extra < 30:
        return Sighting(entry.target, entry.position, entry.minutes + extra, entry.confirmed)
    return Sighting(entry.target, entry.position, entry.minutes + extra, True)


def correct_bearing(entry, degrees):
    bearing = entry.position.bearing + degrees
    if bearing < 0:
        bearing += 360
    elif bearing > 359:
        bearing -= 360
    position = Position(bearing, entry.position.altitude)
    return Sighting(entry.target, position, entry.minutes, entry.confirmed)


def summarise(logbook):
    minutes = sum(entry.minutes for entry in logbook)
    sure = [entry for entry in logbook if entry.confirmed]
    if not sure:
        return Summary(minutes, 0, None)
    return Summary(minutes, len(sure), max(sure, key=lambda entry: entry.position.altitude).target)
