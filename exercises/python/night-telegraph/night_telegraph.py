"""Night Telegraph: README.md describes the tasks."""


# Task 1: Address the envelope
def address_line(name: str, number: int, street: str) -> str:
    raise NotImplementedError


# Task 2: Tidy a message
def tidy(message: str) -> str:
    raise NotImplementedError


# Task 3: Spell out the stops
def spell_stops(message: str) -> str:
    raise NotImplementedError


# Task 4: Name the price
def price(message: str) -> int:
    raise NotImplementedError


# Task 5: Spot an urgent message
def is_urgent(message: str) -> bool:
    raise NotImplementedError


# Task 6: Make a call sign
def call_sign(town: str) -> str:
    raise NotImplementedError


# Task 7: Fit the tape
def fit_tape(message: str, width: int) -> str:
    raise NotImplementedError
