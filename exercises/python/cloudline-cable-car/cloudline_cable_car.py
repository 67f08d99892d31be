"""Cloudline Cable Car: README.md describes the tasks."""


# Task 1: Sell a ticket
def ticket_price(age: int) -> int:
    raise NotImplementedError


# Task 2: Sell to a group
def group_price(ages: list[int]) -> int:
    raise NotImplementedError


# Task 3: Read the wind gauge
def read_wind(reading: str) -> int:
    raise NotImplementedError


# Task 4: Clear the cabin to leave
def ride_minutes(doors_shut: bool, wind: int, load: int) -> int:
    raise NotImplementedError


# Task 5: Tell the passengers
def platform_sign(doors_shut: bool, wind: int, load: int) -> str:
    raise NotImplementedError


# Task 6: Find the strongest gust
def strongest_gust(readings: list[str]) -> int:
    raise NotImplementedError
