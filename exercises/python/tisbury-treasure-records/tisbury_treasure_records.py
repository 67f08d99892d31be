"""Tisbury Treasure Records: README.md describes the tasks."""


# Task 1: Read a coordinate
def get_coordinate(record: tuple[str, str]) -> str:
    raise NotImplementedError


# Task 2: Write a coordinate Rui's way
def convert_coordinate(coordinate: str) -> tuple[int, str]:
    raise NotImplementedError


# Task 3: Compare two records
def compare_records(
    azara_record: tuple[str, str],
    rui_record: tuple[str, tuple[int, str], str],
) -> bool:
    raise NotImplementedError


# Task 4: Merge two records
def create_record(
    azara_record: tuple[str, str],
    rui_record: tuple[str, tuple[int, str], str],
) -> tuple[str, str, str, str]:
    raise NotImplementedError
