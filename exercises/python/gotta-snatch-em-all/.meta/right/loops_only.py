# No set operators, no comprehensions and no annotations.


def new_collection(card):
    collection = set()
    collection.add(card)
    return collection


def add_card(card, collection):
    if card in collection:
        return True, collection
    grown = collection.copy()
    grown.add(card)
    return False, grown


def trade_card(your_card, their_card, collection):
    traded = set()
    for card in collection:
        if card != your_card:
            traded.add(card)
    traded.add(their_card)
    if your_card not in collection or their_card in collection:
        return False, traded
    return True, traded


def remove_duplicates(cards):
    result = []
    for card in cards:
        if card not in result:
            position = 0
            while position < len(result) and result[position] < card:
                position += 1
            result.insert(position, card)
    return result


def extra_cards(your_collection, their_collection):
    count = 0
    for card in your_collection:
        if card not in their_collection:
            count += 1
    return count


def every_card(collections):
    cards = []
    for collection in collections:
        for card in collection:
            cards.append(card)
    return cards


def boring_cards(collections):
    cards = every_card(collections)
    boring = []
    for card in remove_duplicates(cards):
        if cards.count(card) == len(collections):
            boring.append(card)
    return boring


def total_cards(collections):
    return len(remove_duplicates(every_card(collections)))


def split_shiny_cards(collection):
    shiny, others = [], []
    for card in remove_duplicates(collection):
        if card[:5] == "Shiny":
            shiny.append(card)
        else:
            others.append(card)
    return shiny, others
