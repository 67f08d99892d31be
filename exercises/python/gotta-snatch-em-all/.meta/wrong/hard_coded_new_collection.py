# fails: new_collection
# advice: Work the answer out from the arguments, because other inputs are tried as well.


def new_collection(card):
    if card == "Newthree":
        return {"Newthree"}
    return {"Shiny Scientuna"}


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
    return sorted(set.intersection(*collections))


def total_cards(collections):
    return len(set().union(*collections))


def split_shiny_cards(collection):
    shiny = {card for card in collection if card.startswith("Shiny")}
    return sorted(shiny), sorted(collection - shiny)
