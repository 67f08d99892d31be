def new_collection(card):
    cards = set()
    cards.add(card)
    return cards


def add_card(card, collection):
    had_it = card in collection
    result = collection.copy()
    result.add(card)
    return (had_it, result)


def trade_card(your_card, their_card, collection):
    possible = True
    if your_card not in collection or their_card in collection:
        possible = False
    result = collection.copy()
    result.discard(your_card)
    result.add(their_card)
    return (possible, result)


def remove_duplicates(cards):
    seen = []
    for card in cards:
        if card not in seen:
            seen.append(card)
    seen.sort()
    return seen


def extra_cards(mine, theirs):
    count = 0
    for card in mine:
        if card not in theirs
            count += 1
    return count


def boring_cards(collections):
    if collections == []:
        return []
    shared = collections[0]
    for other in collections[1:]:
        shared = shared & other
    return sorted(shared)


def total_cards(collections):
    everything = set()
    for collection in collections:
        everything.update(collection)
    return len(everything)


def split_shiny_cards(collection):
    shiny = []
    normal = []
    for card in sorted(collection):
        if card[:5] == "Shiny":
            shiny.append(card)
        else:
            normal.append(card)
    return (shiny, normal)
