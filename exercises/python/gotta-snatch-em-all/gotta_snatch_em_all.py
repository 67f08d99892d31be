"""Gotta Snatch'Em All: README.md describes the tasks."""


# Task 1: Start a collection
def new_collection(card: str) -> set[str]:
    raise NotImplementedError


# Task 2: Grow the collection
def add_card(card: str, collection: set[str]) -> tuple[bool, set[str]]:
    raise NotImplementedError


# Task 3: Trade a card
def trade_card(
    your_card: str,
    their_card: str,
    collection: set[str],
) -> tuple[bool, set[str]]:
    raise NotImplementedError


# Task 4: Remove the duplicates
def remove_duplicates(cards: list[str]) -> list[str]:
    raise NotImplementedError


# Task 5: Count the cards they lack
def extra_cards(your_collection: set[str], their_collection: set[str]) -> int:
    raise NotImplementedError


# Task 6: Find the cards that everyone has
def boring_cards(collections: list[set[str]]) -> list[str]:
    raise NotImplementedError


# Task 7: Count all the different cards
def total_cards(collections: list[set[str]]) -> int:
    raise NotImplementedError


# Task 8: Pick out the shiny cards
def split_shiny_cards(collection: set[str]) -> tuple[list[str], list[str]]:
    raise NotImplementedError
