def new_collection(card):
    cards = set()
    cards.add(card)
    return cards


def add_card(card, collection):
    return card in collection, collection | {card}


def trade_card(your_card, their_card, collection):
    possible = True
    if your_card not in collection or their_card in collection:
        possible = False
    result = collection.copy()
    result.discard(your_card)
    result.add(their_card)
    return (possible, result)


def remove_duplicates(cards):
    return sorted(set(cards))


def extra_cards(your_collection, their_collection):
    return len(your_collection.difference(their_collection))


def boring_cards(collections):
    if len(collections) == 0:
        return []
    return sorted(set.intersection(*collections))


def total_cards(collections):
    everything = set()
    for collection in collections:
        everything.update(collection)
    return len(everything)


def split_shiny_cards(collection):
    shiny = [c for c in collection if c.startswith("Shiny")]
    rest = [c for c in collection if c not in shiny]
    return sorted(shiny), sorted(rest)
