# fails: new_sighting
# advice: A position takes the bearing first, and naming the fields avoids a mix-up.
from dataclasses import dataclass, replace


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


def describe(sighting: Sighting) -> str:
    name = sighting.target if sighting.confirmed else sighting.target + "?"
    return f"{name} at altitude {sighting.position.altitude} for {sighting.minutes} min"


def new_sighting(target: str, bearing: int, altitude: int) -> Sighting:
    position = Position(altitude, bearing)
    return Sighting(target=target, position=position, minutes=0, confirmed=False)


def keep_watching(sighting: Sighting, extra_minutes: int) -> Sighting:
    minutes = sighting.minutes + extra_minutes
    return replace(sighting, minutes=minutes, confirmed=sighting.confirmed or minutes >= 30)


def correct_bearing(sighting: Sighting, degrees: int) -> Sighting:
    bearing = (sighting.position.bearing + degrees) % 360
    return replace(sighting, position=replace(sighting.position, bearing=bearing))


def summarise(logbook: list[Sighting]) -> Summary:
    confirmed = [sighting for sighting in logbook if sighting.confirmed]
    highest = None
    for sighting in confirmed:
        if highest is None or sighting.position.altitude > highest.position.altitude:
            highest = sighting
    return Summary(
        total_minutes=sum(sighting.minutes for sighting in logbook),
        confirmed_count=len(confirmed),
        highest_target=None if highest is None else highest.target,
    )
