"""Tisbury Treasure Hunt: README.md describes the tasks."""


# Task 1: Write a location Azara's way
def place_location_to_treasure_location(
    place_location: tuple[str, int],
) -> tuple[int, str]:
    raise NotImplementedError


# Task 2: Compare two locations
def treasure_location_matches_place_location(
    place_location: tuple[str, int],
    treasure_location: tuple[int, str],
) -> bool:
    raise NotImplementedError


# Task 3: Count the treasures at a place
def count_place_treasures(
    place: tuple[str, tuple[str, int]],
    treasures: list[tuple[str, tuple[int, str]]],
) -> int:
    raise NotImplementedError


# Task 4: Allow the special swaps
def special_case_swap_possible(
    found_treasure: tuple[str, tuple[int, str]],
    place: tuple[str, tuple[str, int]],
    desired_treasure: tuple[str, tuple[int, str]],
) -> bool:
    raise NotImplementedError
