"""A student's attempt at gotta-snatch-em-all. One task is not right yet."""


def new_collection(card):
    return {card}


def add_card(card, collection):
    return card in collection, collection | {card}


def trade_card(your_card, their_card, collection):
    worth_it = your_card in collection and their_card not in collection
    return worth_it, (collection - {your_card}) | {their_card}


def remove_duplicates(cards):
    return sorted(set(cards))


def extra_cards(your_collection, their_collection):
    return len(your_collection - their_collection)


def boring_cards(collections):
    shared = set()
    for collection in collections:
        if not shared:
            shared = collection
        else:
            shared = shared & collection
    return sorted(shared)


def total_cards(collections):
    cards = set()
    for collection in collections:
        cards |= collection
    return len(cards)


def split_shiny_cards(collection):
    shiny = [card for card in collection if card.startswith("Shiny")]
    others = [card for card in collection if not card.startswith("Shiny")]
    return sorted(shiny), sorted(others)
