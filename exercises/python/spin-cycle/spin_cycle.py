"""Spin Cycle: README.md describes the tasks."""

from __future__ import annotations


class Washer:
    # Task 1: Take the money
    def __init__(self, capacity: int) -> None:
        raise NotImplementedError

    def pay(self, pence: int) -> None:
        raise NotImplementedError

    # Set this attribute in `__init__`, or make it a @property.
    capacity: int

    # Set this attribute in `__init__`, or make it a @property.
    credit: int

    # Task 2: Load the drum
    def add(self, item: str, grams: int) -> None:
        raise NotImplementedError

    # Set this attribute in `__init__`, or make it a @property.
    weight: int

    # Set this attribute in `__init__`, or make it a @property.
    items: list[str]

    # Task 3: Show the price
    # Set this attribute in `__init__`, or make it a @property.
    price: int

    # Task 4: Start the wash
    def start(self) -> None:
        raise NotImplementedError

    # Set this attribute in `__init__`, or make it a @property.
    running: bool

    # Task 5: Collect the laundry
    def finish(self) -> list[str]:
        raise NotImplementedError
