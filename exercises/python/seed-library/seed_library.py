"""Seed Library: README.md describes the tasks."""


# Task 1: Look in a drawer
def packets_of(stock: dict[str, int], plant: str) -> int:
    raise NotImplementedError


# Task 2: Accept a gift
def donate(stock: dict[str, int], plant: str, packets: int) -> dict[str, int]:
    raise NotImplementedError


# Task 3: Lend a packet
def lend(stock: dict[str, int], plant: str) -> dict[str, int]:
    raise NotImplementedError


# Task 4: Empty the returns box
def count_returns(box: list[str]) -> dict[str, int]:
    raise NotImplementedError


# Task 5: Join two libraries
def merge_stocks(ours: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    raise NotImplementedError


# Task 6: Write a wish list
def running_low(stock: dict[str, int], target: int) -> set[str]:
    raise NotImplementedError


# Task 7: Make a sowing calendar
def sowing_calendar(months: dict[str, int]) -> dict[int, set[str]]:
    raise NotImplementedError
