"""Clover Hill Hives: README.md describes the tasks."""


# Task 1: Weigh a hive
def weight_gain(weights: list[int]) -> int:
    raise NotImplementedError


# Task 2: Name a new hive
def add_hive(names: list[str], name: str) -> list[str]:
    raise NotImplementedError


# Task 3: Count the jars for market
def jars_to_sell(harvest: list[int]) -> int:
    raise NotImplementedError


# Task 4: Find the hungry hives
def hives_to_feed(stores: list[int], needed: int) -> list[int]:
    raise NotImplementedError


# Task 5: Follow the scales
def daily_changes(weights: list[int]) -> list[int]:
    raise NotImplementedError


# Task 6: Pick the best day
def best_day(changes: list[int]) -> int:
    raise NotImplementedError


# Task 7: Find the longest flying spell
def longest_flying_spell(temperatures: list[int]) -> int:
    raise NotImplementedError
