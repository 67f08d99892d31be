"""End of the Line: README.md describes the tasks."""


# Task 1: Check the shelves
def is_shelved(shelf: int | None) -> bool:
    raise NotImplementedError


# Task 2: Describe a name tag
def describe_tag(tag: str | None) -> str:
    raise NotImplementedError


# Task 3: Charge for storage
def storage_fee(days: int, agreed_fee: int | None) -> int:
    raise NotImplementedError


# Task 4: Search the rail
def find_hook(rail: list[str], wanted: str) -> int | None:
    raise NotImplementedError


# Task 5: Answer an enquiry
def answer_enquiry(rail: list[str], wanted: str) -> str:
    raise NotImplementedError


# Task 6: Read the latest note
def latest_note(notes: list[str | None]) -> str | None:
    raise NotImplementedError


# Task 7: Report on the purses
def cash_range(purses: list[int | None]) -> tuple[int, int] | None:
    raise NotImplementedError
