# fails: ticket_price, group_price
# advice: An age of 0 is possible, and rides free.
def ticket_price(age: int) -> int:
    if age <= 0 or age > 120:
        raise ValueError("no one is that age")
    if age <= 5:
        return 0
    return 12 if age <= 15 else 30


def group_price(ages: list[int]) -> int:
    if not ages:
        raise ValueError("the group is empty")
    return sum(ticket_price(age) for age in ages)


def read_wind(reading: str) -> int:
    number = reading.removesuffix(" km/h")
    if not reading.endswith(" km/h") or not number.isdigit():
        raise ValueError("not a wind reading")
    return int(number)


def ride_minutes(doors_shut: bool, wind: int, load: int) -> int:
    if not doors_shut:
        raise ValueError("doors are open")
    if wind > 60:
        raise ValueError("wind is too strong")
    if load > 2000:
        raise ValueError("cabin is too heavy")
    return 14 if wind > 40 else 8


def platform_sign(doors_shut: bool, wind: int, load: int) -> str:
    try:
        minutes = ride_minutes(doors_shut, wind, load)
    except ValueError as error:
        return f"Please wait: {error}"
    return f"Summit in {minutes} minutes"


def strongest_gust(readings: list[str]) -> int:
    speeds = []
    for reading in readings:
        try:
            speeds.append(read_wind(reading))
        except ValueError:
            continue
    if not speeds:
        raise ValueError("no good reading")
    return max(speeds)
