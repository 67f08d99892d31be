def new_collection(card: str) -> set[str]:
    return {card}


def add_card(card: str, collection: set[str]) -> tuple[bool, set[str]]:
    return card in collection, collection | {card}


def trade_card(your_card: str, their_card: str, collection: set[str]) -> tuple[bool, set[str]]:
    worthwhile = your_card in collection and their_card not in collection
    return worthwhile, (collection - {your_card}) | {their_card}


def remove_duplicates(cards: list[str]) -> list[str]:
    return sorted(set(cards))


def extra_cards(your_collection: set[str], their_collection: set[str]) -> int:
    return len(your_collection - their_collection)


def boring_cards(collections: list[set[str]]) -> list[str]:
    if not collections:
        return []
    first, *others = collections
    return sorted(first.intersection(*others))


def total_cards(collections: list[set[str]]) -> int:
    return len({card for collection in collections for card in collection})


def split_shiny_cards(collection: set[str]) -> tuple[list[str], list[str]]:
    shiny = {card for card in collection if card.startswith("Shiny")}
    return sorted(shiny), sorted(collection - shiny)
