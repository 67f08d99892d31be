# fails: boring_cards
# advice: A boring card is in every collection, including those in the middle.


def new_collection(card):
    return {card}


def add_card(card, collection):
    return card in collection, collection | {card}


def trade_card(your_card, their_card, collection):
    worthwhile = your_card in collection and their_card not in collection
    return worthwhile, (collection - {your_card}) | {their_card}


def remove_duplicates(cards):
    return sorted(set(cards))


def extra_cards(your_collection, their_collection):
    return len(your_collection - their_collection)


def boring_cards(collections):
    if not collections:
        return []
    return sorted(collections[0] & collections[-1])


def total_cards(collections):
    return len(set().union(*collections))


def split_shiny_cards(collection):
    shiny = {card for card in collection if card.startswith("Shiny")}
    return sorted(shiny), sorted(collection - shiny)
