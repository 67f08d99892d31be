def new_collection(card):
    return {card}


def add_card(card, collection):
    if card in collection:
        return True, collection
    collection.add(card)
    return False, collection


def trade_card(your_card, their_card, collection):
    ok = your_card in collection and their_card not in collection
    return ok, (collection - {your_card}) | {their_card}


def remove_duplicates(cards):
    return sorted(set(cards))


def extra_cards(your_collection, their_collection):
    return len(your_collection.difference(their_collection))


def boring_cards(collections):
    if len(collections) == 0:
        return []
    return sorted(set.intersection(*collections))


def total_cards(collections):
    return len(set().union(*collections))


def split_shiny_cards(collection):
    shiny = [c for c in collection if "Shiny" in c]
    rest = [c for c in collection if c not in shiny]
    return sorted(shiny), sorted(rest)
