"""Spin Cycle: README.md describes the tasks."""

from __future__ import annotations


class Washer:
    # Task 1: Take the money
    def __init__(self, capacity: int) -> None:
        raise NotImplementedError

    def pay(self, pence: int) -> None:
        raise NotImplementedError

    # Read without a call: keep an attribute up to date, or write a @property.
    capacity: int

    # Read without a call: keep an attribute up to date, or write a @property.
    credit: int

    # Task 2: Load the drum
    def add(self, item: str, grams: int) -> None:
        raise NotImplementedError

    # Read without a call: keep an attribute up to date, or write a @property.
    weight: int

    # Read without a call: keep an attribute up to date, or write a @property.
    items: list[str]

    # Task 3: Show the price
    # Read without a call: keep an attribute up to date, or write a @property.
    price: int

    # Task 4: Start the wash
    def start(self) -> None:
        raise NotImplementedError

    # Read without a call: keep an attribute up to date, or write a @property.
    running: bool

    # Task 5: Collect the laundry
    def finish(self) -> list[str]:
        raise NotImplementedError
